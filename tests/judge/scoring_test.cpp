#include "judge/scoring.hpp"

#include "judge/lookahead.hpp"
#include "kit/random.hpp"
#include "problem/archive.hpp"
#include "tests/testing.hpp"

namespace olymp::testing {
namespace {

// legowall's tests: 0-1 are samples, then subtasks at 2-5, 6-9, 10-15 and 16-21.
Report score_failing(const Problem& problem, const std::set<std::size_t>& failing,
                     int threads = 1) {
    Lookahead<TestResult> lookahead(
        problem.tests.size(), threads, [&](std::size_t index, const std::stop_token&) {
            return TestResult{{failing.contains(index) ? Verdict::wa : Verdict::ac},
                              problem.tests[index].name};
        });
    Report report;
    score(problem.root, {[&](std::size_t index) { return lookahead.take(index); }}, report);
    report.scoring = true;
    return report;
}

TEST(Scoring, FollowsSubtasksDependenciesAndTheSamplesGate) {
    const Problem problem = open_problem("legowall");
    struct Case {
        std::set<std::size_t> failing;
        double score;
        std::size_t tests_run;
    };
    for (const Case& expected : std::vector<Case>{{{}, 100, 22},
                                                  {{0}, 0, 1},
                                                  {{2}, 35, 10},
                                                  {{3, 9}, 30, 10},
                                                  {{11}, 40, 12},
                                                  {{21}, 70, 22}}) {
        const Report report = score_failing(problem, expected.failing);
        EXPECT_EQ(report.score, expected.score);
        EXPECT_EQ(report.tests.size(), expected.tests_run);
        EXPECT_EQ(report.groups.size(), 5);
    }
}

TEST(Scoring, IndependentGroupsScoreByTest) {
    EXPECT_EQ(score_failing(open_problem("netgame"), {1, 40}).score, 100 - 4 - 2);
}

TEST(Scoring, DoesNotDependOnTheNumberOfThreads) {
    const Problem problem = open_problem("legowall");
    kit::Random random(1);
    for (int round = 0; round < 100; ++round) {
        std::set<std::size_t> failing;
        for (int i = 0; i < round % 4; ++i) failing.insert(random.between(0, 21));
        ASSERT_EQ(to_json(score_failing(problem, failing, 5), Locale::en),
                  to_json(score_failing(problem, failing, 1), Locale::en));
    }
}

}  // namespace
}  // namespace olymp::testing
