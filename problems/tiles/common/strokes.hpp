// An answer names only a count and a colour. This finds the strokes, as the editorial's proof does.
#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "check.hpp"

namespace tiles {

struct Stroke {
    int direction = 0;  // 0 for a row and 1 for a column, as in a Tally
    int line = 0;

    int row(int along) const { return direction == 0 ? line : along; }
    int column(int along) const { return direction == 0 ? along : line; }
};

// A yard that is being painted in one colour.
class Yard {
public:
    Yard(const Input& input, int colour) : old_(input.rows), colour_(colour) {
        painted_.fill(std::vector<bool>(input.side()));
    }

    int side() const { return old_.size(); }
    int colour() const { return colour_; }
    const std::vector<Stroke>& strokes() const { return strokes_; }
    bool is_painted(Stroke stroke) const { return painted_[stroke.direction][stroke.line]; }
    bool is_fresh(int row, int column) const { return painted_[0][row] || painted_[1][column]; }
    int at(int row, int column) const {
        return is_fresh(row, column) ? colour_ : old_[row][column];
    }

    // Whether the tile `along` the stroke's line has the colour already.
    bool supports(Stroke stroke, int along) const {
        return at(stroke.row(along), stroke.column(along)) == colour_;
    }

    // Makes the stroke if it is new and allowed.
    bool try_paint(Stroke stroke) {
        int tiles = 0;
        for (int along = 0; along < side(); ++along) tiles += supports(stroke, along) ? 1 : 0;
        if (tiles < 2 || is_painted(stroke)) return false;
        painted_[stroke.direction][stroke.line] = true;
        strokes_.push_back(stroke);
        return true;
    }

private:
    Grid old_;
    int colour_;
    std::array<std::vector<bool>, 2> painted_;
    std::vector<Stroke> strokes_;
};

inline void paint_all_allowed(Yard& yard, int direction) {
    for (int line = 0; line < yard.side(); ++line) yard.try_paint({direction, line});
}

// Gives a second tile to each line that is left, by a stroke that misses their only ones.
inline void paint_one_across(Yard& yard, int direction) {
    for (int across = 0; across < yard.side(); ++across) {
        bool misses = true;
        for (int line = 0; line < yard.side(); ++line) {
            const Stroke left{direction, line};
            if (!yard.is_painted(left) && yard.supports(left, across)) misses = false;
        }
        if (misses && yard.try_paint({1 - direction, across})) return;
    }
}

// Paints anything allowed until two strokes are parallel, and then every line across them.
inline void spread(Yard& yard) {
    std::array<int, 2> made{};
    for (bool progress = true; progress;) {
        progress = false;
        for (int line = 0; line < 2 * yard.side(); ++line) {
            const Stroke stroke{line / yard.side(), line % yard.side()};
            if (!yard.try_paint(stroke)) continue;
            progress = true;
            if (++made[stroke.direction] < 2) continue;
            paint_all_allowed(yard, 1 - stroke.direction);
            return;
        }
    }
}

// The fewest strokes that end in `colour`. If none do, all that can be made.
inline std::vector<Stroke> strokes_for(const Input& input, int colour) {
    const Tally tally = tallies_of(input)[colour];
    const int direction = cost_along(tally[0]) <= cost_along(tally[1]) ? 0 : 1;
    const int cost = cost_along(tally[direction]);
    Yard yard(input, colour);
    if (cost > input.side() + 1) {
        spread(yard);
    } else {
        paint_all_allowed(yard, direction);
        if (cost > input.side()) paint_one_across(yard, direction);
        paint_all_allowed(yard, direction);
    }
    return yard.strokes();
}

}  // namespace tiles
