#pragma once

#include <cstdint>
#include <vector>

#include "input.hpp"
#include "kit/random.hpp"

namespace tiles {

// Random grids seldom need extra strokes, so a colour may be kept out of one row and one column.
enum class Gaps : std::uint8_t {
    none,    // any grid at all
    empty,   // with three colours or more, the answer is N + 2
    thinned  // some colours get one tile where their two lines cross, which leads to N + 1
};

// Precondition: 1 <= colours < side.
inline Grid mosaic(kit::Random& random, int side, int colours, Gaps gaps) {
    const int row_shift = random.between(0, side - 1);
    const int column_shift = random.between(0, side - 1);
    const auto gap_row = [&](int colour) { return (colour + row_shift) % side; };
    const auto gap_column = [&](int colour) { return (colour + column_shift) % side; };

    Grid grid(side, std::vector<int>(side));
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column) {
            int& colour = grid[row][column];
            colour = random.between(1, colours);
            // At most two colours are kept off a tile.
            for (int tries = gaps == Gaps::none ? 0 : 2; tries > 0; --tries) {
                if (row == gap_row(colour) || column == gap_column(colour)) {
                    colour = colour % colours + 1;
                }
            }
        }
    }
    for (int colour = 1; gaps == Gaps::thinned && colour <= colours; ++colour) {
        if (random.chance(70)) grid[gap_row(colour)][gap_column(colour)] = colour;
    }
    return grid;
}

inline Input any_input(kit::Random& random) {
    const int side = random.size(min_side, max_side);
    Input input;
    // Favours neither end of the range: few colours lead to N, many to N + 2.
    const int some = random.size(1, side - 1);
    input.colours = random.chance(50) ? side - some : some;
    // Rare colours have a few stray tiles, which may or may not be enough to spread from.
    const int rare = random.between(0, input.colours / 3);
    const int strays = random.between(0, rare * 6);
    const int common = input.colours - rare;
    const int renaming = random.between(0, input.colours - 1);
    const auto gaps = random.pick<Gaps>({Gaps::none, Gaps::empty, Gaps::thinned});

    input.rows = mosaic(random, side, common, gaps);
    for (int i = 0; i < strays; ++i) {
        const int row = random.between(0, side - 1);
        const int column = random.between(0, side - 1);
        input.rows[row][column] = random.between(common + 1, input.colours);
    }
    for (std::vector<int>& row : input.rows) {
        for (int& colour : row) colour = (colour - 1 + renaming) % input.colours + 1;
    }
    return input;
}

}  // namespace tiles
