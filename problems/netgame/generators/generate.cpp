#include "any_input.hpp"
#include "check.hpp"
#include "kit/generator.hpp"

namespace netgame {
namespace {

constexpr int max_attempts = 100000;

// Grows a connected piece from one cell. A free place is drawn with a weight that rises steeply
// with its number of neighbours, because only compact pieces fit many cells into few ropes.
std::vector<Point> grow(kit::Random& random, Point seed, int size) {
    const int steepness = random.between(1, 3);
    std::vector<Point> cells{seed};
    std::vector<Point> border;  // a place is listed once for each neighbour
    while (std::ssize(cells) < size) {
        const auto [x, y] = cells.back();
        border.insert(border.end(), {{x - 1, y}, {x + 1, y}, {x, y - 1}, {x, y + 1}});
        std::erase_if(border, [&](Point place) { return std::ranges::count(cells, place) > 0; });
        Point best = random.pick(border);
        for (int rivals = steepness * steepness - 1; rivals > 0; --rivals) {
            const Point rival = random.pick(border);
            if (std::ranges::count(border, rival) > std::ranges::count(border, best)) best = rival;
        }
        cells.push_back(best);
    }
    return cells;
}

// Returns whether the piece fits, in ropes and on the table.
bool add_piece(Input& input, kit::Random& random, int size) {
    Point seed;
    seed.x = random.between(0, max_coordinate - 1);
    seed.y = random.between(0, max_coordinate - 1);
    return std::ranges::all_of(grow(random, seed, size), [&](Point cell) {
        return std::min(cell.x, cell.y) >= 0 && std::max(cell.x, cell.y) < max_coordinate &&
               add_ropes(input, sides_of(cell));
    });
}

// Spends the spare ropes on sides of cells that touch the net.
void add_fringe(Input& input, kit::Random& random) {
    for (int attempt = 0; attempt < max_ropes; ++attempt) {
        const Point knot = random.pick(input.ropes).from;
        if (std::max(knot.x, knot.y) == max_coordinate) continue;
        Input fringed = input;
        add_ropes(fringed, {random.pick(sides_of(knot))});
        if (Game(fringed).start() == Game(input).start()) input = fringed;
    }
}

bool has_winning_cuts(const Input& input, int wanted) {
    Game game(input);
    if (game.is_lost(game.start())) return wanted == 0;
    int found = 0;
    for (int rope = 0; rope < std::ssize(input.ropes) && wanted > 0 && found <= wanted; ++rope) {
        if (game.is_winning_cut(game.start(), rope)) ++found;
    }
    return wanted > 0 && found == wanted;
}

// pieces WINNING_CUTS SIZE...: pieces of so many cells, and exactly so many winning first cuts.
Input pieces(kit::Random& random, const kit::Numbers& numbers) {
    const int winning_cuts = numbers.at(0);
    for (int attempt = 0; attempt < max_attempts; ++attempt) {
        Input input;
        int cells = 0;
        bool fits = numbers.size() > 1;
        for (std::size_t i = 1; i < numbers.size() && fits; ++i) {
            fits = add_piece(input, random, numbers[i]);
            cells += numbers[i];
        }
        if (!fits || std::popcount(Game(input).start()) != cells) continue;
        if (!has_winning_cuts(input, winning_cuts)) continue;
        add_fringe(input, random);
        disguise(input, random);
        return input;
    }
    kit::give_up("found no net with such pieces and winning cuts");
}

// rectangle WIDTH HEIGHT
Input rectangle(kit::Random& random, const kit::Numbers& numbers) {
    Input input;
    add_patch(input, {0, 0}, numbers.at(0), numbers.at(1));
    disguise(input, random);
    return input;
}

}  // namespace
}  // namespace netgame

int main(int argc, char** argv) {
    using namespace netgame;
    return kit::generator_main(argc, argv, write_input, any_input,
                               {{"pieces", pieces}, {"rectangle", rectangle}});
}
