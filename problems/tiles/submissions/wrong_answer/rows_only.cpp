// Never tries to paint all the columns instead of all the rows.
#include <iostream>
#include <vector>

int main() {
    int n, k;
    std::cin >> n >> k;
    std::vector<std::vector<int>> rows(k + 1, std::vector<int>(n));
    for (int i = 0; i < n * n; ++i) {
        int c;
        std::cin >> c;
        ++rows[c][i / n];
    }
    int best = 0, colour = 0;
    for (int c = 1; c <= k; ++c) {
        int rich = 0, empty = 0;
        for (int count : rows[c]) {
            rich += count >= 2;
            empty += count == 0;
        }
        if (rich < 2) continue;
        const int cost = rich == n ? n : empty == 0 ? n + 1 : n + 2;
        if (best == 0 || cost < best) best = cost, colour = c;
    }
    std::cout << best << ' ' << colour << '\n';
}
