// Follows a trick in time linear in its length, by this invariant: after the moves of a round,
// fingers may be on exactly the remaining cells of one chessboard colour, and every remaining cell
// of the other colour has a neighbour.
//
// It holds in round 1, where the board is whole and 2N moves reach any cell. A legal removal takes
// only cells of the other colour, so those that stay keep their neighbours. Unless a finger is now
// stuck, which ends the check, every cell has a neighbour. Then a finger can step to and fro, to
// end on its own cell after an even number of moves or on any neighbour after an odd number. No
// long path is needed, so the invariant survives however the board is carved or split.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "input.hpp"

namespace copperfield {

class Board {
public:
    explicit Board(int side) : side_(side), remaining_(cells()), present_(cells() + 1, 1) {}

    int cells() const { return side_ * side_; }
    int remaining() const { return remaining_; }
    bool has(int cell) const { return cell != off_board && present_[cell] != 0; }

    // Cell 1 has colour 0.
    int colour(int cell) const { return ((cell - 1) / side_ + (cell - 1) % side_) % 2; }

    // The cells on the four sides, whether they remain or not.
    std::array<int, 4> around(int cell) const {
        return {cell > side_ ? cell - side_ : off_board,
                (cell - 1) % side_ != 0 ? cell - 1 : off_board,
                cell % side_ != 0 ? cell + 1 : off_board,
                cell + side_ <= cells() ? cell + side_ : off_board};
    }

    bool is_isolated(int cell) const {
        const auto [up, left, right, down] = around(cell);
        return has(cell) && !has(up) && !has(left) && !has(right) && !has(down);
    }

    // Precondition: has(cell).
    void remove(int cell) {
        present_[cell] = 0;
        --remaining_;
    }

private:
    static constexpr int off_board = 0;

    int side_;
    int remaining_;
    std::vector<char> present_;
};

// A round as far as it went.
struct Round {
    int moves = 0;                     // 0 until it is read
    std::optional<int> finger_colour;  // none until the fingers have left cell 1
};

// Stops at the first fault, which so belongs to the last of rounds(). Fault::where holds the cell
// to blame, if there is one.
class Trick {
public:
    explicit Trick(int side)
        : board_(side),
          min_moves_(2 * side),
          round_with_(max_moves + 1),
          removed_in_(board_.cells() + 1) {}

    void read_script(kit::Reader& output) {
        do {
            read_round(output);
        } while (!output.at_end());
    }

    const Board& board() const { return board_; }

    // By number. Round 0 is the start.
    const std::vector<Round>& rounds() const { return rounds_; }

    // 0 if the cell remains.
    int removed_in(int cell) const { return removed_in_[cell]; }

private:
    int round() const { return std::ssize(rounds_) - 1; }

    void read_round(kit::Reader& output) {
        rounds_.push_back({0, rounds_.back().finger_colour});
        move_fingers(
            output.integer({"the number of moves K", "число ходов K"}, min_moves_, max_moves));
        if (output.at_line_end()) {
            kit::reject("round {0} removes no cell", "в раунде {0} не убрано ни одной клетки",
                        round());
        }
        while (!output.at_line_end()) {
            remove(
                output.integer({"a cell to remove", "номер убираемой клетки"}, 1, board_.cells()));
        }
    }

    void move_fingers(int moves) {
        Round& current = rounds_.back();
        current.moves = moves;
        if (stuck_on_ != 0) {
            kit::reject_at(
                {stuck_on_}, "in round {0} a finger on cell {1} cannot move: no neighbour remains",
                "в раунде {0} пальцу на клетке {1} некуда идти: соседних клеток не осталось",
                round(), stuck_on_);
        }
        if (round_with_[moves] != 0) {
            kit::reject("rounds {0} and {1} both ask for {2} moves",
                        "в раундах {0} и {1} одно и то же число ходов: {2}", round_with_[moves],
                        round(), moves);
        }
        round_with_[moves] = round();
        current.finger_colour = (current.finger_colour.value_or(0) + moves) % 2;
    }

    void remove(int cell) {
        if (!board_.has(cell)) {
            kit::reject_at({cell}, "round {0} removes cell {1}, which is already gone",
                           "в раунде {0} убирается клетка {1}, которой уже нет", round(), cell);
        }
        if (board_.colour(cell) == rounds_.back().finger_colour) {
            kit::reject_at({cell}, "after round {0} the finger may be on cell {1}",
                           "в раунде {0} нельзя убрать клетку {1}: на ней может оказаться палец",
                           round(), cell);
        }
        board_.remove(cell);
        removed_in_[cell] = round();
        for (const int neighbour : board_.around(cell)) {
            if (stuck_on_ == 0 && board_.is_isolated(neighbour)) stuck_on_ = neighbour;
        }
    }

    Board board_;
    int min_moves_;
    std::vector<int> round_with_;  // by the number of moves; 0 if no round has asked for it
    std::vector<int> removed_in_;
    std::vector<Round> rounds_{Round{}};
    int stuck_on_ = 0;  // a cell with a finger and no neighbours, or 0
};

inline void check(const Input& input, kit::Reader& output) {
    Trick trick(input.side);
    trick.read_script(output);
    if (trick.board().remaining() > 1) {
        kit::reject("{0} cells remain at the end instead of one",
                    "в конце должна остаться одна клетка, а их {0}", trick.board().remaining());
    }
}

}  // namespace copperfield
