// Takes the colour with the most tiles for the best one.
#include <algorithm>
#include <iostream>
#include <vector>

int main() {
    int n, k;
    std::cin >> n >> k;
    std::vector<int> tiles(n * n), total(k + 1);
    for (int& tile : tiles) {
        std::cin >> tile;
        ++total[tile];
    }
    const int colour = std::max_element(total.begin(), total.end()) - total.begin();
    std::vector<int> rows(n), columns(n);
    for (int i = 0; i < n * n; ++i) {
        rows[i / n] += tiles[i] == colour;
        columns[i % n] += tiles[i] == colour;
    }
    const int poorest = std::max(*std::min_element(rows.begin(), rows.end()),
                                 *std::min_element(columns.begin(), columns.end()));
    std::cout << n + std::max(0, 2 - poorest) << ' ' << colour << '\n';
}
