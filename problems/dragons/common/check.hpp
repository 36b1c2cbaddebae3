#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "input.hpp"

namespace dragons {

struct Move {
    int heads = 0;
    int cut = 0;

    bool operator==(const Move&) const = default;
};

// How many dragons have 0, 1, 2 and 3 heads.
using Flock = std::array<int, 4>;

inline Flock flock_of(const Input& input) {
    return {0, 0, input.two_headed, input.three_headed};
}

// The player to move loses exactly when the three counts have the same parity.
inline bool is_lost(const Flock& flock) {
    return flock[1] % 2 == flock[2] % 2 && flock[2] % 2 == flock[3] % 2;
}

inline Flock after(Flock flock, Move move) {
    --flock[move.heads];
    ++flock[move.heads - move.cut];
    return flock;
}

inline std::vector<Move> winning_moves(const Flock& flock) {
    std::vector<Move> moves;
    for (int heads = 1; heads <= 3; ++heads) {
        for (int cut = 1; cut <= heads && flock[heads] > 0; ++cut) {
            if (is_lost(after(flock, {heads, cut}))) moves.push_back({heads, cut});
        }
    }
    return moves;
}

inline int read_winner(kit::Reader& output) {
    return output.integer({"the winner", "номер победителя"}, 1, 2);
}

inline int read_count(kit::Reader& output) {
    constexpr int possible_moves = 2 + 3;
    return output.integer({"the number of winning moves", "число выигрышных ходов"}, 0,
                          possible_moves);
}

inline Move read_move(kit::Reader& output) {
    Move move;
    move.heads = output.integer({"a dragon's number of heads", "число голов дракона"}, 2, 3);
    move.cut = output.integer({"the number of heads cut", "число отрубаемых голов"}, 1, move.heads);
    return move;
}

inline void check_move(const Flock& flock, Move move, int index) {
    if (flock[move.heads] == 0) {
        kit::reject_at({index}, "move \"{0} {1}\" is impossible: no dragon has {0} heads",
                       "ход «{0} {1}» невозможен: драконов с {0} головами нет", move.heads,
                       move.cut);
    }
    const std::vector<Move> replies = winning_moves(after(flock, move));
    if (!replies.empty()) {
        kit::reject_at({index}, "move \"{0} {1}\" loses: the opponent replies \"{2} {3}\" and wins",
                       "ход «{0} {1}» проигрывает: соперник отвечает «{2} {3}» и побеждает",
                       move.heads, move.cut, replies[0].heads, replies[0].cut);
    }
}

// A fault's `where` is the index of a listed move, or the two numbers of a move that is left out.
inline void check(const Input& input, kit::Reader& output) {
    const Flock flock = flock_of(input);
    const std::vector<Move> winning = winning_moves(flock);
    if (read_winner(output) == 2) {
        if (winning.empty()) return;
        kit::reject_at({winning[0].heads, winning[0].cut},
                       "the first hero wins, for example by the move \"{0} {1}\"",
                       "побеждает первый богатырь, например ходом «{0} {1}»", winning[0].heads,
                       winning[0].cut);
    }
    if (winning.empty()) {
        kit::reject("the second hero wins: the first has no winning move",
                    "побеждает второй богатырь: у первого нет выигрышного хода");
    }

    const int count = read_count(output);
    std::vector<Move> listed;
    for (int i = 0; i < count; ++i) {
        const Move move = read_move(output);
        check_move(flock, move, i);
        if (std::ranges::count(listed, move) > 0) {
            kit::reject_at({i}, "move \"{0} {1}\" is listed twice", "ход «{0} {1}» указан дважды",
                           move.heads, move.cut);
        }
        listed.push_back(move);
    }
    output.end();
    for (const Move move : winning) {
        if (std::ranges::count(listed, move) == 0) {
            kit::reject_at({move.heads, move.cut}, "the winning move \"{0} {1}\" is missing",
                           "пропущен выигрышный ход «{0} {1}»", move.heads, move.cut);
        }
    }
}

}  // namespace dragons
