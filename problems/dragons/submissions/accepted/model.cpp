// The battle is Nim with a heap for each dragon. A position is lost exactly when the XOR of all
// head counts is zero, so a winning move is one that makes it zero. Equal heaps cancel in pairs,
// which leaves only the parities of N and M. Time and memory: O(1).
#include <iostream>
#include <vector>

namespace {

struct Move {
    int heads;
    int cut;
};

std::vector<Move> winning_moves(int two_headed, int three_headed) {
    const int nim_sum = (two_headed % 2 * 2) ^ (three_headed % 2 * 3);
    std::vector<Move> moves;
    for (const int heads : {2, 3}) {
        const bool exists = (heads == 2 ? two_headed : three_headed) > 0;
        const int heads_left = heads ^ nim_sum;
        if (exists && heads_left < heads) moves.push_back({heads, heads - heads_left});
    }
    return moves;
}

}  // namespace

int main() {
    int two_headed = 0;
    int three_headed = 0;
    std::cin >> two_headed >> three_headed;

    const std::vector<Move> moves = winning_moves(two_headed, three_headed);
    if (moves.empty()) {
        std::cout << "2\n";
        return 0;
    }
    std::cout << "1\n" << moves.size() << '\n';
    for (const Move& move : moves) std::cout << move.heads << ' ' << move.cut << '\n';
    return 0;
}
