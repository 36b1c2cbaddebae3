#include "problem/formats/plain.hpp"
#include "kit/random.hpp"
#include "tests/problem/small_packages.hpp"

namespace olymp::testing {
namespace {

// A problem called sum, in an archive that has a lib/.
struct JuryArchive {
    Folder root;

    JuryArchive() {
        root.write("lib/testlib.h", "");
        write_sum_test(root, "problems/sum/tests/01", "problems/sum/tests/01.a", 1);
    }
    std::string sum() const { return root.path("problems/sum"); }
    std::string write(const std::string& name, const std::string& bytes = "") const {
        return root.write("problems/sum/" + name, bytes);
    }
    bool has_problem_at(const std::string& folder) const {
        return plain::recognizes({fs::canonical(root.path()), fs::canonical(root.path(folder))});
    }
};

constexpr auto sum_through_files = R"(#include <stdio.h>
#define TASK "sum"
int main() { int a, b;
    // freopen("mine.in", "r", stdin);
    if (fscanf(fopen(TASK ".in", "r"), "%d %d", &a, &b) != 2) return 1;
    fprintf(fopen(TASK ".out", "w"), "%d\n", a + b); })";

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
    EXPECT_THAT(refusal_of(package.path()),
                AllOf(HasSubstr("compare: float_tolerance 1e-6"), HasSubstr("compare: exact")));
    package.write("olymp.yaml", "compare: exact");
    EXPECT_THAT(judged(package.path(), "a.c", sum_in_c), HasVerdict("WA"));
    package.write("olymp.yaml", "compare: float_tolerance 1e-6");
    EXPECT_THAT(judged(package.path(), "a.c", sum_in_c), HasVerdict("AC"));
}

TEST(Plain, ACheckerThatCannotBeBuiltIsNeverPassedOver) {
    for (const auto& [name, source] :
         {std::pair{"check.dpr", "uses absent; begin end."}, {"check.exe", "MZ"}}) {
        const Folder package;
        write_sum_test(package, "01", "01.a", 1);
        package.write(name, source);
        const Finished finished =
            olymp({"judge", package.path(), package.write("solutions/a.c", sum_in_c)});
        EXPECT_GE(finished.status, 2);
        EXPECT_THAT(finished.out + finished.err, HasSubstr("the checker"));
    }
}

TEST(Plain, VerifyTriesTheCheckerEvenWithoutSolutions) {
    const Folder package;
    write_sum_test(package, "01", "01.a", 1);
    package.write("check.py", "import os; os.abort()");
    EXPECT_EQ(olymp({"verify", package.path()}).status, 1);
    package.write("check.py", "");
    EXPECT_EQ(olymp({"verify", package.path()}).status, 0);
}

TEST(Plain, AWorkingFolderGivesItsNumberedTestsAndItsFinalSolution) {
    const Folder contest;
    for (const char* name : {"01", "02", "04", "try.in", "try.out"})
        contest.write(std::string("D/") + name, "1 2\n");
    contest.write("D/Solution--.c", sum_failing_on(1));
    const std::string model = contest.write("D/Solution.c", sum_in_c);
    contest.write("D/problem.xml", "");
    const Problem problem = open_problem(contest.path("D"));
    EXPECT_EQ(problem.model.path, model);
    EXPECT_EQ(problem.tests.size(), 3);
    const Finished listed = olymp({"list", contest.path()});
    EXPECT_EQ(listed.status, 0);
    EXPECT_THAT(listed.out, HasSubstr("try.in looks like a test"));
    EXPECT_THAT(listed.out, HasSubstr("problem.xml has no settings"));
    EXPECT_THAT(listed.out, HasSubstr("no test between 02 and 04"));
}

TEST(Plain, ALargeTestShowsThatTheGeneratorHasRun) {
    const Folder package;
    package.write("gen.dpr", "begin end.");
    package.write("solution.c", sum_in_c);
    write_sum_test(package, "01", "01.a", 1);
    EXPECT_THAT(refusal_of(package.path()), HasSubstr("have not been generated"));
    for (int i = 2; i <= 10; ++i) package.write(fmt::format("{:02}", i), "1 2\n");
    EXPECT_THAT(refusal_of(package.path()), HasSubstr("have not been generated"));
    package.write("10", "1 2" + std::string(5000, ' '));
    EXPECT_EQ(open_problem(package.path()).tests.size(), 10);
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

TEST(Plain, PairsTestsAsPeopleNameThem) {
    kit::Random random(2);
    for (const auto& [input, answer] : {std::pair{"input#.txt", "output#.txt"},
                                        {"INPUT_#.TXT", "ANSWER_#.TXT"},
                                        {"in/#", "out/#"},
                                        {"input/#.in", "output/#.out"},
                                        {"input/input#.txt", "output/output#.txt"},
                                        {"sum.in.#", "sum.out.#"},
                                        {"sum.i#", "sum.o#"},
                                        {"#.i", "#.o"},
                                        {"#.tst", "#.ans"},
                                        {"sum#.dat", "sum#.sol"},
                                        {"test#.txt", "answer#.txt"},
                                        {"#", "answers/#.a"},
                                        {"#/input.txt", "#/output.txt"},
                                        {"subtask1/#.in", "subtask1/#.out"}}) {
        for (const std::string place : {"", "tests/", "Test/", "Тесты/"}) {
            if (place != "tests/" && std::string_view(input).starts_with("#/")) continue;
            const Folder package;
            std::vector<std::string> expected;
            for (int number = 1; number < 120; number += random.between(1, 60)) {
                const std::string digits = fmt::format("{:0{}}", number, random.between(1, 3));
                for (const char* name : {input, answer})
                    expected.push_back(package.write(place + replaced(name, "#", digits), "1"));
            }
            const Problem problem = open_problem(package.path());
            std::vector<std::string> found;
            for (const olymp::Test& test : problem.tests)
                found.insert(found.end(), {test.input, test.answer});
            ASSERT_EQ(found, expected);
            EXPECT_EQ(problem.flaws.size(), 0) << place << input;
        }
    }
}

TEST(Plain, DoubtAboutATestGetsAMessage) {
    const JuryArchive archive;
    archive.write("tests/input2.txt");
    archive.write("tests/output2.txt");
    const Problem problem = open_problem(archive.sum());
    EXPECT_EQ(problem.tests.size(), 1);
    EXPECT_THAT(problem.flaws.at(0).en, HasSubstr("input2.txt looks like a test"));
}

TEST(Plain, OddLineEndsAndOldEncodingsChangeNoVerdict) {
    const Folder package;
    package.write("01", "ab\r\r\n\xE4\xE0\r\r\n");
    package.write("02", "ab\rcd\r");
    package.write("03", "ab\ncd");
    for (const char* answer : {"01.a", "02.a", "03.a"}) package.write(answer, "6");
    EXPECT_THAT(judged(package.path(), "a.c",
                       "#include <stdio.h>\nint main() { int n = 0, c; while ((c = getchar()) != "
                       "EOF) n += c == 13 ? 9 : 1; printf(\"%d\", n); }"),
                HasVerdict("AC"));
}

TEST(Plain, OnlyAnIcpcValidatorMindsTheLastNewline) {
    const auto validator = [](int valid) {
        return fmt::format("import sys\nsys.exit({} if sys.stdin.read().endswith('\\n') else 43)",
                           valid);
    };
    const JuryArchive archive;
    archive.write("tests/01", "1 1000");
    archive.write("validator.py", validator(0));
    EXPECT_THAT(olymp({"verify", archive.sum()}).out, Not(HasSubstr("secret/01")));
    const Folder icpc;
    write_legacy(icpc);
    icpc.write("data/secret/g2/4.in", "4 1000");
    icpc.write("input_validators/v.py", validator(42));
    EXPECT_THAT(olymp({"verify", icpc.path()}).out, HasSubstr("secret/g2/4"));
    EXPECT_THAT(judged(icpc.path(), "a.c", sum_failing_on(4)), HasVerdict("WA"));
}

TEST(Plain, TheSolutionsTellTheFileNames) {
    const JuryArchive archive;
    archive.write("sum_cd.c",
                  R"(freopen("test.in", "r", stdin); freopen("test.out", "w", stdout);)");
    EXPECT_EQ(open_problem(archive.sum()).input_file, "input.txt");
    archive.write("sum_ab.c", sum_through_files);
    EXPECT_THAT(open_problem(archive.sum()).assumptions.at(0).en, HasSubstr("sum.in and sum.out"));
    EXPECT_THAT(judged(archive.sum(), "a.c", sum_through_files), HasVerdict("AC"));
    EXPECT_THAT(judged(archive.sum(), "a.c", sum_in_c), HasVerdict("AC"));
}

TEST(Plain, ASolutionsNameSaysWhatItEarns) {
    const JuryArchive archive;
    for (const char* name :
         {"check.cpp", "Validate.java", "gen.dpr", "sum_gen.cpp", "draw.py", "sum_ab_wa2.dpr",
          "sum_ab_slow.cpp", "sum_ab_bfs.cpp", "SUM_CD.PAS", "sum_ab.py", "sum_ab_40.cpp"})
        archive.write(name);
    write_sum_test(archive.root, "problems/sum/tests/02", "problems/sum/tests/02.a", 2);
    const Problem problem = open_problem(archive.sum());
    std::vector<std::string> claims;
    for (const JurySolution& solution : problem.solutions) {
        claims.push_back(solution.name);
        for (const Expectation& expected : solution.expectations) {
            for (const Verdict verdict : {Verdict::ac, Verdict::wa, Verdict::tle}) {
                if (expected.overall->contains(verdict))
                    claims.back() += fmt::format(" {}", name_of(verdict).code);
            }
        }
    }
    EXPECT_EQ(claims, std::vector<std::string>({"SUM_CD.PAS AC", "sum_ab.py AC", "sum_ab_40.cpp",
                                                "sum_ab_bfs.cpp", "sum_ab_slow.cpp AC TLE",
                                                "sum_ab_wa2.dpr WA TLE"}));
    EXPECT_EQ(problem.model.path.filename(), "SUM_CD.PAS");
}

TEST(Plain, SolutionsAreFoundUnderTheProblemsOtherNames) {
    for (const auto& [folder, tests, solution] : {std::tuple{"1_sum", "tests", "main/sum_ab.c"},
                                                  {"summa", "tests", "summation_ab.c"},
                                                  {"sum", "jury", "jury/jurysol.c"}}) {
        const Folder archive;
        archive.write(fmt::format("{}/{}/01", folder, tests), "1 2");
        archive.write(fmt::format("{}/{}/01.a", folder, tests), "3");
        const std::string model =
            archive.write(fmt::format("{}/{}", folder, solution), sum_through_files);
        const Problem problem = open_problem(archive.path(folder));
        EXPECT_EQ(problem.model.path, model);
        EXPECT_EQ(problem.input_file, "sum.in");
    }
}

TEST(Plain, AContestsStatementGivesLimitsTitleAndSamples) {
    const JuryArchive archive;
    const std::string statement = archive.root.write(
        "statements/problems/sum.tex",
        "%\\begin{problem}{Old}{a.in}{a.out}{9 s}{9 MB}\r\n"
        "\\begin{problem}{\xD1\xF3\xEC\xEC\xE0 $A$~\\textbf{B}}{\\texttt{add.in}}{add.out}%\r\n"
        "{0,5 \xF1\xE5\xEA\xF3\xED\xE4\xFB} {64 \xEC\xE5\xE3\xE0\xE1\xE0\xE9\xF2\xE0}\\exmp{\r\n7 "
        "1000\r\n}{1007}");
    write_sum_test(archive.root, "problems/sum/preliminary/01", "problems/sum/preliminary/01.a", 7);

    const Problem problem = open_problem(archive.sum());
    EXPECT_EQ(problem.title.ru, "Сумма A B");
    EXPECT_EQ(problem.limits.time, std::chrono::milliseconds(500));
    EXPECT_EQ(problem.limits.memory, 64 * mib);
    EXPECT_EQ(problem.input_file, "add.in");
    EXPECT_EQ(problem.statement.ru, statement);
    EXPECT_EQ(problem.tests.size(), 1);
    EXPECT_EQ(problem.samples.size(), 0);
    EXPECT_EQ(problem.include_folders.back(), archive.root.path("lib"));
    EXPECT_EQ(problem.outside_files,
              std::vector<fs::path>({statement, archive.root.path("lib/testlib.h")}));
    fs::remove(statement);
    EXPECT_EQ(open_problem(archive.sum()).samples.at(0).input, archive.sum() + "/preliminary/01");
}

TEST(Plain, AnyStatementIsReadWithoutAFault) {
    kit::Random random(3);
    const JuryArchive archive;
    for (int round = 0; round < 200; ++round) {
        std::string source = "\\begin{problem}";
        for (int i = 0; i < 20; ++i)
            source +=
                random.pick<std::string>({"{", "}", "{a}", "\\", "%", "\n", "\\exmp", "{1e999 s}",
                                          "{../a.in}", "\xFF", "\\begin{problem}"});
        archive.write("sum.tex", source);
        const Problem problem = open_problem(archive.sum());
        ASSERT_EQ(problem.input_file, "input.txt") << source;
        ASSERT_TRUE(problem.limits.time_assumed) << source;
    }
}

TEST(Plain, TestsThatWereNeverGeneratedAreMissed) {
    const JuryArchive archive;
    archive.write("sum_ab.c", sum_in_c);
    archive.write("tests/02", "2 1000\n");
    EXPECT_THAT(judged(archive.sum(), "a.c", sum_failing_on(2)), HasVerdict("WA"));
    archive.write("tests/gen.dpr");
    EXPECT_THAT(refusal_of(archive.sum()), AllOf(HasSubstr("tests/gen.dpr"), HasSubstr("model:")));
    archive.write("olymp.yaml", "model: sum_ab.c");
    archive.write("tests/do02.dpr");
    EXPECT_EQ(open_problem(archive.sum()).tests.size(), 2);
    archive.write("tests/DO03.PAS");
    EXPECT_THAT(refusal_of(archive.sum()), HasSubstr("tests/DO03.PAS"));
}

TEST(Plain, NotEveryFolderWithNumberedFilesIsAProblem) {
    const JuryArchive archive;
    for (const char* file :
         {"pupil/sum.pas", "pupil/sum.in", "pupil/sum.out", "lesson/1.py", "lesson/1.in",
          "lesson/1.out", "results/day1.dat", "runs/000001", "ejudge/conf/serve.cfg",
          "ejudge/tests/A/001.dat", "ejudge/tests/A/001.ans", "day/tests/A/01", "day/tests/A/01.a",
          "day/tests/B/01", "day/tests/B/01.a", "unmade/check.dpr", "year/jury/max/01",
          "year/jury/max/01.a", "unmade/src/Gen.java"})
        archive.root.write(file, "");
    for (const char* folder : {"pupil", "lesson", "results", "runs", "ejudge", "ejudge/tests/A",
                               "day", "year", "problems", "problems/sum/tests"})
        EXPECT_FALSE(archive.has_problem_at(folder)) << folder;
    for (const char* folder : {"problems/sum", "day/tests/A", "unmade"})
        EXPECT_TRUE(archive.has_problem_at(folder)) << folder;
}

}  // namespace

}  // namespace olymp::testing
