#include <set>

#include "problems/netgame/common/any_input.hpp"
#include "problems/netgame/common/check.hpp"
#include "problems/netgame/common/draw.hpp"
#include "tests/problems/harness.hpp"

int netgame_model();
int netgame_reference();
int netgame_textbook();

namespace netgame {
namespace {

const harness::Problem<Input> problem{read_input, write_input, check, any_input};

// The reference keeps a byte for every set of ropes.
constexpr int max_ropes_to_search = 20;

Input patch(int width, int height) {
    Input input;
    add_patch(input, {0, 0}, width, height);
    return input;
}

Input without(Input input, int rope) {
    input.ropes.erase(input.ropes.begin() + rope);
    return input;
}

int count_cells(const Input& input) {
    return std::popcount(Game(input).start());
}

// Both name the first winning rope, so their outputs are equal.
void expect_model_matches_reference(const Input& input) {
    const std::string searched = problem.solve(netgame_reference, input);
    EXPECT_EQ(problem.solve(netgame_model, input), searched) << write_input(input);
    EXPECT_EQ(problem.objection(input, searched), "") << write_input(input);
}

// The textbook names the last winning rope, so it gets the ropes backwards.
void expect_model_matches_textbook(const Input& input) {
    const Input backwards{{input.ropes.rbegin(), input.ropes.rend()}};
    std::string expected = problem.solve(netgame_textbook, backwards);
    if (expected != "2\n") {
        const int rope = std::ssize(input.ropes) + 1 - std::stoi(expected.substr(2));
        expected = "1\n" + std::to_string(rope) + "\n";
    }
    EXPECT_EQ(problem.solve(netgame_model, input), expected) << write_input(input);
    EXPECT_EQ(problem.objection(input, expected), "") << write_input(input);
}

TEST(Netgame, IsSound) {
    problem.expect_sound(netgame_model);
}

TEST(Netgame, ModelMatchesRopeSearchOnEveryPartOfASmallNet) {
    for (const Input& full : {patch(2, 2), patch(1, 3)}) {
        for (unsigned kept = 1; kept < 1U << full.ropes.size() && !HasFailure(); ++kept) {
            Input input;
            for (int i = 0; i < std::ssize(full.ropes); ++i) {
                if ((kept >> i & 1) != 0) input.ropes.push_back(full.ropes[i]);
            }
            expect_model_matches_reference(input);
        }
    }
}

TEST(Netgame, ModelMatchesRopeSearchOnEverySetOfCellsInThreeByThree) {
    for (unsigned cells = 1; cells < 1U << 9 && !HasFailure(); ++cells) {
        Input input;
        for (int i = 0; i < 9; ++i) {
            if ((cells >> i & 1) != 0) add_ropes(input, sides_of({i % 3, i / 3}));
        }
        expect_model_matches_reference(input);
    }
}

TEST(Netgame, ModelMatchesRopeSearchOnRandomNets) {
    problem.for_random_inputs(500, 25, [](const Input& input) {
        if (input.ropes.size() <= max_ropes_to_search) expect_model_matches_reference(input);
    });
}

TEST(Netgame, ModelMatchesTextbookOnLargeNets) {
    expect_model_matches_textbook(patch(4, 5));
    kit::Random random(1);
    for (int attempt = 0; attempt < 60 && !HasFailure(); ++attempt) {
        Input input = attempt % 2 == 0 ? patch(5, 4) : patch(3, 6);
        for (int torn = 0; torn < 3; ++torn) {
            input = without(input, random.between(0, std::ssize(input.ropes) - 1));
        }
        disguise(input, random);
        expect_model_matches_textbook(input);
    }
}

TEST(Netgame, CheckerAcceptsExactlyTheWinningCuts) {
    problem.for_random_inputs(150, 25, [](const Input& input) {
        if (input.ropes.size() > max_ropes_to_search) return;
        SCOPED_TRACE(write_input(input));
        bool can_win = false;
        for (int rope = 0; rope < std::ssize(input.ropes); ++rope) {
            const Input rest = without(input, rope);
            const bool wins = count_cells(rest) < count_cells(input) &&
                              problem.solve(netgame_reference, rest) == "2\n";
            EXPECT_EQ(problem.objection(input, "1 " + std::to_string(rope + 1)).empty(), wins)
                << "rope " << rope + 1;
            can_win = can_win || wins;
        }
        EXPECT_EQ(problem.objection(input, "2").empty(), !can_win);
    });
}

TEST(Netgame, CheckerSaysWhy) {
    Input domino = patch(2, 1);  // rope 3 is the shared one
    add_patch(domino, {5, 5}, 1, 0);
    EXPECT_EQ(problem.objection(domino, "1 3"), "");
    EXPECT_EQ(problem.objection(domino, "2"), "Petya wins, for example by cutting rope 3");
    EXPECT_EQ(problem.objection(domino, "1 1"),
              "cutting rope 1 loses: Vasya then cuts rope 3 and wins");
    EXPECT_EQ(problem.objection(domino, "1 8"),
              "rope 8 cannot be cut: it is not a side of a whole cell");
    EXPECT_EQ(
        problem.objection(domino, "1 9"),
        "line 1: expected the number of the rope to cut (an integer from 1 to 8), found \"9\"");
    EXPECT_EQ(problem.objection(patch(1, 1), "1\n2 3"),
              "line 2: expected the end of the text, found \"3\"");
    EXPECT_EQ(problem.objection(patch(2, 2), "1 1"), "Vasya wins: Petya has no winning cut");
    EXPECT_EQ(problem.objection(patch(1, 0), "1 1"),
              "Vasya wins: the net has no whole cell, so Petya cannot move");
}

TEST(Netgame, ValidatorSaysWhy) {
    for (const std::string rope : {"0 0 1 1", "0 0 2 0", "3 3 3 3"}) {
        EXPECT_EQ(
            problem.input_objection("2\n5 5 5 6\n" + rope + "\n"),
            "line 3: expected a rope of length 1 parallel to an axis, found \"" + rope + "\"");
    }
    for (const std::string rope : {"0 0 0 1", "0 1 0 0"}) {
        EXPECT_EQ(problem.input_objection("3\n5 5 5 6\n0 0 0 1\n" + rope + "\n"),
                  "line 4: expected a new rope, found \"" + rope + "\", which repeats rope 2");
    }
    EXPECT_EQ(problem.input_objection("1\n50 0 51 0\n"),
              "line 2: expected the coordinate x2 (an integer from 0 to 50), found \"51\"");
}

TEST(Netgame, FirstSubtaskEndsAtThirteenRopes) {
    Input input = patch(4, 1);
    EXPECT_NO_THROW(check_subtask(input, 1));
    add_patch(input, {9, 9}, 1, 0);
    EXPECT_THROW(check_subtask(input, 1), kit::Fault);
    EXPECT_NO_THROW(check_subtask(input, 2));
}

TEST(Netgame, RandomInputsReachTheExtremes) {
    std::set<int> cell_counts;
    std::set<int> rope_counts;
    std::set<int> coordinates;
    problem.for_random_inputs(300, kit::Random::full_scale, [&](const Input& input) {
        cell_counts.insert(count_cells(input));
        rope_counts.insert(std::ssize(input.ropes));
        for (const Rope& rope : input.ropes) coordinates.insert({rope.from.x, rope.to.y});
    });
    EXPECT_TRUE(cell_counts.contains(0) && cell_counts.contains(20));
    EXPECT_TRUE(rope_counts.contains(1) && rope_counts.contains(max_ropes));
    EXPECT_TRUE(coordinates.contains(0) && coordinates.contains(max_coordinate));
}

TEST(Netgame, IsDrawable) {
    problem.expect_drawable(netgame_model, draw);
}

std::vector<long long> place_of_fault(const Input& input, std::string_view output) {
    return kit::find_fault(input, output, check).value_or(kit::Fault{}).where;
}

TEST(Netgame, CheckerSaysWhere) {
    using Where = std::vector<long long>;
    Input domino = patch(2, 1);
    add_patch(domino, {5, 5}, 1, 0);
    EXPECT_EQ(place_of_fault(domino, "2"), Where{3});
    EXPECT_EQ(place_of_fault(domino, "1 1"), (Where{1, 3}));
    EXPECT_EQ(place_of_fault(domino, "1 8"), Where{8});
}

TEST(Netgame, PictureShowsVasyasReplyToALosingCut) {
    const std::string svg = kit::picture_of(patch(2, 1), "1 1", false, check, draw);
    for (const char* label : {">Petya cuts rope 1<", ">Vasya replies with rope 3<", ">!<"}) {
        EXPECT_NE(svg.find(label), std::string::npos) << label;
    }
}

TEST(Netgame, ScatteredNetIsDrawnCompactly) {
    Input input = patch(1, 1);
    add_patch(input, {49, 49}, 1, 1);
    const picture::Grid grid(input);
    EXPECT_EQ(grid.width(), 3 * grid.step());
    EXPECT_TRUE(grid.skips_lines());
    EXPECT_FALSE(picture::Grid(patch(4, 5)).skips_lines());
}

}  // namespace
}  // namespace netgame
