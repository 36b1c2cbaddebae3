// All N rows or all N columns must be painted; say rows. Call a row rich in a colour if it has two
// tiles of it. If every row is rich, N strokes do. Two rich rows open every column, and a painted
// column gives each row one more tile: one column is enough if no row lacks the colour, and two
// always are. As K < N, some colour has two rich rows. Time and memory: O(N^2).
#include <algorithm>
#include <iostream>
#include <limits>
#include <vector>

namespace {

constexpr int no_plan = std::numeric_limits<int>::max();

// `tiles_in_line` tells how many tiles of one colour each of N parallel lines has.
int strokes_along(const std::vector<int>& tiles_in_line) {
    const int side = tiles_in_line.size();
    int rich = 0;
    int empty = 0;
    for (const int tiles : tiles_in_line) {
        if (tiles >= 2) ++rich;
        if (tiles == 0) ++empty;
    }
    if (rich == side) return side;
    if (rich < 2) return no_plan;
    return empty == 0 ? side + 1 : side + 2;
}

}  // namespace

int main() {
    std::ios::sync_with_stdio(false);
    int side = 0;
    int colours = 0;
    std::cin >> side >> colours;

    std::vector<std::vector<int>> in_row(colours + 1, std::vector<int>(side));
    std::vector<std::vector<int>> in_column(colours + 1, std::vector<int>(side));
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column) {
            int colour = 0;
            std::cin >> colour;
            ++in_row[colour][row];
            ++in_column[colour][column];
        }
    }

    int fewest = no_plan;
    int best_colour = 0;
    for (int colour = 1; colour <= colours; ++colour) {
        const int strokes =
            std::min(strokes_along(in_row[colour]), strokes_along(in_column[colour]));
        if (strokes < fewest) {
            fewest = strokes;
            best_colour = colour;
        }
    }
    std::cout << fewest << ' ' << best_colour << '\n';
    return 0;
}
