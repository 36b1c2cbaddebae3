#include "tests/problem/small_packages.hpp"

namespace olymp::testing {
namespace {

TEST(Legacy, ScoresByItsGradersAndInfersTheTimeLimit) {
    const Folder package;
    write_legacy(package);
    for (const auto& [failing, score] : {std::pair{0, 100}, {1, 100}, {2, 0}, {3, 60}, {4, 40}}) {
        const Json report = judged(package.path(), "a.c", sum_failing_on(failing));
        EXPECT_EQ(report["score"], score) << failing << report.dump();
        EXPECT_EQ(report["max_score"], 100);
        EXPECT_EQ(report["time_limit_ms"], 1000);
        EXPECT_THAT(report, HasVerdict(score == 100 ? "AC" : "WA"));
    }
}

TEST(Legacy, RunsCustomGradersAndChecksDeclaredGrades) {
    const Folder package;
    write_legacy(package);
    package.write("data/secret/g2/testdata.yaml",
                  "grading: custom\ngrader_flags: 30\nrange: 0 60\n");
    package.write("graders/count.py",
                  "import sys\nprint('AC', sys.stdin.read().count('AC') * int(sys.argv[1]))");
    EXPECT_EQ(judged(package.path(), "a.c", sum_failing_on(4))["score"], 70);
    package.write("submissions/partially_accepted/a.c",
                  "// @EXPECTED_GRADES@ AC WA\n" + sum_failing_on(4));
    package.write("submissions/partially_accepted/b.c",
                  "// @EXPECTED_GRADES@ WA AC\n" + sum_failing_on(4));
    EXPECT_THAT(olymp({"verify", package.path()}).out,
                AllOf(HasSubstr("ok    partially_accepted/a.c"),
                      HasSubstr("FAIL  partially_accepted/b.c")));
}

TEST(Legacy, AnAcceptedSolutionMustPassEveryTest) {
    const Folder package;
    write_legacy(package);
    package.write("submissions/accepted/partial.c", sum_failing_on(4));
    EXPECT_THAT(olymp({"verify", package.path()}).out,
                AllOf(HasSubstr("ok    accepted/sum.c"), HasSubstr("WA on secret/g2/4")));
}

TEST(Legacy, PythonIsPyPyUnlessTold) {
    const Folder package;
    write_legacy(package);
    const std::string only_on_pypy = "import __pypy__\nprint(sum(map(int, input().split())))";
    EXPECT_THAT(judged(package.path(), "a.py", only_on_pypy), HasVerdict("AC"));
    package.write("submissions/accepted/own.py3", only_on_pypy);
    EXPECT_THAT(olymp({"verify", package.path()}).out, HasSubstr("ok    accepted/own.py3"));
    EXPECT_THAT(judged(package.path(), "a.py", only_on_pypy, {"--as", "python"}), HasVerdict("RE"));
}

TEST(Icpc, OnlyTheTestsThatASolutionMustPassBoundTheTimeLimit) {
    const SumPackage package(2, "time_resolution: 0.2");
    package.write("submissions/accepted/sum.c", sum_in_c);
    package.write("submissions/rejected/slow.c",
                  "#include <time.h>\n" +
                      replaced(sum_in_c, "printf",
                               "while (a == 2 || clock() < CLOCKS_PER_SEC * 0.22) {} printf"));
    package.write("data/secret/quick.in", "1 1");
    package.write("data/secret/quick.ans", "2");
    EXPECT_EQ(judged(package.path(), "a.c", sum_in_c)["time_limit_ms"], 200);
    package.write("submissions/submissions.yaml",
                  "rejected/slow.c: {secret/quick: {permitted: [AC]}}");
    EXPECT_EQ(judged(package.path(), "a.c", sum_in_c)["time_limit_ms"], 600);
}

TEST(Legacy, VerifyNamesAnAnswerWithoutAnInput) {
    const Folder package;
    write_legacy(package);
    package.write("data/secret/g2/lost.ans", "1");
    EXPECT_THAT(olymp({"verify", package.path()}).out, HasSubstr("lost.ans has no input"));
}

TEST(Legacy, TakesTheTimeLimitThatDomjudgeKeeps) {
    const Folder package;
    write_legacy(package);
    package.write("domjudge-problem.ini", "probid='A'\r\ntimelimit='2.5'\r\n");
    EXPECT_EQ(open_problem(package.path()).limits.time, std::chrono::milliseconds(2500));
}

}  // namespace

}  // namespace olymp::testing
