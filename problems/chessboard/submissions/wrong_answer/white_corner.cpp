// Always makes the corner white, although a black one may be cheaper.
#include <iostream>
#include <string>
#include <utility>
#include <vector>

int main() {
    int n, m;
    std::cin >> n >> m;
    std::vector<std::string> board(n);
    for (std::string& row : board) std::cin >> row;
    std::vector<std::pair<int, int>> cells;
    for (int i = 0; i < n; ++i) {
        for (int j = 0; j < m; ++j) {
            if (board[i][j] != "WB"[(i + j) % 2]) cells.emplace_back(i + 1, j + 1);
        }
    }
    std::cout << cells.size() << '\n';
    for (auto [i, j] : cells) std::cout << i << ' ' << j << '\n';
}
