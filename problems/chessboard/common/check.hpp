#pragma once

#include <algorithm>

#include "input.hpp"

namespace chessboard {

// There are two proper boards, and each cell agrees with exactly one of them.
inline int fewest_repaints(const Input& input) {
    int differing = 0;
    for (int row = 0; row < input.height(); ++row) {
        for (int column = 0; column < input.width(); ++column) {
            if (input.rows[row][column] != pattern(row, column)) ++differing;
        }
    }
    return std::min(differing, input.height() * input.width() - differing);
}

inline void check_pair(const Input& board, int row, int column, int next_row, int next_column) {
    if (next_row == board.height() || next_column == board.width()) return;
    const char colour = board.rows[row][column];
    if (colour != board.rows[next_row][next_column]) return;
    kit::reject_at({row, column, next_row, next_column},
                   "after repainting, the neighbours ({0}, {1}) and ({2}, {3}) are both {4}",
                   "после перекраски рядом оказались две {4} клетки: ({0}, {1}) и ({2}, {3})",
                   row + 1, column + 1, next_row + 1, next_column + 1,
                   colour == 'W' ? kit::text("white", "белые") : kit::text("black", "чёрные"));
}

inline int read_count(const Input& input, kit::Reader& output) {
    return output.integer({"the number of repainted cells", "число перекрашенных клеток"}, 0,
                          input.height() * input.width());
}

inline void repaint_next_cell(const Input& input, kit::Reader& output, Input& board) {
    const int row = output.integer({"a cell's row", "номер строки"}, 1, input.height());
    const int column = output.integer({"a cell's column", "номер столбца"}, 1, input.width());
    char& colour = board.rows[row - 1][column - 1];
    if (colour != input.rows[row - 1][column - 1]) {
        output.reject_at({row - 1, column - 1, row - 1, column - 1},
                         "cell ({0}, {1}) is listed twice", "клетка ({0}, {1}) указана дважды", row,
                         column);
    }
    colour = opposite(colour);
}

// A fault's `where` is a block of cells: the row and column, from 0, of its first and of its last.
inline void check(const Input& input, kit::Reader& output) {
    const int count = read_count(input, output);
    Input board = input;
    for (int i = 0; i < count; ++i) repaint_next_cell(input, output, board);
    output.end();
    for (int row = 0; row < board.height(); ++row) {
        for (int column = 0; column < board.width(); ++column) {
            check_pair(board, row, column, row, column + 1);
            check_pair(board, row, column, row + 1, column);
        }
    }
    const int fewest = fewest_repaints(input);
    if (count > fewest) {
        kit::reject("too many cells are repainted: {0}, while the other colouring takes {1}",
                    "перекрашено слишком много клеток: {0}, а для другой раскраски хватит {1}",
                    count, fewest);
    }
}

}  // namespace chessboard
