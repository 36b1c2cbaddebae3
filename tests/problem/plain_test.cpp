#include "kit/random.hpp"
#include "tests/problem/small_packages.hpp"

namespace olymp::testing {
namespace {

TEST(Plain, TakesLimitsAndFileNamesFromPcms) {
    const Folder package;
    write_sum_test(package, "tests/01", "tests/01.a", 1);
    package.write(
        "problem.xml",
        R"(<problem><judging><script type="%icpc"><testset input-name="sum.in" output-name="sum.out"
input-href="tests/##" time-limit="1.5s" memory-limit="67108864"/></script></judging></problem>)");
    const Problem problem = open_problem(package.path());
    EXPECT_EQ(problem.limits.time, std::chrono::milliseconds(1500));
    EXPECT_EQ(problem.limits.memory, 64 * mib);
    EXPECT_EQ(problem.output_file, "sum.out");
}

TEST(Plain, TakesEachNamingAndSaysWhatItAssumes) {
    for (const auto& [input, answer] : {std::pair{"tests/{:02}", "tests/{:02}.a"},
                                        {"{}.in", "{}.out"},
                                        {"t{}.IN", "t{}.ANS"},
                                        {"tests/{:03}.dat", "tests/{:03}.ans"}}) {
        const Folder package;
        for (const int a : {2, 10})
            write_sum_test(package, fmt::format(fmt::runtime(input), a),
                           fmt::format(fmt::runtime(answer), a), a);
        const Json report =
            judged(package.path(), "a.c", sum_failing_on(10), {"--time-limit", "0.5"});
        EXPECT_EQ(report["tests"].size(), 2) << input;
        EXPECT_THAT(report, HasVerdict("WA"));
        EXPECT_EQ(report["time_limit_ms"], 500);
        EXPECT_THAT(olymp({"judge", package.path(), package.write("solutions/a.c", sum_in_c)}).err,
                    AllOf(HasSubstr("using 2 s"), HasSubstr("using 256 MiB")));
    }
}

TEST(Plain, ComparesNumbersWithAToleranceIfTold) {
    const Folder package;
    package.write("01", "1 2");
    package.write("01.a", "3.0000001");
    EXPECT_THAT(judged(package.path(), "a.c", sum_in_c), HasVerdict("WA"));
    package.write("olymp.yaml", "compare: float_tolerance 1e-6");
    EXPECT_THAT(judged(package.path(), "a.c", sum_in_c), HasVerdict("AC"));
}

TEST(Plain, ACheckerThatCannotBeBuiltIsNeverPassedOver) {
    for (const auto& [name, source] :
         {std::pair{"check.dpr", "uses testlib; begin end."}, {"check.exe", "MZ"}}) {
        const Folder package;
        write_sum_test(package, "01", "01.a", 1);
        package.write(name, source);
        const Finished finished =
            olymp({"judge", package.path(), package.write("solutions/a.c", sum_in_c)});
        EXPECT_GE(finished.status, 2);
        EXPECT_THAT(finished.out + finished.err, HasSubstr("the checker"));
    }
}

TEST(Plain, NoTestOrCheckerIsPassedOver) {
    const Folder package;
    write_sum_test(package, "Tests/01", "Tests/01.a", 1);
    package.write("Tests/subtask2/02", "2 3");
    package.write("Tests/subtask2/02.a", "5\r\n\x1A");
    package.write("Tests/03.a", "7");
    EXPECT_THAT(judged(package.path(), "a.c", sum_in_c), HasVerdict("AC"));
    const Finished finished =
        olymp({"judge", package.path(), package.write("solutions/a.c", sum_failing_on(2))});
    EXPECT_THAT(finished.out, HasSubstr("on secret/subtask2/02"));
    EXPECT_THAT(finished.err, HasSubstr("03.a has no input"));
    package.write("sum_chk.c", "");
    EXPECT_THAT(refusal_of(package.path()), HasSubstr("looks like a checker"));
}

TEST(Plain, PartOfThePointsIsNoPass) {
    for (const auto& [words, verdict] : {std::pair{"points 0.5", "JE"},
                                         {"partially correct (10)", "WA"},
                                         {"partially correct (100)", "AC"}}) {
        const Folder package;
        write_sum_test(package, "01", "01.a", 1);
        package.write("check.py",
                      fmt::format("import sys\nsys.stderr.write('{}')\nsys.exit(7)", words));
        EXPECT_THAT(judged(package.path(), "a.c", sum_in_c), HasVerdict(verdict));
    }
}

TEST(Plain, EveryTestIsFoundInTheOrderOfItsNumber) {
    kit::Random random(1);
    for (int round = 0; round < 50; ++round) {
        const Folder package;
        const auto folder = random.pick<std::string>({"", "tests/", "Tests/", "tests/all/"});
        const auto [input, answer] = random.pick<std::pair<std::string, std::string>>(
            {{"", ".a"}, {".in", ".out"}, {".IN", ".ans"}, {".dat", ".ANS"}});
        std::vector<std::string> expected;
        for (int number = 0; number < 120; number += random.between(1, 40)) {
            const std::string name = fmt::format("{}{:0{}}", folder, number, random.between(1, 3));
            write_sum_test(package, name + input, name + answer, number);
            package.write(name + random.pick<std::string>({".hand", ".t", ".cmd"}), "");
            expected.push_back(package.path(name + answer));
        }
        std::vector<std::string> found;
        for (const olymp::Test& test : open_problem(package.path()).tests)
            found.push_back(test.answer);
        ASSERT_EQ(found, expected);
    }
}

}  // namespace

}  // namespace olymp::testing
