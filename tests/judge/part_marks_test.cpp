// Outputs that pass with less than full marks, by each format's own rules.
#include "tests/problem/small_packages.hpp"

namespace olymp::testing {
namespace {

// Each test's input is its number, and a solution prints what the checker is to do with it.
std::string printing(const std::vector<std::string>& replies) {
    return fmt::format(
        "#include <stdio.h>\nint main() {{ int n; scanf(\"%d\", &n); puts((char*[]){{\"{}\"}}[n - "
        "1]); }}",
        fmt::join(replies, "\", \""));
}

// The reply is an exit status, then a report; | stands for a line break.
constexpr auto obedient_testlib = R"(#include <stdio.h>
int main(int n, char** files) { int status, c; FILE* reply = fopen(files[2], "r");
    fscanf(reply, "%d ", &status);
    while ((c = fgetc(reply)) != EOF) fputc(c == '|' ? '\n' : c, stderr);
    return status; })";

// Group a has tests 1 to 3, with all its 60 points on the first; b needs it, and has test 4.
class ObedientPolygon : public Folder {
public:
    ObedientPolygon() {
        write(
            "problem.xml",
            R"(<problem><judging><testset name="tests"><time-limit>1000</time-limit><memory-limit>67108864</memory-limit>
<input-path-pattern>tests/%d</input-path-pattern><answer-path-pattern>tests/%d.a</answer-path-pattern>
<tests><test group="a" points="60"/><test group="a"/><test group="a"/><test group="b" points="40"/></tests>
<groups><group name="a" points-policy="complete-group"/><group name="b"><dependencies><dependency group="a"/></dependencies></group></groups>
</testset></judging><assets><checker><source path="files/check.c"/></checker>
<solutions><solution tag="main"><source path="main.c"/></solution></solutions></assets></problem>)");
        write("files/check.c", obedient_testlib);
        for (const std::string number : {"1", "2", "3", "4"}) {
            write("tests/" + number, number);
            write("tests/" + number + ".a", "");
        }
    }
};

struct Earned {
    std::vector<std::string> replies;
    const char* verdict;
    double score;
};

void expect_earned(const Folder& package, const std::vector<Earned>& cases) {
    for (const auto& [replies, verdict, score] : cases) {
        const Json report = judged(package.path(), "a.c", printing(replies));
        EXPECT_THAT(report, HasVerdict(verdict)) << printing(replies);
        EXPECT_DOUBLE_EQ(report["score"].get<double>(), score) << printing(replies);
    }
}

TEST(PartMarks, APolygonGroupEarnsItsLeastShareAndBarsThoseThatNeedIt) {
    const std::string ok = "0 ok";
    const std::string one_percent = "1 partially correct (1) close";
    expect_earned(ObedientPolygon(), {{{ok, ok, ok, ok}, "AC", 100},
                                      {{ok, one_percent, one_percent, ok}, "PC", 0.6},
                                      {{ok, ok, "7 points 30", ok}, "PC", 30},
                                      {{ok, ok, ok, "7 points 10"}, "PC", 70},
                                      {{ok, ok, ok, "7 points 99"}, "AC", 100},
                                      {{one_percent, "1 wrong answer no", ok, ok}, "WA", 0}});
}

TEST(PartMarks, TestlibsOwnReportIsFoundAfterDebugging) {
    const std::string ok = "0 ok";
    expect_earned(ObedientPolygon(),
                  {{{ok, ok, ok, "0 checking|partially correct (0) none"}, "WA", 60},
                   {{ok, ok, ok, "0 ok so far|n=3partially correct (0) none"}, "WA", 60},
                   {{ok, ok, ok, "7 points so far: 40|points 4 a tenth"}, "PC", 64},
                   {{ok, ok, ok, "7 points 4 close|points 40 and 41 coincide"}, "PC", 64},
                   {{ok, ok, ok, "0 partially correct (0) you printed|ok x"}, "WA", 60},
                   {{ok, ok, ok, "75 debug|partially correct (25) for Testsys"}, "PC", 70},
                   {{ok, ok, ok, "1 wrong answer found partially correct (1)"}, "WA", 60}});
}

TEST(PartMarks, APolygonSolutionThatIsDeclaredRightNeedsFullMarks) {
    const ObedientPolygon package;
    package.write("main.c", printing({"0 ok", "0 ok", "0 ok", "7 points 10"}));
    EXPECT_THAT(olymp({"verify", package.path()}).out,
                HasSubstr("PC on secret/b/04 (points 10), but only AC is permitted"));
}

// The reply is `no`, `yes`, or a feedback file and what to write in it.
class ObedientIcpc : public Folder {
public:
    explicit ObedientIcpc(const std::string& secret, const std::string& a, const std::string& b) {
        write("problem.yaml",
              "problem_format_version: 2025-09\ntype: scoring\nlimits: {time_limit: 1}");
        write("output_validator/check.c", R"(#include <stdio.h>
int main(int n, char** v) { char name[99], value[99], path[4096];
    if (scanf("%s %s", name, value) == 2) {
        sprintf(path, "%s%s.txt", v[3], name); fputs(value, fopen(path, "w")); }
    return name[0] == 'n' ? 43 : 42; })");
        write("data/secret/test_group.yaml", secret);
        write("data/secret/a/test_group.yaml", a);
        write("data/secret/b/test_group.yaml", b);
        for (const std::string test : {"a/1", "a/2", "b/3", "b/4"}) {
            write("data/secret/" + test + ".in", test.substr(2));
            write("data/secret/" + test + ".ans", "");
        }
    }
};

TEST(PartMarks, InIcpcTheyPassButAreNotSolved) {
    const ObedientIcpc package("", "{max_score: 60, score_aggregation: sum}",
                               "{max_score: 40, require_pass: secret/a}");
    expect_earned(package, {{{"yes", "score 30", "yes", "yes"}, "AC", 100},
                            {{"yes", "score_multiplier 0.1", "yes", "yes"}, "PC", 73},
                            {{"score 0", "yes", "yes", "yes"}, "PC", 70},
                            {{"yes", "score 31", "yes", "yes"}, "JE", 0},
                            {{"yes", "score -1", "yes", "yes"}, "JE", 0},
                            {{"yes", "yes", "score_multiplier 0.5", "yes"}, "JE", 0}});
    const std::string part = printing({"yes", "score 3", "yes", "yes"});
    EXPECT_EQ(
        olymp({"judge", package.path(), package.write("submissions/accepted/a.c", part)}).status,
        1);
    EXPECT_THAT(olymp({"verify", package.path()}).out,
                HasSubstr("ok    accepted/a.c  PC, score 73"));
}

TEST(PartMarks, TheLeastOfSumsKeepsWhatEachEarned) {
    const std::string by_test = "{max_score: 100, score_aggregation: sum}";
    expect_earned(ObedientIcpc("score_aggregation: min", by_test, by_test),
                  {{{"yes", "yes", "yes", "yes"}, "AC", 100},
                   {{"no", "yes", "yes", "yes"}, "WA", 50},
                   {{"no", "yes", "score 10", "no"}, "WA", 10}});
}

TEST(PartMarks, GroupsThatDoNotAddUpBlameNoSolution) {
    const std::vector<std::string> right(4, "yes");
    expect_earned(ObedientIcpc("", "max_score: 50", "max_score: 40"), {{right, "AC", 90}});
    expect_earned(ObedientIcpc("", "max_score: 70", "max_score: 40"), {{right, "JE", 0}});
}

TEST(Polygon, ACheckerIsToldTheGroupIfItsTestlibTakesIt) {
    const ObedientPolygon package;
    package.write("files/check.c", R"(#include <stdio.h>
#include "testlib.h"
int main(int n, char** v) { /* as checker.group() would */
    fprintf(stderr, "wrong answer %d %s", n, n == 8 ? v[7] : ""); return 1; })");
    for (const auto& [library, message] :
         {std::pair{R"(/* "--group" validator.setGroup checker.setGroup */)", "wrong answer 8 a"},
          {R"(/* "--group" validator.setGroup */)", "wrong answer 4"}}) {
        package.write("files/testlib.h", library);
        EXPECT_EQ(judged(package.path(), "a.c", sum_in_c)["tests"][0]["message"], message);
    }
}

}  // namespace
}  // namespace olymp::testing
