#include <bitset>
#include <set>

#include "problems/copperfield/common/any_input.hpp"
#include "problems/copperfield/common/check.hpp"
#include "problems/copperfield/common/draw.hpp"
#include "tests/problems/harness.hpp"

int copperfield_diagonals();
int copperfield_model();
int copperfield_reference();

namespace copperfield {
namespace {

const harness::Problem<Input> problem{read_input, write_input, check, any_input};

constexpr int max_simulated_side = 16;
using Cells = std::bitset<max_simulated_side * max_simulated_side + 1>;

// The rules taken literally: all the possible fingers move one step at a time. The checker must
// agree not only on the verdict but on the first rule broken, which `complaint` quotes.
class Simulation {
public:
    explicit Simulation(int side) : side_(side) {
        for (int cell = 1; cell <= side * side; ++cell) {
            board_[cell] = true;
            right_edge_[cell] = cell % side == 0;
        }
        fingers_[1] = true;
    }

    void move(int moves) {
        script_ += (script_.empty() ? "" : "\n") + std::to_string(moves);
        ++round_;
        if ((fingers_ & ~beside(board_)).any()) complain("in round " + round() + " a finger on");
        if (!used_.insert(moves).second) complain(" and " + round() + " both ask for");
        for (int step = 0; step < moves; ++step) fingers_ = beside(fingers_) & board_;
    }

    void remove(int cell) {
        const std::string number = std::to_string(cell);
        script_ += " " + number;
        if (!board_[cell]) complain("round " + round() + " removes cell " + number + ",");
        if (fingers_[cell]) complain(round() + " the finger may be on cell " + number);
        board_[cell] = false;
    }

    bool failed() const { return !complaint_.empty(); }
    bool finished() const { return !failed() && board_.count() == 1; }
    bool strands_a_finger(int cell) const {
        return (fingers_ & ~beside(Cells(board_).reset(cell))).any();
    }
    std::vector<int> remaining_cells() const { return listed(board_); }
    std::vector<int> free_cells() const { return listed(board_ & ~fingers_); }

    void expect_checker_agrees() const {
        const std::string objection = problem.objection({side_}, script_);
        if (finished()) {
            EXPECT_EQ(objection, "") << side_ << '\n' << script_;
            return;
        }
        const std::string expected =
            failed() ? complaint_ : std::to_string(board_.count()) + " cells remain";
        EXPECT_NE(objection.find(expected), std::string::npos)
            << objection << " / " << expected << '\n'
            << side_ << '\n'
            << script_;
    }

private:
    Cells beside(const Cells& cells) const {
        return cells << side_ | cells >> side_ | (cells & ~right_edge_) << 1 |
               (cells >> 1 & ~right_edge_);
    }

    std::vector<int> listed(const Cells& cells) const {
        std::vector<int> list;
        for (int cell = 1; cell <= side_ * side_; ++cell) {
            if (cells[cell]) list.push_back(cell);
        }
        return list;
    }

    std::string round() const { return std::to_string(round_); }

    void complain(const std::string& complaint) {
        if (!failed()) complaint_ = complaint;
    }

    int side_;
    int round_ = 0;
    Cells board_;
    Cells right_edge_;
    Cells fingers_;
    std::set<int> used_;
    std::string script_;
    std::string complaint_;
};

bool works(int side, const std::string& script) {
    Simulation simulation(side);
    std::istringstream lines(script);
    for (std::string line; std::getline(lines, line);) {
        std::istringstream numbers(line);
        int moves = 0;
        numbers >> moves;
        simulation.move(moves);
        for (int cell = 0; numbers >> cell;) simulation.remove(cell);
    }
    return simulation.finished();
}

// Tries the next round with both parities, removing every single cell and every set of free cells,
// and goes on from each new legal position. Returns how many of the tricks tried were complete.
int compare_all_rounds(const Simulation& before, int least_moves,
                       std::set<std::pair<std::vector<int>, std::vector<int>>>& seen) {
    int complete = 0;
    for (const int moves : {least_moves, least_moves + 1}) {
        Simulation moved = before;
        moved.move(moves);
        for (const int cell : moved.remaining_cells()) {
            Simulation after = moved;
            after.remove(cell);
            after.expect_checker_agrees();
        }
        const std::vector<int> cells = moved.free_cells();
        for (unsigned subset = 1; subset < 1U << cells.size(); ++subset) {
            Simulation after = moved;
            for (std::size_t i = 0; i < cells.size(); ++i) {
                if ((subset >> i & 1) != 0) after.remove(cells[i]);
            }
            after.expect_checker_agrees();
            complete += after.finished();
            if (!after.failed() &&
                seen.emplace(after.remaining_cells(), after.free_cells()).second) {
                complete += compare_all_rounds(after, moves + 1, seen);
            }
        }
    }
    return complete;
}

// Mostly legal rounds with few moves, which carve the board into corridors and islands.
Simulation random_trick(int side, kit::Random& random) {
    Simulation simulation(side);
    std::vector<int> unused;
    for (int moves = 2 * side + 2 * side * side; moves >= 2 * side; --moves)
        unused.push_back(moves);
    while (!simulation.failed() && !simulation.finished()) {
        std::swap(unused.back(), unused[unused.size() - 1 - random.between(0, 2)]);
        simulation.move(unused.back());
        if (!random.chance(1)) unused.pop_back();
        std::vector<int> cells = simulation.free_cells();
        if (cells.empty() || random.chance(2))
            cells = {static_cast<int>(random.between(1, side * side))};
        random.shuffle(cells);
        std::stable_partition(cells.begin(), cells.end(),
                              [&](int cell) { return !simulation.strands_a_finger(cell); });
        simulation.remove(cells[0]);
        const auto count = random.between(1, static_cast<long long>(cells.size()));
        for (int i = 1; i < count; ++i) {
            if (!simulation.strands_a_finger(cells[i])) simulation.remove(cells[i]);
        }
    }
    return simulation;
}

TEST(Copperfield, IsSound) {
    problem.expect_sound(copperfield_model);
}

TEST(Copperfield, ModelIsAcceptedOnEveryInput) {
    for (int side = min_side; side <= max_side; ++side) {
        ASSERT_EQ(problem.objection({side}, problem.solve(copperfield_model, {side})), "") << side;
    }
}

TEST(Copperfield, ModelPrintsTheSample) {
    EXPECT_EQ(problem.solve(copperfield_model, {3}), "7 1 3 7 9\n9 2 4 6 8\n");
}

TEST(Copperfield, ModelSurvivesSimulatedFingers) {
    for (int side = min_side; side <= max_simulated_side; ++side) {
        EXPECT_TRUE(works(side, problem.solve(copperfield_model, {side}))) << side;
    }
}

TEST(Copperfield, OtherTricksWorkAndAreAccepted) {
    for (int side = min_side; side <= 7; ++side) {
        for (const harness::Solution solution : {copperfield_reference, copperfield_diagonals}) {
            const std::string script = problem.solve(solution, {side});
            EXPECT_TRUE(works(side, script)) << script;
            EXPECT_EQ(problem.objection({side}, script), "") << script;
        }
    }
}

TEST(Copperfield, CheckerFollowsThousandsOfRounds) {
    const std::string script = problem.solve(copperfield_diagonals, {max_side});
    EXPECT_GT(std::ranges::count(script, '\n'), 5000);
    EXPECT_EQ(problem.objection({max_side}, script), "");
}

TEST(Copperfield, CheckerMatchesSimulationInEveryPositionOfSmallBoards) {
    for (const int side : {2, 3}) {
        std::set<std::pair<std::vector<int>, std::vector<int>>> seen;
        EXPECT_GT(compare_all_rounds(Simulation(side), 2 * side, seen), 0);
    }
}

TEST(Copperfield, CheckerMatchesSimulationOnRandomTricks) {
    int complete = 0;
    kit::Random random(1);
    for (int attempt = 0; attempt < 4000 && !HasFailure(); ++attempt) {
        const Simulation simulation = random_trick(random.between(min_side, 9), random);
        simulation.expect_checker_agrees();
        complete += simulation.finished();
    }
    EXPECT_GT(complete, 100);
}

// Two rounds leave a winding corridor far longer than the third round's moves.
TEST(Copperfield, CheckerMatchesSimulationInALongCorridor) {
    constexpr int side = 11;
    Simulation carved(side);
    for (const int colour : {0, 1}) {
        carved.move(2 * side + 3 + 2 * colour);
        for (int row = 1; row < side; row += 2) {
            const int passage = row % 4 == 1 ? side - 1 : 0;
            for (int column = 0; column < side; ++column) {
                if (column == passage || (row + column) % 2 != colour) continue;
                carved.remove(row * side + column + 1);
            }
        }
    }
    for (const int moves : {2 * side, 2 * side + 1}) {
        Simulation moved = carved;
        moved.move(moves);
        ASSERT_FALSE(moved.failed());
        for (const int cell : moved.remaining_cells()) {
            Simulation after = moved;
            after.remove(cell);
            after.expect_checker_agrees();
        }
    }
}

TEST(Copperfield, CheckerHeedsLineBreaksButNotOtherSpacing) {
    EXPECT_EQ(problem.objection({3}, "\n 7  1 3\t7 9 \r\n\r\n9 2 4 6 8"), "");
    EXPECT_NE(problem.objection({3}, "7 1 3 7 9 9 2 4 6 8\n"), "");
    EXPECT_NE(problem.objection({3}, "7\n1 3 7 9\n9\n2 4 6 8\n"), "");
}

TEST(Copperfield, CheckerSaysWhy) {
    EXPECT_EQ(problem.objection({3}, "7 1 3 7 9\n9 5"),
              "after round 2 the finger may be on cell 5");
    EXPECT_EQ(problem.objection({3}, "7 1\n7 2"), "rounds 1 and 2 both ask for 7 moves");
    EXPECT_EQ(problem.objection({3}, "7 1\n8 1"), "round 2 removes cell 1, which is already gone");
    EXPECT_EQ(problem.objection({3}, "7 1\n8\n9 2"), "round 2 removes no cell");
    EXPECT_EQ(problem.objection({3}, "6 2 4\n7 1"),
              "in round 2 a finger on cell 1 cannot move: no neighbour remains");
    EXPECT_EQ(problem.objection({3}, "7 1 3 7 9"), "5 cells remain at the end instead of one");
    EXPECT_EQ(problem.objection({3}, "5 1"),
              "line 1: expected the number of moves K (an integer from 6 to 10000), found \"5\"");
    EXPECT_EQ(problem.objection({3}, "7 10"),
              "line 1: expected a cell to remove (an integer from 1 to 9), found \"10\"");
}

TEST(Copperfield, ValidatorSaysWhy) {
    EXPECT_EQ(problem.input_objection("1\n"),
              "line 1: expected the side of the board N (an integer from 2 to 100), found \"1\"");
    EXPECT_NE(problem.input_objection("101\n"), "");
    EXPECT_NE(problem.input_objection("3 3\n"), "");
}

TEST(Copperfield, IsDrawable) {
    problem.expect_drawable(copperfield_model, draw);
}

std::vector<long long> place_of_fault(const Input& input, std::string_view output) {
    return kit::find_fault(input, output, check).value_or(kit::Fault{}).where;
}

TEST(Copperfield, CheckerSaysWhere) {
    using Where = std::vector<long long>;
    EXPECT_EQ(place_of_fault({3}, "7 1 3 7 9\n9 5"), Where{5});
    EXPECT_EQ(place_of_fault({3}, "7 3\n8 3"), Where{3});
    EXPECT_EQ(place_of_fault({3}, "6 2 4\n7 1"), Where{1});
}

TEST(Copperfield, PictureShowsTheSimulatedFingers) {
    constexpr int side = 6;
    const std::string script = problem.solve(copperfield_model, {side});
    kit::Reader reader(script, kit::Spacing::lenient);
    Trick trick(side);
    trick.read_script(reader);
    Simulation simulation(side);
    for (int round = 1; round < std::ssize(trick.rounds()); ++round) {
        simulation.move(trick.rounds()[round].moves);
        std::vector<int> shown;
        std::vector<int> free;
        for (int cell = 1; cell <= side * side; ++cell) {
            const picture::Look look = picture::look_of(trick, round, cell);
            if (look == picture::Look::removed) simulation.remove(cell);
            if (look == picture::Look::free) free.push_back(cell);
            if (look == picture::Look::free || look == picture::Look::finger) shown.push_back(cell);
        }
        EXPECT_EQ(shown, simulation.remaining_cells()) << round;
        EXPECT_EQ(free, simulation.free_cells()) << round;
    }
    EXPECT_TRUE(simulation.finished());
}

TEST(Copperfield, PictureOfARiddledBoardStaysSmall) {
    const Board board(max_side);
    std::string script = "200";
    for (int cell = 1; cell <= 9800; ++cell) {
        if (board.colour(cell) == 1 && cell % 2 == 0) script += " " + std::to_string(cell);
    }
    for (int round = 1; round <= 5; ++round) {
        script += "\n" + std::to_string(200 + 2 * round) + " " + std::to_string(9901 + 4 * round);
    }
    const std::string svg = kit::picture_of(Input{max_side}, script, false, check, draw);
    EXPECT_NE(svg.find(">End<"), std::string::npos);
    EXPECT_LT(svg.size(), 1U << 20);
}

}  // namespace
}  // namespace copperfield
