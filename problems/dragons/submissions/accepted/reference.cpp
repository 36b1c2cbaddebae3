// Searches the whole game, knowing nothing of Nim. A position is the number of dragons with one,
// two and three heads; there are a few million of them. Lists the moves in descending order.
#include <array>
#include <iostream>
#include <utility>
#include <vector>

namespace {

using Flock = std::array<int, 4>;  // indexed by the number of heads

constexpr int max_of_a_kind = 100;
constexpr int max_in_all = 2 * max_of_a_kind;

enum class Result : char { unknown, won, lost };

bool is_won(const Flock& flock);

std::vector<std::pair<int, int>> winning_moves(const Flock& flock) {
    std::vector<std::pair<int, int>> moves;
    for (int heads = 3; heads >= 1; --heads) {
        for (int cut = heads; cut >= 1 && flock[heads] > 0; --cut) {
            Flock next = flock;
            --next[heads];
            ++next[heads - cut];
            if (!is_won(next)) moves.emplace_back(heads, cut);
        }
    }
    return moves;
}

bool is_won(const Flock& flock) {
    static std::vector<Result> known((max_of_a_kind + 1) * (max_in_all + 1) * (max_in_all + 1));
    Result& result = known[(flock[3] * (max_in_all + 1) + flock[2]) * (max_in_all + 1) + flock[1]];
    if (result == Result::unknown)
        result = winning_moves(flock).empty() ? Result::lost : Result::won;
    return result == Result::won;
}

}  // namespace

int main() {
    Flock flock{};
    std::cin >> flock[2] >> flock[3];
    const auto moves = winning_moves(flock);
    if (moves.empty()) {
        std::cout << "2\n";
        return 0;
    }
    std::cout << "1\n" << moves.size() << '\n';
    for (const auto& [heads, cut] : moves) std::cout << heads << ' ' << cut << '\n';
    return 0;
}
