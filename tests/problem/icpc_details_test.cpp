// A detail that judging does not need never blocks it, and verify says what it did not run.
#include "tests/problem/small_packages.hpp"

namespace olymp::testing {
namespace {

const std::string timed_2025 = "problem_format_version: 2025-09\nlimits: {time_limit: 1}\n";
constexpr auto accepts_all = "int main() { return 42; }";

std::string flaws_of(const Folder& package) {
    std::string all;
    for (const Text& flaw : open_problem(package.path()).flaws) all += flaw.en + "\n";
    return all;
}

TEST(IcpcDetails, GraderFlagsMayBeOldOrInAnyCase) {
    const Folder package;
    write_legacy(package);
    package.write("problem.yaml", "\uFEFFType: Scoring \r\nLimits:\r\n  Time_Limit: 1\r\n");
    package.write("data/secret/g1/testdata.yaml", "Accept_Score: 40\ngrader_flags: MIN no_errors");
    EXPECT_EQ(judged(package.path(), "a.c", sum_in_c)["score"], 100);
    EXPECT_EQ(flaws_of(package), "");
}

TEST(IcpcDetails, AnOddDescriptionIsOnlyAFlaw) {
    for (const char* line : {"source: {name: [a, b]}", "name: [a, b]", "authors: Ann",
                             "uuid: {a: b}", "credits: {authors: [[a]]}", "keywords: [[a]]"}) {
        const SumPackage package;
        package.write("problem.yaml", timed_2025 + line);
        EXPECT_THAT(flaws_of(package), HasSubstr("problem.yaml, line 3")) << line;
    }
    const SumPackage package(2, "time_limit: 1, balloons: 3");
    package.write("submissions/submissions.yaml", "[");
    package.write("data/invalid_input/1.in", "");
    package.write("data/invalid_input/1.yaml", "args: [x]");
    EXPECT_THAT(flaws_of(package), AllOf(HasSubstr("balloons: unknown key"),
                                         HasSubstr("submissions.yaml"), HasSubstr("1.yaml")));
}

TEST(IcpcDetails, LeftoversBesideAProgramAreNotPrograms) {
    const Folder package;
    write_legacy(package);
    package.write("output_validators/check.c", accepts_all);
    for (const char* name : {"README", "util.h", "check.ctd.template"})
        package.write(std::string("output_validators/") + name, "");
    package.write("problem.yaml", "validation: custom");
    EXPECT_EQ(open_problem(package.path()).checker.path.filename(), "check.c");
    package.write("output_validators/second.c", accepts_all);
    EXPECT_THAT(refusal_of(package.path()), HasSubstr("several programs"));
    package.write("problem.yaml", "validation: default");
    EXPECT_THAT(flaws_of(package), HasSubstr("only with `validation: custom`"));
}

TEST(IcpcDetails, ConstantsAreRefusedOnlyInWhatJudges) {
    const SumPackage package;
    package.write("problem.yaml", timed_2025 + "constants: {eps: 0.5, n: {value: 9, tex: nine}}");
    package.write("data/test_group.yaml", "output_validator_args: [Float_Tolerance, '{{eps}}']");
    package.write("input_validators/v.c", "int most = {{n}};");
    package.write("submissions/accepted/a.c", "int most = {{n.value}};");
    const Problem problem = open_problem(package.path());
    EXPECT_EQ(problem.tests.back().checker_arguments, (Words{"float_tolerance", "0.5"}));
    EXPECT_EQ(problem.unsupported_validators.size(), 1U);
    EXPECT_THAT(problem.unread_cases.at(0).en, HasSubstr("accepted/a.c: not run"));
    package.write("output_validator/c.c", "int grid[1][1] = {{n}};");
    EXPECT_THAT(refusal_of(package.path()), HasSubstr("constants in a program"));
}

TEST(IcpcDetails, ValidatorsGetTheirArgumentsByName) {
    const SumPackage package;
    for (const char* name : {"a.c", "b/b.c", "c.c", "d/run"})
        package.write(std::string("input_validators/") + name, accepts_all);
    package.write("data/test_group.yaml", "input_validator_args: {a: [x], b: [x], c.c: [y]}");
    const Problem problem = open_problem(package.path());
    EXPECT_EQ(problem.tests.back().validator_arguments, Words{"x"});
    EXPECT_EQ(problem.validators.size(), 2U);
    EXPECT_EQ(problem.unsupported_validators.size(), 2U);
}

TEST(IcpcDetails, PythonIsPyPyWhereBapctoolsTimedIt) {
    const SumPackage package;
    EXPECT_FALSE(open_problem(package.path()).python_is_pypy);
    package.write("generators/generators.yaml", "");
    package.write("submissions/accepted/a.py",
                  "import __pypy__\nprint(sum(map(int, input().split())))");
    package.write("submissions/submissions.yaml", "accepted: {language: python3}");
    EXPECT_THAT(olymp({"verify", package.path()}).out, HasSubstr("ok    accepted/a.py"));
    const SumPackage draft;
    draft.write("problem.yaml", "problem_format_version: 2023-07-draft");
    EXPECT_TRUE(open_problem(draft.path()).python_is_pypy);
    for (const Summary& own : bundled_problems()) EXPECT_FALSE(own.python_is_pypy) << own.id;
}

TEST(IcpcDetails, ALegacyProblemIsNamedByItsStatement) {
    const Folder package;
    write_legacy(package);
    package.write("problem.yaml", "type: scoring");
    package.write("problem_statement/problem.sv.tex", "\\problemname{Två tal}");
    EXPECT_EQ(open_problem(package.path()).title.en, "Två tal");
}

TEST(IcpcDetails, ACheckersReasonOnStandardErrorIsKeptBesideItsWordToTheTeam) {
    const SumPackage package;
    package.write("output_validator/c.py",
                  "import sys\nopen(sys.argv[3] + 'teammessage.txt', 'w').write('no')\n"
                  "print('too few', file=sys.stderr)\nsys.exit(43)");
    EXPECT_THAT(judged(package.path(), "a.c", sum_in_c).dump(), HasSubstr("too few"));
}

TEST(IcpcDetails, VerifyRunsOldFoldersOfCasesOrSaysThatItDidNot) {
    const SumPackage package;
    for (const char* name :
         {"invalid_inputs/1.in", "bad/2.in", "bad/3.in", "bad/3.ans", "fuzz/4.in",
          "invalid_outputs/5.in", "invalid_outputs/5.ans", "invalid_outputs/5.out"})
        package.write(std::string("data/") + name, "1\n");
    package.write("generators/generators.yaml",
                  "data: {valid_output: {data: [{a: gen.py}, {b: {in: '1'}}]}}");
    EXPECT_THAT(
        olymp({"verify", package.path()}).out,
        AllOf(HasSubstr("2 invalid inputs were not tried"), HasSubstr("data/bad: 1 not run"),
              HasSubstr("data/fuzz: 1 not run"), HasSubstr("AC on invalid_outputs/5"),
              HasSubstr("data/valid_output lacks 2")));
    package.write("input_validators/v.c", accepts_all);
    package.write("input_validators/w.unheard", "");
    EXPECT_THAT(olymp({"verify", package.path()}).out,
                AllOf(HasSubstr("accepts invalid_inputs/1"), HasSubstr("accepts bad/2"),
                      HasSubstr("skip  w.unheard")));
}

TEST(IcpcDetails, OtherFormatsNeedNoStatementOrValidator) {
    const Folder package;
    write_sum_test(package, "01", "01.a", 1);
    const Finished finished = olymp({"verify", package.path()});
    EXPECT_EQ(finished.status, 0) << finished.out;
    EXPECT_THAT(finished.out, ::testing::ContainsRegex("skip +package +there is no statement"));
}

}  // namespace
}  // namespace olymp::testing
