#include <map>
#include <unordered_set>

#include "problems/tiles/common/any_input.hpp"
#include "problems/tiles/common/check.hpp"
#include "problems/tiles/common/draw.hpp"
#include "tests/problems/harness.hpp"

int tiles_greedy();
int tiles_model();
int tiles_reference();

namespace tiles {
namespace {

const harness::Problem<Input> problem{read_input, write_input, check, any_input};

// Colour 4 starts with one row and no column, yet is as cheap as any other.
const Input rare_colour{
    4, {{4, 4, 2, 2, 3}, {1, 1, 4, 1, 3}, {2, 1, 1, 4, 2}, {3, 3, 1, 3, 3}, {2, 1, 2, 3, 2}}};

template <typename Visit>
void for_all_tiny_yards(Visit visit) {
    visit(Input{1, {{1, 1}, {1, 1}}});
    visit(Input{1, Grid(3, {1, 1, 1})});
    for (int bits = 0; bits < 512 && !testing::Test::HasFailure(); ++bits) {
        Input input{2, Grid(3)};
        for (int tile = 0; tile < 9; ++tile) input.rows[tile / 3].push_back(1 + (bits >> tile & 1));
        visit(input);
    }
}

// Rows, then columns, as sets of tiles.
std::vector<std::uint64_t> lines_of(int side) {
    std::vector<std::uint64_t> lines(2 * side);
    for (int tile = 0; tile < side * side; ++tile) {
        lines[tile / side] |= 1ULL << tile;
        lines[side + tile % side] |= 1ULL << tile;
    }
    return lines;
}

// The cost of a colour, by search over the sets of lines painted in it. Precondition: N <= 7.
int searched_cost(const Input& input, int colour) {
    const int tiles = input.side() * input.side();
    std::uint64_t old = 0;
    for (int tile = 0; tile < tiles; ++tile) {
        if (input.rows[tile / input.side()][tile % input.side()] == colour) old |= 1ULL << tile;
    }
    const std::vector<std::uint64_t> lines = lines_of(input.side());
    std::unordered_set<std::uint64_t> layer{0};  // sets of freshly painted tiles
    for (int strokes = 0; !layer.empty(); ++strokes) {
        if (layer.contains((1ULL << tiles) - 1)) return strokes;
        std::unordered_set<std::uint64_t> next;
        for (const std::uint64_t fresh : layer) {
            for (const std::uint64_t line : lines) {
                const bool allowed = std::popcount((old | fresh) & line) >= 2;
                if (allowed && (fresh | line) != fresh) next.insert(fresh | line);
            }
        }
        layer = std::move(next);
    }
    return never;
}

void expect_agreement(const Input& input, harness::Solution other) {
    SCOPED_TRACE(write_input(input));
    const std::string theirs = problem.solve(other, input);
    const std::string answer = problem.solve(tiles_model, input);
    EXPECT_EQ(std::stoi(answer), std::stoi(theirs));
    EXPECT_EQ(problem.objection(input, answer), "");
    EXPECT_EQ(problem.objection(input, theirs), "");
}

void expect_exact_checker(const Input& input) {
    SCOPED_TRACE(write_input(input));
    std::vector<int> costs{never};
    for (int colour = 1; colour <= input.colours; ++colour) {
        costs.push_back(searched_cost(input, colour));
        EXPECT_EQ(cost_of(input, colour, tallies_of(input)[colour]), costs[colour]) << colour;
    }
    const int fewest = std::ranges::min(costs);
    for (int strokes = 0; strokes <= input.side() + 3; ++strokes) {
        for (int colour = 0; colour <= input.colours; ++colour) {
            const std::string output = std::to_string(strokes) + " " + std::to_string(colour);
            EXPECT_EQ(problem.objection(input, output).empty(),
                      strokes == fewest && costs[colour] == fewest)
                << output;
        }
    }
}

TEST(Tiles, IsSound) {
    problem.expect_sound(tiles_model);
}

TEST(Tiles, ModelMatchesSearchOnEveryTinyYard) {
    for_all_tiny_yards([](const Input& input) { expect_agreement(input, tiles_reference); });
}

TEST(Tiles, ModelMatchesSearchOnRandomYards) {
    problem.for_random_inputs(400, 40, [](const Input& input) {
        if (input.side() == 4) expect_agreement(input, tiles_reference);
    });
}

TEST(Tiles, ModelMatchesGreedyPaintingOnLargerYards) {
    problem.for_random_inputs(300, 65,
                              [](const Input& input) { expect_agreement(input, tiles_greedy); });
}

TEST(Tiles, RandomInputsOftenNeedExtraStrokes) {
    std::map<int, int> yards;  // by the number of extra strokes
    problem.for_random_inputs(300, 65, [&](const Input& input) {
        ++yards[std::stoi(problem.solve(tiles_model, input)) - input.side()];
    });
    for (const int extra : {0, 1, 2}) EXPECT_GE(yards[extra], 20) << extra;
}

TEST(Tiles, CheckerAcceptsExactlyTheBestColours) {
    for_all_tiny_yards(expect_exact_checker);
    problem.for_random_inputs(300, 40, [](const Input& input) {
        if (input.side() >= 4 && input.side() <= 6) expect_exact_checker(input);
    });
}

TEST(Tiles, CheckerKnowsWhenFewTilesSpread) {
    expect_exact_checker(rare_colour);
    EXPECT_EQ(problem.objection(rare_colour, "7 4"), "");
    for (unsigned bits = 0; bits < 1U << 16 && !HasFailure(); ++bits) {
        if (std::popcount(bits) > 4) continue;
        Input input{2, Grid(4)};
        for (int tile = 0; tile < 16; ++tile)
            input.rows[tile / 4].push_back(1 + (bits >> tile & 1));
        EXPECT_EQ(cost_of(input, 2, tallies_of(input)[2]), searched_cost(input, 2))
            << write_input(input);
    }
}

TEST(Tiles, CheckerSaysWhy) {
    const Input cross{2, {{2, 1, 1}, {2, 2, 2}, {2, 1, 1}}};
    EXPECT_EQ(problem.solve(tiles_model, cross), "5 1\n");
    EXPECT_EQ(problem.objection(cross, "0 0"),
              "the yard can be repainted: colour 1 takes 5 strokes");
    EXPECT_EQ(problem.objection(cross, "5 2"), "no strokes can give the whole yard colour 2");
    EXPECT_EQ(problem.objection(cross, "4 1"), "colour 1 takes at least 5 strokes, not 4");
    EXPECT_EQ(problem.objection(cross, "6 1"), "6 strokes are too many: colour 1 takes 5");
    EXPECT_EQ(problem.objection(cross, "5 3"),
              "line 1: expected the final colour C (an integer from 1 to 2), found \"3\"");
}

TEST(Tiles, ValidatorSaysWhy) {
    EXPECT_EQ(problem.input_objection("1 1\n1\n"),
              "line 1: expected the side of the yard N (an integer from 2 to 200), found \"1\"");
    EXPECT_EQ(problem.input_objection("3 3\n"),
              "line 1: expected the number of colours K (an integer from 1 to 2), found \"3\"");
    EXPECT_EQ(problem.input_objection("2 1\n1 1\n1 2\n"),
              "line 3: expected a tile's colour (an integer from 1 to 1), found \"2\"");
    EXPECT_EQ(problem.input_objection("2 1\n1\n1 1\n"),
              "line 2: expected a space, found a line break");
}

TEST(Tiles, IsDrawable) {
    problem.expect_drawable(tiles_model, draw);
}

// Replays the strokes by the rules of the statement.
void expect_best_strokes(const Input& input, int colour) {
    SCOPED_TRACE(write_input(input) + "colour " + std::to_string(colour));
    const int side = input.side();
    const std::vector<Stroke> strokes = strokes_for(input, colour);
    Grid colours = input.rows;
    Grid coats(side, std::vector<int>(side));
    for (const Stroke stroke : strokes) {
        int same = 0;
        for (int along = 0; along < side; ++along) {
            int& tile = colours[stroke.row(along)][stroke.column(along)];
            if (tile == colour) ++same;
            tile = colour;
            coats[stroke.row(along)][stroke.column(along)] = 1;
        }
        ASSERT_GE(same, 2);
    }
    const bool done = coats == Grid(side, std::vector<int>(side, 1));
    EXPECT_EQ(done ? std::ssize(strokes) : never,
              cost_of(input, colour, tallies_of(input)[colour]));
}

TEST(Tiles, DrawnStrokesAreLegalAndFewest) {
    const auto expect_for_each_colour = [](const Input& input) {
        for (int colour = 1; colour <= input.colours; ++colour) expect_best_strokes(input, colour);
    };
    expect_for_each_colour(rare_colour);
    for_all_tiny_yards(expect_for_each_colour);
    problem.for_random_inputs(300, 55, expect_for_each_colour);
}

TEST(Tiles, PictureMarksTheFirstStrokeLeftOut) {
    const std::string svg = kit::picture_of(rare_colour, "6 4", false, check, draw);
    EXPECT_NE(svg.find("stroke 7 is needed"), std::string::npos);
    EXPECT_NE(svg.find(">!<", svg.find(">7) ")), std::string::npos);
}

TEST(Tiles, BusiestPictureIsUnderAMegabyte) {
    Input chequered{2, Grid(max_side)};
    for (int row = 0; row < max_side; ++row) {
        for (int column = 0; column < max_side; ++column)
            chequered.rows[row].push_back(1 + (row + column) % 2);
    }
    EXPECT_LT(kit::picture_of(chequered, "200 1", true, check, draw).size(), 1'000'000U);
}

}  // namespace
}  // namespace tiles
