#include "tests/testing.hpp"

namespace olymp::testing {
namespace {

const char* const overflow = "legowall/submissions/wrong_answer/overflow.cpp";

TEST(Judge, JsonCarriesScoresGroupsAndTests) {
    const Finished finished = olymp({"judge", "legowall", bundled(overflow), "--json"});
    EXPECT_EQ(finished.status, 1);
    const Json report = Json::parse(finished.out);
    EXPECT_THAT(report, HasVerdict("WA"));
    EXPECT_EQ(report["score"], 70);
    EXPECT_EQ(report["max_score"], 100);
    EXPECT_EQ(report["groups"][4],
              Json::parse(
                  R"({"name": "secret/subtask4", "score": 0, "max_score": 30, "verdict": "WA"})"));
    EXPECT_THAT(report["tests"].back(), HasVerdict("WA"));
    EXPECT_GT(report["tests"][0]["time_ms"], 0);
    EXPECT_GT(report["tests"][0]["memory_kib"], 0);
}

TEST(Judge, PassOrFailHasNoScore) {
    const Finished finished =
        olymp({"judge", "dragons", bundled("dragons/submissions/accepted/model.cpp"), "--json"});
    EXPECT_EQ(finished.status, 0);
    EXPECT_FALSE(Json::parse(finished.out).contains("score"));
}

TEST(Judge, TableIsPlainWhenPipedAndColouredOnATerminal) {
    const std::string plain = olymp({"judge", "legowall", bundled(overflow)}).out;
    EXPECT_THAT(plain, AllOf(HasSubstr("score 70 of 100"), HasSubstr("wall is missing"),
                             Not(HasSubstr("\x1B"))));
    const std::string command =
        fmt::format("'{}' judge legowall '{}'", olymp_path(), bundled(overflow));
    EXPECT_THAT(run({"TERM=xterm", "NO_COLOR=", "script", "-qc", command, "/dev/null"}).out,
                AllOf(HasSubstr("\x1B[1;31mWA"), HasSubstr("\r\x1B[Kcompiling…")));
}

TEST(Judge, RunsJustTheSamples) {
    const Json report = judged("legowall", "a.cpp", read_file(bundled(overflow)), {"--samples"});
    EXPECT_THAT(report, HasVerdict("AC"));
    EXPECT_EQ(report["tests"].size(), 2);
    EXPECT_FALSE(report.contains("score"));
}

TEST(Judge, RunsTheUsersOwnInput) {
    const Words command{"judge", "legowall", bundled(overflow), "--input", "-"};
    EXPECT_THAT(olymp(command, "6 3").out, HasSubstr("    4 3\nAC"));
    const Finished wrong = olymp(command, "1000000000 1000000000");
    EXPECT_EQ(wrong.status, 1);
    EXPECT_THAT(wrong.out, HasSubstr("A right answer"));
    EXPECT_EQ(olymp(command, "0 0").status, 2);
}

TEST(Judge, ShowsAFailedSampleOrATestByName) {
    EXPECT_THAT(
        olymp({"judge", "legowall", bundled("legowall/submissions/wrong_answer/fails_sample.cpp")})
            .out,
        HasSubstr("Input\n    6 3\nYour output"));
    EXPECT_THAT(
        olymp({"judge", "legowall", bundled(overflow), "--input", "secret/subtask4/02-largest"})
            .out,
        HasSubstr("A right answer"));
}

TEST(Judge, SaysWhichFilesToUseWhenNothingIsPrinted) {
    const Json report = judged(
        "dragons", "a.c",
        "#include <stdio.h>\nint main() { freopen(\"dragons.out\", \"w\", stdout); puts(\"2\"); }");
    EXPECT_THAT(report["tests"][0]["message"].get<std::string>(),
                HasSubstr("input.txt and output.txt"));
}

TEST(Judge, CompileErrorShowsTheLog) {
    const Json report = judged("dragons", "a.cpp", "int main() { oops; }");
    EXPECT_THAT(report, HasVerdict("CE"));
    EXPECT_THAT(report["message"].get<std::string>(), HasSubstr("oops"));
}

TEST(Judge, CrashingCheckerIsAJudgeError) {
    const SumPackage package;
    package.write("output_validator/check.cpp", "int main() { return 0; }");
    const Finished finished = olymp({"judge", package.path(), package.write("a.cpp", sum_in_c)});
    EXPECT_EQ(finished.status, 3);
    EXPECT_THAT(finished.out, HasSubstr("the checker failed"));
}

TEST(Judge, TestsSavedOnWindowsMakeNoDifference) {
    const SumPackage package;
    package.write("data/secret/0001.in",
                  "\xEF\xBB\xBF"
                  "1 2\r\n");
    package.write("data/secret/0001.ans",
                  "\xEF\xBB\xBF"
                  "3\r\n");
    EXPECT_THAT(judged(package.path(), "a.cpp", sum_in_c), HasVerdict("AC"));
    package.write("data/secret/0001.ans", std::string("\xFF\xFE"
                                                      "3\0",
                                                      4));
    EXPECT_THAT(judged(package.path(), "a.cpp", sum_in_c)["message"].get<std::string>(),
                HasSubstr("0001.ans is not UTF-8 text; save it as UTF-8"));
}

TEST(Judge, MistakesInAPackageAreNamed) {
    const SumPackage package;
    package.write("olymp.yaml", "\nslow_time_limt: 2\n");
    EXPECT_THAT(
        olymp({"show", package.path()}).err,
        HasSubstr(
            "olymp.yaml, line 2: slow_time_limt: unknown key; did you mean slow_time_limit?"));
}

}  // namespace
}  // namespace olymp::testing
