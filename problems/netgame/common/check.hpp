#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <utility>
#include <vector>

#include "input.hpp"

namespace netgame {

struct WholeCell {
    Point corner;            // the lower left one
    std::vector<int> sides;  // ropes, numbered from 0
};

inline std::vector<WholeCell> whole_cells(const Input& input) {
    std::vector<WholeCell> cells;
    for (const Rope& bottom : input.ropes) {
        if (bottom.from.y != bottom.to.y) continue;
        WholeCell cell{{std::min(bottom.from.x, bottom.to.x), bottom.from.y}, {}};
        for (const Rope& side : sides_of(cell.corner)) {
            const auto found = std::ranges::find(input.ropes, side);
            if (found != input.ropes.end()) cell.sides.push_back(found - input.ropes.begin());
        }
        if (cell.sides.size() == 4) cells.push_back(cell);
    }
    return cells;
}

// A set of whole cells, one bit for each.
using Cells = std::uint32_t;

// Decides positions by Grundy values, unlike the model's table. A position falls into pieces that
// share no rope. The small pieces get exact values, and the largest is only asked whether it has
// the one value that would cancel them, which leaves most of its subsets unvisited.
// Ropes are numbered from 0.
class Game {
public:
    explicit Game(const Input& input) : cells_beside_(input.ropes.size()) {
        for (const WholeCell& cell : whole_cells(input)) {
            for (const int side : cell.sides) cells_beside_[side] |= Cells{1} << neighbours_.size();
            neighbours_.push_back(0);
        }
        for (const Cells beside : cells_beside_) {
            for (Cells rest = beside; rest != 0; rest &= rest - 1) {
                neighbours_[std::countr_zero(rest)] |= beside;
            }
            if (beside != 0 && std::ranges::count(moves_, beside) == 0) moves_.push_back(beside);
        }
        // The middle of a net goes first: cuts there soon break it into small pieces.
        std::ranges::stable_sort(moves_, std::ranges::greater(),
                                 [&](Cells move) { return std::popcount(around(move)); });
        known_.resize(start() + 1);
    }

    Cells start() const { return (Cells{1} << neighbours_.size()) - 1; }

    bool can_cut(Cells cells, int rope) const { return (cells & cells_beside_[rope]) != 0; }

    Cells after(Cells cells, int rope) const { return cells & ~cells_beside_[rope]; }

    bool is_lost(Cells cells) { return has_value(cells, 0); }

    bool is_winning_cut(Cells cells, int rope) {
        return can_cut(cells, rope) && is_lost(after(cells, rope));
    }

    // Precondition: the position is not lost.
    int winning_cut(Cells cells) {
        // Cuts that the search has already seen to win cost nothing, so keep to its order.
        const Cells move = *std::ranges::find_if(moves_, [&](Cells removed) {
            return (cells & removed) != 0 && is_lost(cells & ~removed);
        });
        return std::ranges::find(cells_beside_, move) - cells_beside_.begin();
    }

private:
    // What the search has found out about one position's value.
    struct Knowledge {
        std::int8_t value = -1;
        std::uint8_t ruled_out = 0;  // a bit for each value below 8; larger ones are rarely asked

        bool settles(int asked) const { return value >= 0 || (ruled_out >> asked & 1) != 0; }

        void learn(int asked, bool holds) {
            if (holds) value = asked;
            if (!holds) ruled_out |= 1U << asked;
        }
    };

    // The cells themselves and all that share a rope with them.
    Cells around(Cells cells) const {
        Cells found = 0;
        for (; cells != 0; cells &= cells - 1) found |= neighbours_[std::countr_zero(cells)];
        return found;
    }

    Cells first_piece(Cells cells) const {
        Cells piece = 0;
        for (Cells fresh = cells & -cells; fresh != 0; fresh = around(fresh) & cells & ~piece) {
            piece |= fresh;
        }
        return piece;
    }

    bool has_value(Cells cells, int value) {
        if (const Knowledge known = known_[cells]; known.settles(value))
            return known.value == value;
        const bool holds = first_piece(cells) == cells ? piece_has_value(cells, value)
                                                       : sum_has_value(cells, value);
        known_[cells].learn(value, holds);
        return holds;
    }

    bool sum_has_value(Cells cells, int value) {
        Cells largest = 0;
        while (cells != 0) {
            Cells piece = first_piece(cells);
            cells &= ~piece;
            if (std::popcount(piece) > std::popcount(largest)) std::swap(piece, largest);
            if (piece != 0) value ^= value_of(piece);
        }
        return has_value(largest, value);
    }

    int value_of(Cells piece) {
        int value = 0;
        while (!has_value(piece, value)) ++value;
        return value;
    }

    // The value is the least one that no move leads to.
    bool piece_has_value(Cells piece, int value) {
        // A move that is already known to lead to this value saves searching the others.
        const auto is_known = [&](Cells move) { return known_[piece & ~move].value == value; };
        const auto is_found = [&](Cells move) {
            return (piece & move) != 0 && has_value(piece & ~move, value);
        };
        if (std::ranges::any_of(moves_, is_known) || std::ranges::any_of(moves_, is_found))
            return false;
        for (int less = 0; less < value; ++less) {
            if (has_value(piece, less)) return false;
        }
        return true;
    }

    std::vector<Cells> cells_beside_;  // for each rope
    std::vector<Cells> neighbours_;    // for each cell, itself included
    std::vector<Cells> moves_;         // the distinct non-empty sets of cells_beside_
    std::vector<Knowledge> known_;     // for each set of cells
};

inline bool read_whether_petya_wins(kit::Reader& output) {
    return output.integer({"the winner", "номер победителя"}, 1, 2) == 1;
}

inline int read_rope_number(const Input& input, kit::Reader& output) {
    return output.integer({"the number of the rope to cut", "номер разрезаемой верёвочки"}, 1,
                          std::ssize(input.ropes));
}

// Fault::where holds the numbers of the ropes that the reason names: Petya's, then Vasya's.
inline void check(const Input& input, kit::Reader& output) {
    Game game(input);
    const Cells start = game.start();
    if (!read_whether_petya_wins(output)) {
        output.end();
        if (game.is_lost(start)) return;
        const int cut = game.winning_cut(start) + 1;
        kit::reject_at({cut}, "Petya wins, for example by cutting rope {0}",
                       "побеждает Петя: он может разрезать верёвочку {0}", cut);
    }
    if (start == 0) {
        kit::reject("Vasya wins: the net has no whole cell, so Petya cannot move",
                    "побеждает Вася: в сети нет целых ячеек, и Пете нечем ходить");
    }

    const int number = read_rope_number(input, output);
    output.end();
    if (game.is_winning_cut(start, number - 1)) return;
    if (!game.can_cut(start, number - 1)) {
        kit::reject_at({number}, "rope {0} cannot be cut: it is not a side of a whole cell",
                       "верёвочку {0} резать нельзя: это не сторона целой ячейки", number);
    }
    if (game.is_lost(start)) {
        kit::reject("Vasya wins: Petya has no winning cut",
                    "побеждает Вася: у Пети нет выигрышного хода");
    }
    const int reply = game.winning_cut(game.after(start, number - 1)) + 1;
    kit::reject_at({number, reply}, "cutting rope {0} loses: Vasya then cuts rope {1} and wins",
                   "если разрезать верёвочку {0}, Вася разрежет верёвочку {1} и победит", number,
                   reply);
}

}  // namespace netgame
