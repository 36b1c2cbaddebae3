// Tries every sequence of strokes, in any colours, shorter sequences first. It gives a sequence up
// only when too few strokes are left to reach every tile. Time: exponential.
#include <algorithm>
#include <iostream>
#include <vector>

namespace {

struct Yard {
    int side = 0;
    int colours = 0;
    std::vector<int> tiles;    // by rows
    std::vector<int> strokes;  // how often each line was painted: the rows, then the columns

    int& tile(int line, int i) {
        return tiles[line < side ? line * side + i : i * side + line - side];
    }

    // A tile is unpainted while its row and its column both are.
    int strokes_needed() const {
        const auto middle = strokes.begin() + side;
        return std::min(std::count(strokes.begin(), middle, 0),
                        std::count(middle, strokes.end(), 0));
    }

    bool is_plain() const {
        return std::all_of(tiles.begin(), tiles.end(), [&](int tile) { return tile == tiles[0]; });
    }
};

// On success the yard is left finished, and otherwise as it was.
bool finish(Yard& yard, int strokes_left) {
    if (yard.strokes_needed() > strokes_left) return false;
    if (strokes_left == 0) return yard.is_plain();
    std::vector<int> old(yard.side);
    for (int line = 0; line < 2 * yard.side; ++line) {
        for (int i = 0; i < yard.side; ++i) old[i] = yard.tile(line, i);
        ++yard.strokes[line];
        for (int colour = 1; colour <= yard.colours; ++colour) {
            if (std::count(old.begin(), old.end(), colour) < 2) continue;
            for (int i = 0; i < yard.side; ++i) yard.tile(line, i) = colour;
            if (finish(yard, strokes_left - 1)) return true;
        }
        --yard.strokes[line];
        for (int i = 0; i < yard.side; ++i) yard.tile(line, i) = old[i];
    }
    return false;
}

}  // namespace

int main() {
    Yard yard;
    std::cin >> yard.side >> yard.colours;
    yard.tiles.resize(yard.side * yard.side);
    yard.strokes.resize(2 * yard.side);
    for (int& tile : yard.tiles) std::cin >> tile;

    // Strokes in other colours never help the final one, so no line is worth painting twice.
    for (int strokes = 1; strokes <= 2 * yard.side; ++strokes) {
        if (!finish(yard, strokes)) continue;
        std::cout << strokes << ' ' << yard.tiles[0] << '\n';
        return 0;
    }
    std::cout << "0 0\n";
    return 0;
}
