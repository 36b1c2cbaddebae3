// Gives other right answers: a tie makes the corner black, and the cells come last to first.
#include <iostream>
#include <string>
#include <utility>
#include <vector>

namespace {

using Cells = std::vector<std::pair<int, int>>;

// `colours` holds the corner's colour, then the other one.
Cells repaints(const std::vector<std::string>& board, const std::string& colours) {
    Cells cells;
    for (int row = board.size(); row >= 1; --row) {
        for (int column = board[0].size(); column >= 1; --column) {
            if (board[row - 1][column - 1] != colours[(row + column) % 2]) {
                cells.emplace_back(row, column);
            }
        }
    }
    return cells;
}

}  // namespace

int main() {
    int height = 0;
    int width = 0;
    std::cin >> height >> width;
    std::vector<std::string> board(height);
    for (std::string& row : board) std::cin >> row;

    const Cells black = repaints(board, "BW");
    const Cells white = repaints(board, "WB");
    const Cells& best = black.size() <= white.size() ? black : white;
    std::cout << best.size() << '\n';
    for (const auto& [row, column] : best) std::cout << row << ' ' << column << '\n';
    return 0;
}
