// The editorial proves the facts used here.
#pragma once

#include <algorithm>
#include <array>
#include <limits>
#include <vector>

#include "input.hpp"

namespace tiles {

constexpr int never = std::numeric_limits<int>::max();

// How many tiles of one colour each row (index 0) and each column (index 1) has.
using Tally = std::array<std::vector<int>, 2>;

// Indexed by colour.
inline std::vector<Tally> tallies_of(const Input& input) {
    const std::vector<int> zeros(input.side());
    std::vector<Tally> tallies(input.colours + 1, {zeros, zeros});
    for (int row = 0; row < input.side(); ++row) {
        for (int column = 0; column < input.side(); ++column) {
            Tally& tally = tallies[input.rows[row][column]];
            ++tally[0][row];
            ++tally[1][column];
        }
    }
    return tallies;
}

// The cost of painting all these parallel lines, or `never` unless two are allowed at the start.
inline int cost_along(const std::vector<int>& lines) {
    const int side = lines.size();
    const int rich = std::ranges::count_if(lines, [](int tiles) { return tiles >= 2; });
    if (rich == side) return side;
    return rich < 2 ? never : side + (std::ranges::min(lines) == 1 ? 1 : 2);
}

// The cost of a colour that can start with two parallel lines, or `never` for any other colour.
inline int direct_cost(const Tally& tally) {
    return std::min(cost_along(tally[0]), cost_along(tally[1]));
}

// Paints whatever may be painted. Two parallel lines let a colour cover the yard, so the answer is
// known after one row and one column at most.
inline bool can_spread(const Input& input, int colour, Tally tally) {
    std::array<int, 2> painted{-1, -1};  // the row and the column
    const auto paint = [&](int direction, int line) {
        painted[direction] = line;
        for (int across = 0; across < input.side(); ++across) {
            const int old = direction == 0 ? input.rows[line][across] : input.rows[across][line];
            if (old != colour) ++tally[1 - direction][across];
        }
    };
    for (bool progress = true; progress;) {
        progress = false;
        for (const int direction : {0, 1}) {
            for (int line = 0; line < input.side(); ++line) {
                if (tally[direction][line] < 2 || painted[direction] == line) continue;
                if (painted[direction] != -1) return true;
                paint(direction, line);
                progress = true;
            }
        }
    }
    return false;
}

// The fewest strokes that end in `colour`, or `never`.
inline int cost_of(const Input& input, int colour, const Tally& tally) {
    const int direct = direct_cost(tally);
    return direct == never && can_spread(input, colour, tally) ? input.side() + 2 : direct;
}

inline int read_strokes(kit::Reader& output) {
    return output.integer({"the number of strokes L", "число мазков L"}, 0, never);
}

inline int read_colour(const Input& input, int strokes, kit::Reader& output) {
    return output.integer({"the final colour C", "итоговый цвет C"}, strokes == 0 ? 0 : 1,
                          input.colours);
}

// A fault's `where` is the index, from 0, of the first stroke that the answer leaves no room for.
inline void check(const Input& input, kit::Reader& output) {
    const int strokes = read_strokes(output);
    const int colour = read_colour(input, strokes, output);
    output.end();

    // Some colour always starts with two rows, and one that cannot is never cheaper.
    const std::vector<Tally> tallies = tallies_of(input);
    const auto best = std::ranges::min_element(tallies, {}, direct_cost);
    const int best_colour = best - tallies.begin();
    const int fewest = direct_cost(*best);
    if (colour == 0) {
        kit::reject("the yard can be repainted: colour {0} takes {1} strokes",
                    "двор можно перекрасить: например, в цвет {0}, и мазков понадобится {1}",
                    best_colour, fewest);
    }
    const int cost = cost_of(input, colour, tallies[colour]);
    if (cost == never) {
        kit::reject("no strokes can give the whole yard colour {0}",
                    "покрасить весь двор в цвет {0} невозможно", colour);
    }
    if (strokes < cost) {
        kit::reject_at({strokes}, "colour {0} takes at least {1} strokes, not {2}",
                       "мазков слишком мало: {2}, а для цвета {0} нужно хотя бы {1}", colour, cost,
                       strokes);
    }
    if (strokes > fewest) {
        kit::reject("{0} strokes are too many: colour {1} takes {2}",
                    "мазков слишком много: {0}, а для цвета {1} хватит {2}", strokes, best_colour,
                    fewest);
    }
}

}  // namespace tiles
