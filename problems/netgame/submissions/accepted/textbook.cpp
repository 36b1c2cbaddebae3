// The ordinary table over all sets of whole cells: a set is won if some cut leaves a lost one.
// For C ≤ 20 cells, time: O(N * 2^C); memory: 2^C bytes. Names the last winning rope.
#include <iostream>
#include <map>
#include <utility>
#include <vector>

namespace {

using Midpoint = std::pair<int, int>;  // doubled

// Marks for each rope the whole cells beside it, and returns the number of cells.
int find_cells(const std::map<Midpoint, int>& rope_at, std::vector<unsigned>& cuts) {
    int cells = 0;
    for (const auto& rope : rope_at) {
        const auto [x, y] = rope.first;
        const std::vector<Midpoint> sides{{x, y}, {x, y + 2}, {x - 1, y + 1}, {x + 1, y + 1}};
        bool is_whole = x % 2 == 1;
        for (const Midpoint& side : sides) is_whole = is_whole && rope_at.count(side) > 0;
        if (!is_whole) continue;
        for (const Midpoint& side : sides) cuts[rope_at.at(side)] |= 1U << cells;
        ++cells;
    }
    return cells;
}

}  // namespace

int main() {
    int count = 0;
    std::cin >> count;
    std::map<Midpoint, int> rope_at;
    for (int rope = 0; rope < count; ++rope) {
        int x1 = 0;
        int y1 = 0;
        int x2 = 0;
        int y2 = 0;
        std::cin >> x1 >> y1 >> x2 >> y2;
        rope_at[{x1 + x2, y1 + y2}] = rope;
    }
    std::vector<unsigned> cuts(count);
    const int cells = find_cells(rope_at, cuts);

    std::vector<unsigned char> winning_rope(1U << cells);  // from 1; 0 if the set is lost
    for (unsigned set = 0; set < winning_rope.size(); ++set) {
        for (int rope = count - 1; rope >= 0; --rope) {
            if ((set & cuts[rope]) != 0 && winning_rope[set & ~cuts[rope]] == 0) {
                winning_rope[set] = rope + 1;
                break;
            }
        }
    }
    if (winning_rope.back() == 0) {
        std::cout << "2\n";
        return 0;
    }
    std::cout << "1\n" << static_cast<int>(winning_rope.back()) << '\n';
    return 0;
}
