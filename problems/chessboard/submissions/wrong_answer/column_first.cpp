// Prints the column of a cell before its row.
#include <iostream>
#include <string>
#include <utility>
#include <vector>

int main() {
    int n, m;
    std::cin >> n >> m;
    std::vector<std::string> board(n);
    for (std::string& row : board) std::cin >> row;
    std::vector<std::pair<int, int>> white, black;
    for (int i = 0; i < n; ++i) {
        for (int j = 0; j < m; ++j) {
            (board[i][j] != "WB"[(i + j) % 2] ? white : black).emplace_back(i + 1, j + 1);
        }
    }
    const auto& cells = white.size() <= black.size() ? white : black;
    std::cout << cells.size() << '\n';
    for (auto [i, j] : cells) std::cout << j << ' ' << i << '\n';
}
