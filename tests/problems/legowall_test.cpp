#include <filesystem>
#include <fstream>
#include <map>

#include "problems/legowall/common/any_input.hpp"
#include "problems/legowall/common/check.hpp"
#include "problems/legowall/common/draw.hpp"
#include "tests/problems/harness.hpp"
#include "tests/problems/legowall_mutants.hpp"

int legowall_model();
int legowall_reference();

namespace legowall {
namespace {

const harness::Problem<Input> problem{read_input, write_input, check, any_input};

template <typename Visit>
void for_inputs_up_to(long long area, Visit visit) {
    for (long long b = 0; 2 * b <= area; ++b) {
        for (long long a = b == 0 ? 1 : 0; a + 2 * b <= area; ++a) visit(Input{a, b});
    }
}

void expect_model_matches_bricklaying(const Input& input) {
    const std::string laid = problem.solve(legowall_reference, input);
    EXPECT_EQ(problem.solve(legowall_model, input), laid) << write_input(input);
    EXPECT_EQ(problem.objection(input, laid), "") << write_input(input);
}

// Every subset of the rectangles of this area, as an output.
std::vector<std::string> lists_of_rectangles(long long area) {
    std::vector<std::string> lists{""};
    for (long long width = 1; width <= area; ++width) {
        if (area % width != 0) continue;
        const std::string line = std::to_string(width) + " " + std::to_string(area / width) + "\n";
        for (std::size_t i = lists.size(); i-- > 0;) lists.push_back(lists[i] + line);
    }
    for (std::string& list : lists) {
        list.insert(0, std::to_string(std::ranges::count(list, '\n')) + "\n");
    }
    return lists;
}

std::string subtask_objection(const Input& input, int subtask) {
    try {
        check_subtask(input, subtask);
        return "";
    } catch (const kit::Fault& fault) {
        return fault.reason.en;
    }
}

// The stored tests, by name; generated ones are left out.
std::map<std::string, Input> secret_tests(const std::string& group) {
    const auto here = std::filesystem::path(__FILE__).parent_path();
    std::map<std::string, Input> tests;
    for (const auto& file : std::filesystem::directory_iterator(
             here / "../../problems/legowall/data/secret" / group)) {
        if (file.path().extension() != ".in") continue;
        Input& input = tests[file.path().stem().string()];
        std::ifstream(file.path()) >> input.short_bricks >> input.long_bricks;
    }
    return tests;
}

void expect_kills(const std::string& group, const std::vector<Variant>& variants) {
    const auto tests = secret_tests(group);
    for (const Variant& variant : variants) {
        const auto kills = [&](const auto& test) {
            return variant.widths(test.second) != Variant{}.widths(test.second);
        };
        EXPECT_TRUE(std::ranges::any_of(tests, kills)) << variant.name << " passes " << group;
    }
}

TEST(Legowall, UnchangedAndHarmlessVariantsAreRight) {
    for_inputs_up_to(100, [](const Input& input) {
        std::vector<long long> widths;
        for (const Wall wall : possible_walls(input)) widths.push_back(wall.width);
        EXPECT_EQ(Variant{}.widths(input), widths) << write_input(input);
        for (const Variant& variant : harmless_mutants) {
            EXPECT_EQ(variant.widths(input), widths) << variant.name;
        }
    });
}

TEST(Legowall, SubtasksKillEveryMutantThatTheyCan) {
    expect_kills("subtask1", one_kind_mutants);
    expect_kills("subtask3", mutants);
    expect_kills("subtask4", mutants);
}

TEST(Legowall, LargestIsTheFirstTestPast32Bits) {
    const auto tests = secret_tests("subtask4");
    const auto first = std::ranges::find_if(
        tests, [](const auto& test) { return test.second.area() >= 1LL << 31; });
    ASSERT_NE(first, tests.end());
    EXPECT_EQ(first->first, "02-largest");
}

TEST(Legowall, IsSound) {
    problem.expect_sound(legowall_model);
}

TEST(Legowall, ModelMatchesBricklayingOnEverySmallInput) {
    for_inputs_up_to(25, expect_model_matches_bricklaying);
}

TEST(Legowall, ModelMatchesBricklayingOnRandomInputs) {
    int compared = 0;
    problem.for_random_inputs(300, 45, [&](const Input& input) {
        const bool few_ways = input.short_bricks <= 2 || input.long_bricks <= 2;
        if (input.area() > (few_ways ? 60 : 26)) return;
        expect_model_matches_bricklaying(input);
        ++compared;
    });
    EXPECT_GT(compared, 200);
}

TEST(Legowall, HighlyCompositeAreaPast32Bits) {
    const Input input{205403200, 1000000000};
    const std::string answer = problem.solve(legowall_model, input);
    EXPECT_TRUE(answer.starts_with("1673\n"));
    EXPECT_EQ(problem.objection(input, answer), "");
}

TEST(Legowall, CheckerAcceptsExactlyTheWallsThatCanBeLaid) {
    for_inputs_up_to(20, [](const Input& input) {
        const std::string laid = problem.solve(legowall_reference, input);
        for (const std::string& output : lists_of_rectangles(input.area())) {
            EXPECT_EQ(problem.objection(input, output).empty(), output == laid)
                << write_input(input) << output;
        }
    });
}

TEST(Legowall, CheckerSaysWhy) {
    EXPECT_EQ(problem.objection({6, 3}, "2 2 6 4 3"), "the 3×4 wall is missing");
    EXPECT_EQ(problem.objection({6, 3}, "2 2 6 2 6"), "the 2×6 wall is listed twice");
    EXPECT_EQ(problem.objection({6, 3}, "2 3 4 2 6"),
              "widths must rise, but the 2×6 wall comes after the 3×4 wall");
    EXPECT_EQ(problem.objection({6, 3}, "1 1 12"), "a 1×12 wall is too narrow for a long brick");
    EXPECT_EQ(problem.objection({4, 0}, "1 2 2"), "a 2×2 wall falls apart without long bricks");
    EXPECT_EQ(problem.objection({9, 3}, "1 5 3"), "a 5×3 wall needs at least 4 long bricks");
    EXPECT_EQ(problem.objection({1, 4}, "1 3 3"), "a 3×3 wall needs at least 3 short bricks");
    EXPECT_EQ(problem.objection({0, 4}, "1 4 2"), "a 4×2 wall needs at least 2 short bricks");
    EXPECT_EQ(problem.objection({6, 3}, "1 3000000000 3000000000"),
              "a 3000000000×3000000000 wall has area 9000000000000000000, but the bricks cover 12");
}

TEST(Legowall, ValidatorSaysWhy) {
    EXPECT_EQ(problem.input_objection("0 1000000000\n"), "");
    EXPECT_EQ(problem.input_objection("0 0\n"),
              "line 1: there must be at least one brick, but A = B = 0");
    EXPECT_EQ(problem.input_objection("1 1000000001\n"),
              "line 1: expected the number of long bricks B (an integer from 0 to 1000000000), "
              "found \"1000000001\"");
    EXPECT_EQ(subtask_objection({6, 3}, 1), "subtask 1 needs A = 0 or B = 0");
    EXPECT_EQ(subtask_objection({6, 3}, 2), "subtask 2 needs B = 1, found 3");
    EXPECT_EQ(subtask_objection({1001, 3}, 3), "subtask 3 needs A from 1 to 1000, found 1001");
    EXPECT_EQ(subtask_objection({6, 3}, 5), "there is no subtask 5");
}

TEST(Legowall, SubtasksHaveTheirBounds) {
    const std::vector<std::pair<Input, std::string>> cases{
        {{1, 0}, "1"},        {{0, 1000}, "1"}, {{1001, 0}, ""},  {{0, 1001}, ""},
        {{1, 1}, "2"},        {{1000, 1}, "2"}, {{1001, 1}, ""},  {{1, 2}, "34"},
        {{1000, 1000}, "34"}, {{1001, 2}, "4"}, {{1, 1001}, "4"}, {{max_bricks, max_bricks}, "4"}};
    for (const auto& [input, expected] : cases) {
        std::string subtasks;
        for (int subtask = 1; subtask <= 4; ++subtask) {
            if (subtask_objection(input, subtask).empty()) subtasks += std::to_string(subtask);
        }
        EXPECT_EQ(subtasks, expected) << write_input(input);
    }
}

TEST(Legowall, RandomInputsOftenHitTheEdges) {
    std::map<std::string, int> hits;
    problem.for_random_inputs(2020, kit::Random::full_scale, [&](const Input& input) {
        const auto [a, b] = input;
        ASSERT_EQ(problem.input_objection(write_input(input)), "");
        hits["A = 0"] += a == 0;
        hits["B = 0"] += b == 0;
        hits["B = 1"] += b == 1;
        hits["just enough long bricks"] += b > 100 && input.area() % (b + 1) == 0;
        hits["just enough short bricks"] += a > 100 && b > 0 && b % a == 0;
        hits["past 32 bits"] += input.area() >= 1LL << 31;
        hits["at a limit"] += a == max_bricks || b == max_bricks;
    });
    for (const auto& [edge, count] : hits) EXPECT_GE(count, 20) << edge;
}

TEST(Legowall, IsDrawable) {
    problem.expect_drawable(legowall_model, draw);
}

std::vector<long long> place_of_fault(const Input& input, std::string_view output) {
    return kit::find_fault(input, output, check).value_or(kit::Fault{}).where;
}

void expect_laid_soundly(const Input& input, Wall wall) {
    SCOPED_TRACE(write_input(input) + wall.name());
    Input used;
    std::vector<bool> joined(wall.width - 1);
    for (long long level = 0; level < wall.height; ++level) {
        const Row row = lay_row(input, wall, level);
        for (long long column = 0; column < wall.width; ++column) {
            used.short_bricks += !row.is_long(column);
            if (!row.joins_to_next(column)) continue;
            ASSERT_LT(column + 1, wall.width);
            ++used.long_bricks;
            joined[column] = true;
        }
    }
    EXPECT_EQ(write_input(used), write_input(input));
    EXPECT_EQ(std::ranges::count(joined, false), 0);
}

TEST(Legowall, EveryWallDrawnUsesExactlyTheBricksAndHoldsTogether) {
    for_inputs_up_to(90, [](const Input& input) {
        for (const Wall wall : possible_walls(input)) expect_laid_soundly(input, wall);
    });
}

TEST(Legowall, CheckerSaysWhere) {
    using Where = std::vector<long long>;
    EXPECT_EQ(place_of_fault({6, 3}, "2 2 6 4 3"), (Where{1, 3}));
    EXPECT_EQ(place_of_fault({6, 3}, "2 2 6 6 2"), Where{1});
    EXPECT_EQ(place_of_fault({6, 3}, "3 2 6 4 3 3 4"), Where{2});
}

TEST(Legowall, AbridgedListShowsTheMissingWall) {
    const Input input{205403200, 1000000000};
    std::string output = "1672";
    for (const Wall wall : possible_walls(input)) {
        if (wall.width == 22464) continue;
        output += " " + std::to_string(wall.width) + " " + std::to_string(wall.height);
    }
    const std::string svg = kit::picture_of(input, output, false, check, draw);
    for (const char* label : {">694 more<", ">22464×98175<", ">missing<", ">970 more<"}) {
        EXPECT_NE(svg.find(label), std::string::npos) << label;
    }
}

}  // namespace
}  // namespace legowall
