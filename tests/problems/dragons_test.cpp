#include <set>

#include "problems/dragons/common/any_input.hpp"
#include "problems/dragons/common/check.hpp"
#include "problems/dragons/common/draw.hpp"
#include "tests/problems/harness.hpp"

int dragons_model();
int dragons_reference();

namespace dragons {
namespace {

const harness::Problem<Input> problem{read_input, write_input, check, any_input};

std::multiset<std::string> lines_of(const std::string& text) {
    std::multiset<std::string> lines;
    std::istringstream stream(text);
    for (std::string line; std::getline(stream, line);) lines.insert(line);
    return lines;
}

TEST(Dragons, IsSound) {
    problem.expect_sound(dragons_model);
}

TEST(Dragons, ModelMatchesGameSearchOnEveryInput) {
    for (int n = 0; n <= max_dragons; ++n) {
        for (int m = 0; m <= max_dragons; ++m) {
            const std::string searched = problem.solve(dragons_reference, {n, m});
            ASSERT_EQ(lines_of(problem.solve(dragons_model, {n, m})), lines_of(searched))
                << n << ' ' << m;
            ASSERT_EQ(problem.objection({n, m}, searched), "");
        }
    }
}

TEST(Dragons, CheckerAcceptsExactlyTheWinningSets) {
    const std::vector<std::string> moves{"2 1", "2 2", "3 1", "3 2", "3 3"};
    std::vector<std::string> outputs{"2\n"};
    for (unsigned subset = 0; subset < 32; ++subset) {
        std::string output = "1\n" + std::to_string(std::popcount(subset)) + "\n";
        for (int i = 0; i < 5; ++i) output += (subset >> i & 1) != 0 ? moves[i] + "\n" : "";
        outputs.push_back(output);
    }
    for (int flock = 0; flock < 16; ++flock) {
        const Input input{flock / 4, flock % 4};
        const auto right = lines_of(problem.solve(dragons_reference, input));
        for (const std::string& output : outputs) {
            EXPECT_EQ(problem.objection(input, output).empty(), lines_of(output) == right)
                << write_input(input) << output;
        }
    }
}

TEST(Dragons, CheckerSaysWhy) {
    EXPECT_EQ(problem.objection({3, 2}, "1 1 2 2"), "the winning move \"3 2\" is missing");
    EXPECT_EQ(problem.objection({3, 2}, "1 2 2 2 2 2"), "move \"2 2\" is listed twice");
    EXPECT_EQ(problem.objection({0, 1}, "1 1 2 1"),
              "move \"2 1\" is impossible: no dragon has 2 heads");
    EXPECT_EQ(problem.objection({1, 1}, "1 1 3 3"),
              "move \"3 3\" loses: the opponent replies \"2 2\" and wins");
}

TEST(Dragons, IsDrawable) {
    problem.expect_drawable(dragons_model, draw);
}

std::vector<long long> place_of_fault(const Input& input, std::string_view output) {
    return kit::find_fault(input, output, check).value_or(kit::Fault{}).where;
}

TEST(Dragons, CheckerSaysWhichMove) {
    EXPECT_EQ(place_of_fault({3, 2}, "1 2 2 2 3 1"), std::vector<long long>{1});
    EXPECT_EQ(place_of_fault({3, 2}, "1 2 2 2 2 2"), std::vector<long long>{1});
    EXPECT_EQ(place_of_fault({0, 1}, "1 1 2 1"), std::vector<long long>{0});
    EXPECT_EQ(place_of_fault({0, 1}, "2"), (std::vector<long long>{3, 3}));
}

TEST(Dragons, PictureAddsAndMarksAMissingMove) {
    const std::string svg = kit::picture_of(Input{3, 2}, "1 1 2 2", false, check, draw);
    std::size_t at = 0;
    for (const char* words : {"Move \"2 2\"", "Move \"3 2\"", "not listed", ">!<"}) {
        at = svg.find(words, at);
        ASSERT_NE(at, std::string::npos) << words;
    }
}

}  // namespace
}  // namespace dragons
