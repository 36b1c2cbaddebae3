// Plays by the letter of the rules: a position is the set of uncut ropes, and any four ropes whose
// ends lie in one unit square make a cell. The table of 2^N positions fits only for N up to 25.
#include <algorithm>
#include <cstdint>
#include <iostream>
#include <map>
#include <utility>
#include <vector>

namespace {

using Ropes = std::uint64_t;

enum class Result : char { unknown, won, lost };

struct Square {
    Ropes sides = 0;
    int count = 0;
};

class Search {
public:
    Search(int count, std::vector<Ropes> cells)
        : count_(count), cells_(std::move(cells)), known_(Ropes{1} << count) {}

    // The number of the first rope whose cut wins, or 0.
    int winning_rope(Ropes uncut) {
        Ropes allowed = 0;
        for (const Ropes cell : cells_) {
            if ((uncut & cell) == cell) allowed |= cell;
        }
        for (int rope = 0; rope < count_; ++rope) {
            const Ropes cut = Ropes{1} << rope;
            if ((allowed & cut) != 0 && is_lost(uncut ^ cut)) return rope + 1;
        }
        return 0;
    }

private:
    bool is_lost(Ropes uncut) {
        Result& result = known_[uncut];
        if (result == Result::unknown)
            result = winning_rope(uncut) == 0 ? Result::lost : Result::won;
        return result == Result::lost;
    }

    int count_;
    std::vector<Ropes> cells_;
    std::vector<Result> known_;
};

std::vector<Ropes> read_cells(int count) {
    std::map<std::pair<int, int>, Square> squares;  // by lower left corner
    for (int rope = 0; rope < count; ++rope) {
        int x1 = 0;
        int y1 = 0;
        int x2 = 0;
        int y2 = 0;
        std::cin >> x1 >> y1 >> x2 >> y2;
        for (int x = std::max(x1, x2) - 1; x <= std::min(x1, x2); ++x) {
            for (int y = std::max(y1, y2) - 1; y <= std::min(y1, y2); ++y) {
                squares[{x, y}].sides |= Ropes{1} << rope;
                ++squares[{x, y}].count;
            }
        }
    }
    std::vector<Ropes> cells;
    for (const auto& [corner, square] : squares) {
        if (square.count == 4) cells.push_back(square.sides);
    }
    return cells;
}

}  // namespace

int main() {
    int count = 0;
    std::cin >> count;
    const int rope = Search(count, read_cells(count)).winning_rope((Ropes{1} << count) - 1);
    if (rope == 0) {
        std::cout << "2\n";
        return 0;
    }
    std::cout << "1\n" << rope << '\n';
    return 0;
}
