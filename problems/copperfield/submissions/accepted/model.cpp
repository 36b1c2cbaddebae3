// Colour the board like a chessboard: an odd number of moves always changes the finger's colour.
// The cells at one distance from the centre form a ring of one colour, and the colours of the rings
// alternate. The outermost ring holds cell 1, so odd rounds can remove the rings one by one from
// the outside. Time and memory: O(N^2).
#include <cstdlib>
#include <iostream>
#include <vector>

namespace {

// The numbers of the cells, by their distance in moves from the centre.
std::vector<std::vector<int>> rings_of(int side) {
    const int centre = side / 2;
    std::vector<std::vector<int>> rings(2 * centre + 1);
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column) {
            const int distance = std::abs(row - centre) + std::abs(column - centre);
            rings[distance].push_back(row * side + column + 1);
        }
    }
    return rings;
}

}  // namespace

int main() {
    int side = 0;
    std::cin >> side;

    std::vector<std::vector<int>> rings = rings_of(side);
    for (int moves = 2 * side + 1; rings.size() > 1; moves += 2) {
        std::cout << moves;
        for (const int cell : rings.back()) std::cout << ' ' << cell;
        std::cout << '\n';
        rings.pop_back();
    }
    return 0;
}
