#include <numeric>
#include <utility>

#include "any_input.hpp"
#include "kit/generator.hpp"

namespace tiles {
namespace {

void transpose(Grid& grid) {
    for (std::size_t row = 0; row < grid.size(); ++row) {
        for (std::size_t column = 0; column < row; ++column) {
            std::swap(grid[row][column], grid[column][row]);
        }
    }
}

// uniform N K
Input uniform(kit::Random& random, const kit::Numbers& numbers) {
    const int colours = numbers.at(1);
    return {colours, mosaic(random, numbers.at(0), colours, Gaps::none)};
}

// planted N K COLOUR RICH_ROWS EMPTY_ROWS TRANSPOSED, with K >= 4
//
// COLOUR has two tiles in each rich row, none in an empty one and one in any other, and misses a
// column. No other colour costs less than N + 2.
Input planted(kit::Random& random, const kit::Numbers& numbers) {
    const int side = numbers.at(0);
    const int colours = numbers.at(1);
    const int colour = numbers.at(2);
    Grid grid = mosaic(random, side, colours - 1, Gaps::empty);

    std::vector<int> counts(side, 1);
    std::fill_n(counts.begin(), numbers.at(3), 2);
    std::fill_n(counts.rbegin(), numbers.at(4), 0);
    random.shuffle(counts);
    std::vector<int> columns(side);
    std::iota(columns.begin(), columns.end(), 0);
    columns.erase(columns.begin() + random.between(0, side - 1));

    for (int row = 0; row < side; ++row) {
        for (int& tile : grid[row]) tile += tile >= colour ? 1 : 0;
        random.shuffle(columns);
        for (int i = 0; i < counts[row]; ++i) grid[row][columns[i]] = colour;
    }
    if (numbers.at(5) != 0) transpose(grid);
    return {colours, grid};
}

// cross N COLOUR
//
// Of two colours, COLOUR fills one row and one column: it is in every line, yet cannot spread.
Input cross(kit::Random& random, const kit::Numbers& numbers) {
    const int side = numbers.at(0);
    const int colour = numbers.at(1);
    Grid grid(side, std::vector<int>(side, 3 - colour));
    const int row = random.between(0, side - 1);
    const int column = random.between(0, side - 1);
    for (int i = 0; i < side; ++i) grid[row][i] = grid[i][column] = colour;
    return {2, grid};
}

}  // namespace
}  // namespace tiles

int main(int argc, char** argv) {
    using namespace tiles;
    return kit::generator_main(argc, argv, write_input, any_input,
                               {{"uniform", uniform}, {"planted", planted}, {"cross", cross}});
}
