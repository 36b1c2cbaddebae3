// Really paints the yard in each colour: a row when one is allowed, or else the column that helps
// the most rows; then the same with the yard transposed. Names the last of the best colours, which
// may be one too rare for the model to consider. Time: O(N^2 K).
#include <algorithm>
#include <bitset>
#include <iostream>
#include <limits>
#include <vector>

namespace {

constexpr int max_side = 200;
constexpr int never = std::numeric_limits<int>::max();

// For each line, the tiles that have the colour.
using Lines = std::vector<std::bitset<max_side>>;

// The allowed column that gives a tile to the most unpainted rows, or -1 if none gives any.
int best_column(const Lines& columns) {
    const int side = columns.size();
    int best = -1;
    int fewest_tiles = side;
    for (int column = 0; column < side; ++column) {
        const int tiles = columns[column].count();
        if (tiles >= 2 && tiles < fewest_tiles) {
            best = column;
            fewest_tiles = tiles;
        }
    }
    return best;
}

void paint(int line, Lines& along, Lines& across) {
    for (std::size_t i = 0; i < along.size(); ++i) along[line][i] = across[i][line] = true;
}

int strokes_by_rows(Lines rows, Lines columns) {
    const int side = rows.size();
    for (int extra = 0;; ++extra) {
        int painted = 0;
        for (int row = 0; row < side; ++row) {
            if (rows[row].count() < 2) continue;
            paint(row, rows, columns);
            ++painted;
        }
        if (painted == side) return side + extra;
        const int column = best_column(columns);
        if (column == -1) return never;
        paint(column, columns, rows);
    }
}

}  // namespace

int main() {
    std::ios::sync_with_stdio(false);
    int side = 0;
    int colours = 0;
    std::cin >> side >> colours;
    std::vector<Lines> rows(colours + 1, Lines(side));
    std::vector<Lines> columns(colours + 1, Lines(side));
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column) {
            int colour = 0;
            std::cin >> colour;
            rows[colour][row][column] = columns[colour][column][row] = true;
        }
    }

    int fewest = never;
    int best_colour = 0;
    for (int colour = 1; colour <= colours; ++colour) {
        const int strokes = std::min(strokes_by_rows(rows[colour], columns[colour]),
                                     strokes_by_rows(columns[colour], rows[colour]));
        if (strokes <= fewest) {
            fewest = strokes;
            best_colour = colour;
        }
    }
    std::cout << fewest << ' ' << best_colour << '\n';
    return 0;
}
