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

inline Move read_winning_move(const Flock& flock, kit::Reader& output) {
    Move move;
    move.heads = output.integer({"a dragon's number of heads", "число голов дракона"}, 2, 3);
    move.cut = output.integer({"the number of heads cut", "число отрубаемых голов"}, 1, move.heads);
    if (flock[move.heads] == 0) {
        kit::reject("move \"{0} {1}\" is impossible: no dragon has {0} heads",
                    "ход «{0} {1}» невозможен: драконов с {0} головами нет", move.heads, move.cut);
    }
    const std::vector<Move> replies = winning_moves(after(flock, move));
    if (!replies.empty()) {
        kit::reject("move \"{0} {1}\" loses: the opponent replies \"{2} {3}\" and wins",
                    "ход «{0} {1}» проигрывает: соперник отвечает «{2} {3}» и побеждает",
                    move.heads, move.cut, replies[0].heads, replies[0].cut);
    }
    return move;
}

inline void check(const Input& input, kit::Reader& output) {
    const Flock flock = flock_of(input);
    const std::vector<Move> winning = winning_moves(flock);
    if (output.integer({"the winner", "номер победителя"}, 1, 2) == 2) {
        if (winning.empty()) return;
        kit::reject("the first hero wins, for example by the move \"{0} {1}\"",
                    "побеждает первый богатырь, например ходом «{0} {1}»", winning[0].heads,
                    winning[0].cut);
    }
    if (winning.empty()) {
        kit::reject("the second hero wins: the first has no winning move",
                    "побеждает второй богатырь: у первого нет выигрышного хода");
    }

    constexpr int possible_moves = 2 + 3;
    const auto count = output.integer({"the number of winning moves", "число выигрышных ходов"}, 0,
                                      possible_moves);
    std::vector<Move> listed;
    for (int i = 0; i < count; ++i) {
        const Move move = read_winning_move(flock, output);
        if (std::ranges::count(listed, move) > 0) {
            kit::reject("move \"{0} {1}\" is listed twice", "ход «{0} {1}» указан дважды",
                        move.heads, move.cut);
        }
        listed.push_back(move);
    }
    output.end();
    for (const Move move : winning) {
        if (std::ranges::count(listed, move) == 0) {
            kit::reject("the winning move \"{0} {1}\" is missing",
                        "пропущен выигрышный ход «{0} {1}»", move.heads, move.cut);
        }
    }
}

}  // namespace dragons
