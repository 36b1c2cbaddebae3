// The colour of the corner fixes all the others, so there are only two proper boards. They differ
// in every cell, so each cell must be repainted for exactly one of them. Sort the cells into these
// two lists and print the shorter. Time and memory: O(NM).
#include <iostream>
#include <string>
#include <vector>

namespace {

struct Cell {
    int row;
    int column;
};

bool fits_white_corner(Cell cell, char colour) {
    return colour == ((cell.row + cell.column) % 2 == 0 ? 'W' : 'B');
}

void print(const std::vector<Cell>& cells) {
    std::cout << cells.size() << '\n';
    for (const Cell& cell : cells) std::cout << cell.row << ' ' << cell.column << '\n';
}

}  // namespace

int main() {
    std::ios::sync_with_stdio(false);
    int height = 0;
    int width = 0;
    std::cin >> height >> width;

    std::vector<Cell> for_white_corner;
    std::vector<Cell> for_black_corner;
    for (int row = 1; row <= height; ++row) {
        std::string colours;
        std::cin >> colours;
        for (int column = 1; column <= width; ++column) {
            const Cell cell{row, column};
            if (fits_white_corner(cell, colours[column - 1])) {
                for_black_corner.push_back(cell);
            } else {
                for_white_corner.push_back(cell);
            }
        }
    }
    print(for_white_corner.size() <= for_black_corner.size() ? for_white_corner : for_black_corner);
    return 0;
}
