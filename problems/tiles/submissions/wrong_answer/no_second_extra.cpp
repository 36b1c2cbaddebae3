// Never tries N + 2 strokes, and calls such a yard impossible.
#include <iostream>
#include <vector>

int main() {
    int n, k;
    std::cin >> n >> k;
    std::vector<std::vector<int>> rows(k + 1, std::vector<int>(n)), columns = rows;
    for (int i = 0; i < n * n; ++i) {
        int c;
        std::cin >> c;
        ++rows[c][i / n];
        ++columns[c][i % n];
    }
    int best = 0, colour = 0;
    for (int c = 1; c <= k; ++c) {
        for (const auto& lines : {rows[c], columns[c]}) {
            int rich = 0, empty = 0;
            for (int count : lines) {
                rich += count >= 2;
                empty += count == 0;
            }
            if (rich < 2 || empty > 0) continue;
            const int cost = rich == n ? n : n + 1;
            if (best == 0 || cost < best) best = cost, colour = c;
        }
    }
    std::cout << best << ' ' << colour << '\n';
}
