#include <map>

#include "problems/chessboard/common/any_input.hpp"
#include "problems/chessboard/common/check.hpp"
#include "problems/chessboard/common/draw.hpp"
#include "tests/problems/harness.hpp"

int chessboard_backwards();
int chessboard_model();
int chessboard_reference();

namespace chessboard {
namespace {

const harness::Problem<Input> problem{read_input, write_input, check, any_input};

// Bit i of `black` is cell i, counting by rows.
Input board_of(int height, int width, unsigned black) {
    Input input{std::vector<std::string>(height)};
    for (int cell = 0; cell < height * width; ++cell) {
        input.rows[cell / width] += "WB"[black >> cell & 1];
    }
    return input;
}

template <typename Visit>
void for_all_boards(int max_cells, Visit visit) {
    for (int height = 1; height <= max_cells; ++height) {
        for (int width = 1; height * width <= max_cells; ++width) {
            for (unsigned black = 0; black < 1U << height * width; ++black) {
                if (testing::Test::HasFailure()) return;
                visit(board_of(height, width, black), black);
            }
        }
    }
}

bool is_proper(const Input& board) {
    for (int i = 0; i < board.height(); ++i) {
        for (int j = 0; j < board.width(); ++j) {
            if (i > 0 && board.rows[i][j] == board.rows[i - 1][j]) return false;
            if (j > 0 && board.rows[i][j] == board.rows[i][j - 1]) return false;
        }
    }
    return true;
}

std::string output_of(unsigned cells, int width) {
    std::string output = std::to_string(std::popcount(cells)) + "\n";
    for (int cell = 0; cells >> cell != 0; ++cell) {
        if ((cells >> cell & 1) == 0) continue;
        output += std::to_string(cell / width + 1) + " " + std::to_string(cell % width + 1) + "\n";
    }
    return output;
}

void expect_agreement(const Input& input) {
    SCOPED_TRACE(write_input(input));
    const std::string searched = problem.solve(chessboard_reference, input);
    const std::string answer = problem.solve(chessboard_model, input);
    EXPECT_EQ(std::stoi(answer), std::stoi(searched));
    EXPECT_EQ(problem.objection(input, answer), "");
    EXPECT_EQ(problem.objection(input, searched), "");
}

TEST(Chessboard, IsSound) {
    problem.expect_sound(chessboard_model);
}

TEST(Chessboard, ModelMatchesSearchOnEverySmallBoard) {
    for_all_boards(9, [](const Input& input, unsigned) { expect_agreement(input); });
}

TEST(Chessboard, ModelMatchesSearchOnRandomBoards) {
    problem.for_random_inputs(300, 40, [](const Input& input) {
        if (input.height() * input.width() <= 16) expect_agreement(input);
    });
}

TEST(Chessboard, ModelBreaksTheSampleTieAsTheSourceDoes) {
    EXPECT_EQ(problem.solve(chessboard_model, board_of(4, 4, 0xFFFF)),
              "8\n1 1\n1 3\n2 2\n2 4\n3 1\n3 3\n4 2\n4 4\n");
}

TEST(Chessboard, CheckerAcceptsOtherRightAnswers) {
    problem.for_random_inputs(200, 70, [](const Input& input) {
        EXPECT_EQ(problem.objection(input, problem.solve(chessboard_backwards, input)), "")
            << write_input(input);
    });
}

TEST(Chessboard, CheckerAcceptsExactlyTheSmallestSets) {
    for_all_boards(6, [](const Input& input, unsigned black) {
        const unsigned sets = 1U << input.height() * input.width();
        std::map<int, std::vector<unsigned>> working;  // by size
        std::vector<unsigned> accepted;
        for (unsigned cells = 0; cells < sets; ++cells) {
            if (is_proper(board_of(input.height(), input.width(), black ^ cells))) {
                working[std::popcount(cells)].push_back(cells);
            }
            if (problem.objection(input, output_of(cells, input.width())).empty()) {
                accepted.push_back(cells);
            }
        }
        ASSERT_FALSE(working.empty());
        EXPECT_EQ(accepted, working.begin()->second) << write_input(input);
    });
}

TEST(Chessboard, CheckerSaysWhy) {
    const Input row{{"WWW"}};
    EXPECT_EQ(problem.objection(row, "1 1 1"),
              "after repainting, the neighbours (1, 2) and (1, 3) are both white");
    EXPECT_EQ(problem.objection({{"B", "B"}}, "0"),
              "after repainting, the neighbours (1, 1) and (2, 1) are both black");
    EXPECT_EQ(problem.objection(row, "2 1 1 1 3"),
              "too many cells are repainted: 2, while the other colouring takes 1");
    EXPECT_EQ(problem.objection(row, "2\n1 2\n1 2"), "line 3: cell (1, 2) is listed twice");
    EXPECT_EQ(problem.objection(row, "1\n2 1"),
              "line 2: expected a cell's row (an integer from 1 to 1), found \"2\"");
}

TEST(Chessboard, ValidatorSaysWhy) {
    EXPECT_EQ(problem.input_objection("1 101\n"),
              "line 1: expected the number of columns M (an integer from 1 to 100), found \"101\"");
    const std::string row = "expected a row of the board (Latin letters out of WB, 2 in all), ";
    EXPECT_EQ(problem.input_objection("2 2\nWB\nB\n"), "line 3: " + row + "found \"B\"");
    EXPECT_EQ(problem.input_objection("1 2\nWX\n"), "line 2: " + row + "found \"WX\"");
    EXPECT_EQ(problem.input_objection("2 2\nWB\n"), "line 3: " + row + "found the end of the text");
}

TEST(Chessboard, IsDrawable) {
    problem.expect_drawable(chessboard_model, draw);
}

std::vector<long long> place_of_fault(const Input& input, std::string_view output) {
    return kit::find_fault(input, output, check).value_or(kit::Fault{}).where;
}

TEST(Chessboard, PictureMarksTheFaultyCells) {
    const Input row{{"WWW"}};
    EXPECT_EQ(place_of_fault(row, "1 1 1"), (std::vector<long long>{0, 1, 0, 2}));
    EXPECT_EQ(place_of_fault(row, "2 1 2 1 2"), (std::vector<long long>{0, 1, 0, 1}));
    for (const char* output : {"1 1 1", "2 1 2 1 2", "2 1 1 1 3", ""}) {
        EXPECT_NE(kit::picture_of(row, output, false, check, draw).find(">!<"), std::string::npos);
    }
    EXPECT_EQ(kit::picture_of(row, "1 1 2", false, check, draw).find(">!<"), std::string::npos);
}

TEST(Chessboard, BusiestPictureIsUnderAMegabyte) {
    kit::Random random(0);
    std::string output = std::to_string(max_side * max_side);
    for (int cell = 0; cell < max_side * max_side; ++cell) {
        output +=
            " " + std::to_string(cell / max_side + 1) + " " + std::to_string(cell % max_side + 1);
    }
    const Input proper = spoilt_board(random, max_side, max_side, 0);
    EXPECT_LT(kit::picture_of(proper, output, true, check, draw).size(), 1'000'000U);
}

}  // namespace
}  // namespace chessboard
