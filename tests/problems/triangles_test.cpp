#include <array>
#include <map>
#include <set>

#include "problems/triangles/common/any_input.hpp"
#include "problems/triangles/common/check.hpp"
#include "problems/triangles/common/draw.hpp"
#include "tests/problems/harness.hpp"

int triangles_levels();
int triangles_model();
int triangles_reference();

namespace triangles {
namespace {

const harness::Problem<Input> problem{read_input, write_input, check, any_input};
const Input square{4, {{1, 3}}};
const Input hexagon{6, {{1, 3}, {3, 5}, {5, 1}}};

using Pieces = std::vector<std::array<int, 3>>;  // each with its vertices in ascending order
using Colouring = std::map<std::pair<int, int>, int>;

// Every way to cut the polygon low..high into triangles.
std::vector<Pieces> all_cuts(int low, int high) {
    if (high - low == 1) return {Pieces{}};
    std::vector<Pieces> cuts;
    for (int apex = low + 1; apex < high; ++apex) {
        for (const Pieces& left : all_cuts(low, apex)) {
            for (Pieces pieces : all_cuts(apex, high)) {
                pieces.insert(pieces.end(), left.begin(), left.end());
                pieces.push_back({low, apex, high});
                cuts.push_back(pieces);
            }
        }
    }
    return cuts;
}

template <typename Visit>
void for_all_triangulations(int most_vertices, Visit visit) {
    for (int vertices = min_vertices; vertices <= most_vertices; ++vertices) {
        for (const Pieces& pieces : all_cuts(1, vertices)) {
            Input input{vertices, {}};
            for (const auto& [a, b, c] : pieces) {
                if (c - a < vertices - 1) input.diagonals.push_back({a, c});
            }
            SCOPED_TRACE(write_input(input));
            visit(input, pieces);
            if (testing::Test::HasFailure()) return;
        }
    }
}

bool is_right(const Pieces& pieces, const std::string& output) {
    Colouring colours;
    std::istringstream stream(output);
    for (int u = 0, v = 0, colour = 0; stream >> u >> v >> colour;) {
        if (!colours.emplace(std::minmax(u, v), colour).second) return false;
    }
    const auto has_both = [&](const std::array<int, 3>& piece) {
        const auto [a, b, c] = piece;
        return std::set{colours[{a, b}], colours[{b, c}], colours[{a, c}]} == std::set{1, 2};
    };
    return std::ranges::all_of(pieces, has_both) && colours.size() == 2 * pieces.size() + 1;
}

std::string output_of(const std::vector<Segment>& segments, unsigned reds) {
    std::string output;
    for (const Segment segment : segments) {
        output += std::to_string(segment.from) + " " + std::to_string(segment.to);
        output += reds % 2 == 0 ? " 1\n" : " 2\n";
        reds /= 2;
    }
    return output;
}

TEST(Triangles, IsSound) {
    problem.expect_sound(triangles_model);
}

TEST(Triangles, ModelPrintsTheAnswersOfTheSource) {
    EXPECT_EQ(problem.solve(triangles_model, square), "3 4 1\n2 3 2\n1 2 1\n1 3 2\n1 4 1\n");
    EXPECT_EQ(problem.solve(triangles_model, hexagon),
              "5 6 1\n4 5 2\n3 4 1\n3 5 2\n2 3 1\n1 2 2\n1 3 1\n1 5 2\n1 6 1\n");
}

TEST(Triangles, ModelAndSearchColourEverySmallTriangulation) {
    for_all_triangulations(9, [](const Input& input, const Pieces& pieces) {
        EXPECT_EQ(problem.input_objection(write_input(input)), "");
        for (const auto solution : {triangles_model, triangles_levels, triangles_reference}) {
            const std::string output = problem.solve(solution, input);
            EXPECT_TRUE(is_right(pieces, output)) << output;
            EXPECT_EQ(problem.objection(input, output), "");
        }
    });
}

TEST(Triangles, CheckerAcceptsOtherRightAnswers) {
    problem.for_random_inputs(303, kit::Random::full_scale, [](const Input& input) {
        SCOPED_TRACE(write_input(input));
        EXPECT_EQ(problem.objection(input, problem.solve(triangles_levels, input)), "");
        if (input.vertices > 11) return;
        EXPECT_EQ(problem.objection(input, problem.solve(triangles_reference, input)), "");
    });
}

TEST(Triangles, CheckerAcceptsExactlyTheRightColourings) {
    for_all_triangulations(6, [](const Input& input, const Pieces& pieces) {
        const std::vector<Segment> segments = segments_of(input);
        for (unsigned reds = 0; reds < 1U << segments.size(); ++reds) {
            const std::string output = output_of(segments, reds);
            ASSERT_EQ(problem.objection(input, output).empty(), is_right(pieces, output)) << output;
        }
    });
}

TEST(Triangles, CheckerAcceptsOnlyTheDrawnSegments) {
    for_all_triangulations(5, [](const Input& input, const Pieces& pieces) {
        const int n = input.vertices;
        for (int line = 0; line < 2 * n - 3; ++line) {
            for (int ends = 0; ends < n * n; ++ends) {
                std::vector<Segment> segments = segments_of(input);
                segments[line] = {ends / n + 1, ends % n + 1};
                const std::string output = output_of(segments, (1U << (n - 3)) - 1);
                ASSERT_EQ(problem.objection(input, output).empty(), is_right(pieces, output))
                    << output;
            }
        }
    });
}

TEST(Triangles, CheckerSaysWhy) {
    EXPECT_EQ(problem.objection(hexagon, output_of(segments_of(hexagon), 0b111)),
              "triangle 1-3-5 is all red");
    EXPECT_EQ(problem.objection(square, "1 2 1 2 3 1 3 4 2 4 1 2 1 3 1"),
              "triangle 1-2-3 is all blue");
    EXPECT_EQ(problem.objection(square, "1 2 1 2 3 1 3 4 1 1 3 2"), "side 4-1 is not coloured");
    EXPECT_EQ(problem.objection(square, "1 3 1\n3 1 2"), "line 2: diagonal 3-1 is listed twice");
    EXPECT_EQ(problem.objection(square, "2 4 1"),
              "line 1: 2-4 is neither a side nor a given diagonal");
    EXPECT_EQ(problem.objection(square, "1 2 0"),
              "line 1: expected a colour (an integer from 1 to 2), found \"0\"");
}

TEST(Triangles, ValidatorAcceptsExactlyTheTriangulations) {
    int valid = 0;
    for (int ends = 0; ends < 5 * 5 * 5 * 5; ++ends) {
        const Input input{5,
                          {{ends % 5 + 1, ends / 5 % 5 + 1}, {ends / 25 % 5 + 1, ends / 125 + 1}}};
        if (problem.input_objection(write_input(input)).empty()) ++valid;
    }
    // Two orders of the diagonals, and two orders of the ends of each.
    EXPECT_EQ(valid, static_cast<int>(all_cuts(1, 5).size()) * 2 * 2 * 2);
}

TEST(Triangles, ValidatorSaysWhy) {
    EXPECT_EQ(problem.input_objection("5\n1 3\n4 2\n"),
              "line 3: expected a diagonal that crosses no other, found 4-2, which crosses 1-3");
    EXPECT_EQ(problem.input_objection("5\n1 3\n3 1\n"),
              "line 3: expected a new diagonal, found 3-1, which repeats 1-3");
    EXPECT_EQ(problem.input_objection("4\n4 1\n"),
              "line 2: expected a diagonal, found the side 4-1");
    EXPECT_EQ(problem.input_objection("4\n2 2\n"),
              "line 2: expected a diagonal, found vertex 2 joined to itself");
    EXPECT_EQ(problem.input_objection("4\n2 5\n"),
              "line 2: expected a vertex (an integer from 1 to 4), found \"5\"");
}

TEST(Triangles, IsDrawable) {
    problem.expect_drawable(triangles_model, draw);
}

std::vector<long long> place_of_fault(const Input& input, std::string_view output) {
    return kit::find_fault(input, output, check).value_or(kit::Fault{}).where;
}

TEST(Triangles, PictureMarksTheFaultyPiece) {
    const std::map<std::string, std::vector<long long>> places{
        {"1 2 1 2 3 1 3 4 2 4 1 2 1 3 1", {1, 2, 3}},
        {"1 2 1 2 3 1 3 4 1 1 3 2", {1, 4}},
        {"1 3 1 3 1 2", {1, 3}},
        {"4 2 1", {2, 4}},
        {"2 2 1", {2, 2}},
        {"1 2 0", {1, 2}}};
    for (const auto& [output, place] : places) {
        EXPECT_EQ(place_of_fault(square, output), place) << output;
        EXPECT_NE(kit::picture_of(square, output, false, check, draw).find(">!<"),
                  std::string::npos);
    }
}

}  // namespace
}  // namespace triangles
