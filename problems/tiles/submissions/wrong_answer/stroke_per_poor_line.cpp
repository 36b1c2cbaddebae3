// Spends an extra stroke on each poor line, though one crossing line serves them all.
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
            if (rich < 2) continue;
            const int cost = n + (empty > 0 || n - rich >= 2 ? 2 : n - rich);
            if (best == 0 || cost < best) best = cost, colour = c;
        }
    }
    std::cout << best << ' ' << colour << '\n';
}
