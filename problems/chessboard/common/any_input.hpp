#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "input.hpp"
#include "kit/random.hpp"

namespace chessboard {

// A board that differs from the one with a white corner in exactly `wrong` cells, any such board
// being as likely as another. Makes one choice for each cell.
inline Input spoilt_board(kit::Random& random, int height, int width, int wrong) {
    Input input{std::vector(height, std::string(width, 'W'))};
    int left = height * width;
    for (int row = 0; row < height; ++row) {
        for (int column = 0; column < width; ++column, --left) {
            const bool spoil = random.between(1, left) > left - wrong;
            if (spoil) --wrong;
            input.rows[row][column] = spoil ? opposite(pattern(row, column)) : pattern(row, column);
        }
    }
    return input;
}

inline Input any_input(kit::Random& random) {
    const int height = random.size(1, max_side);
    const int width = random.size(1, max_side);
    const int cells = height * width;
    const int anywhere = random.between(0, cells);
    const int few = std::min(anywhere % 3, cells);
    // Any board, a nearly proper one of either kind, a tie, and the boards next to a tie.
    const int wrong = random.pick<int>(
        {anywhere, anywhere, few, cells - few, cells / 2, (cells - 1) / 2, cells / 2 + 1});
    return spoilt_board(random, height, width, wrong);
}

}  // namespace chessboard
