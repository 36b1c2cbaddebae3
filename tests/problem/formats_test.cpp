// Small packages of our own in each foreign format.
#include "base/error.hpp"
#include "kit/random.hpp"
#include "problem/archive.hpp"
#include "problem/document.hpp"
#include "tests/testing.hpp"

namespace olymp::testing {
namespace {

// Right except where A is `failing`.
std::string sum_failing_on(int failing) {
    return replaced(sum_in_c, "a + b", fmt::format("a == {} ? 0 : a + b", failing));
}

void write_sum_test(const Folder& package, const std::string& input, const std::string& answer,
                    int a) {
    package.write(input, fmt::format("{} 1000\r\n", a));
    package.write(answer, fmt::format("{}\r\n", a + 1000));
}

// Test i has A = i: 1 is the sample, 2 and 3 are worth 40 together, and 2 with 4 are worth 60.
void write_legacy(const Folder& package) {
    package.write("problem.yaml", "name: Sum\ntype: scoring\n");
    package.write("data/testdata.yaml",
                  "on_reject: continue\nrange: 0 100\ngrader_flags: ignore_sample\n");
    package.write("data/secret/testdata.yaml",
                  "grader_flags: first_error accept_if_any_accepted\n");
    package.write("data/secret/g1/testdata.yaml",
                  "on_reject: break\naccept_score: 40\ngrader_flags: min\n");
    package.write("data/secret/g2/testdata.yaml",
                  "on_reject: break\naccept_score: 60\ngrader_flags: min\n");
    int a = 0;
    for (const std::string name : {"sample/1", "secret/g1/2", "secret/g1/3", "secret/g2/4"})
        write_sum_test(package, "data/" + name + ".in", "data/" + name + ".ans", ++a);
    for (const std::string name : {"2.in", "2.ans"})
        fs::create_symlink("../g1/" + name, package.path("data/secret/g2/" + name));
    package.write("submissions/accepted/sum.c", sum_in_c);
}

// testlib's protocol, without the library.
constexpr auto testlib_checker = R"(#include <stdio.h>
int main(int n, char** files) { long long found, right;
    if (fscanf(fopen(files[2], "r"), "%lld", &found) != 1) return 2;
    fscanf(fopen(files[3], "r"), "%lld", &right);
    if (found == right + 1) return fputs("points 7.5 nearly", stderr), 7;
    return found != right; })";

// A standard package: the samples' input only, and no answers.
void write_polygon(const Folder& package) {
    package.write("problem.xml", R"(<problem><names><name language="russian" value="Сумма"/></names>
<judging input-file="sum.in" output-file="sum.out"><testset name="tests"><time-limit>1000</time-limit><memory-limit>67108864</memory-limit>
<input-path-pattern>tests/%02d</input-path-pattern><answer-path-pattern>tests/%02d.a</answer-path-pattern>
<tests><test method="manual" sample="true" group="0"/><test cmd="gen 2" group="b" points="50"/><test cmd="gen 3" group="a" points="20"/>
<test cmd="gen 4" group="a" points="30" from-file="made"/><test cmd="gen 5" group="b"/></tests>
<groups><group name="a" points-policy="each-test"/><group name="b" points-policy="complete-group"><dependencies><dependency group="a"/></dependencies></group></groups>
</testset></judging><files><executables><executable><source path="files/gen.c"/></executable></executables></files>
<assets><checker><source path="files/check.c"/></checker><solutions><solution tag="main"><source path="solutions/sum.c"/></solution></solutions></assets></problem>)");
    package.write("tests/01", "1 1000\r\n");
    package.write("files/gen.c",
                  "#include <stdio.h>\nint main(int n, char** v) { fprintf(v[1][0] == '4' ? "
                  "fopen(\"made\", \"w\") : stdout, \"%s 1000\\n\", v[1]); }");
    package.write("files/check.c", testlib_checker);
    package.write("solutions/sum.c", sum_in_c);
}

std::string zipped(const Folder& holder, const std::string& script) {
    std::string zip = holder.path("sum.zip");
    const Finished finished = run({"/usr/bin/python3", "-c",
                                   "import sys, zipfile\nwith zipfile.ZipFile(sys.argv[1], 'w', "
                                   "zipfile.ZIP_DEFLATED) as z:\n " +
                                       script,
                                   zip});
    EXPECT_EQ(finished.status, 0) << finished.err;
    return zip;
}

std::string refusal_of(const std::string& package) {
    return error_from<UserError>([&] { open_problem(package); });
}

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

TEST(Polygon, VerifyHoldsASolutionToItsTagForEachGroup) {
    const Folder package;
    write_polygon(package);
    package.write("solutions/wrong.c", sum_failing_on(5));
    const std::string xml = read_file(package.path("problem.xml"));
    for (const auto& [group, finding] : {std::pair{"a", "ok    wrong.c"}, {"b", "FAIL  wrong.c"}}) {
        package.write(
            "problem.xml",
            replaced(xml, "</solutions>",
                     fmt::format(R"(<solution tag="wrong-answer"><source path="solutions/wrong.c"/>
<extra-tags><extra-tag group="{}" tag="accepted"/></extra-tags></solution></solutions>)",
                                 group)));
        EXPECT_THAT(olymp({"verify", package.path()}).out, HasSubstr(finding));
    }
}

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

TEST(Polygon, GeneratesTestsAndFollowsItsGroups) {
    const Folder package;
    write_polygon(package);
    const std::string by_files = replaced(
        sum_in_c, "long long a",
        "freopen(\"sum.in\", \"r\", stdin); freopen(\"sum.out\", \"w\", stdout); long long a");
    EXPECT_EQ(judged(package.path(), "a.c", by_files)["score"], 100);
    for (const auto& [failing, score] : {std::pair{3, 30}, {4, 20}, {5, 50}})
        EXPECT_EQ(judged(package.path(), "a.c", sum_failing_on(failing))["score"], score)
            << failing;
    EXPECT_EQ(
        judged(package.path(), "a.c", replaced(sum_in_c, "a + b", "a + b + (a == 3)"))["score"],
        87.5);
    EXPECT_EQ(olymp({"solve", package.path()}, "2 3").out, "5\n");
    EXPECT_FALSE(fs::exists(package.path("tests/02")));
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

TEST(Legacy, VerifyNamesAnAnswerWithoutAnInput) {
    const Folder package;
    write_legacy(package);
    package.write("data/secret/g2/lost.ans", "1");
    EXPECT_THAT(olymp({"verify", package.path()}).out, HasSubstr("lost.ans has no input"));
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

TEST(Packages, AZipIsTakenAsItIs) {
    const Folder holder;
    const std::string zip = zipped(
        holder,
        R"(z.writestr('a/sum/tests/1', '1 2'); z.writestr('a\\sum\\tests\\1.a', '3'); z.writestr('readme', ''))");
    EXPECT_THAT(judged(zip, "a.c", sum_in_c), HasVerdict("AC"));
    EXPECT_EQ(open_problem(zip).id, "sum");
}

TEST(Packages, NothingLeadsOutsideOrGrowsWithoutBound) {
    const Folder outside;
    const std::string secret = outside.write("secret", "1 2");
    const std::string link =
        "i = zipfile.ZipInfo('1'); i.external_attr = 0o120777 << 16; z.writestr(i, '" + secret +
        "'); z.writestr('2', '')";
    for (const auto& [script, reason] : std::vector<std::pair<std::string, std::string>>{
             {"z.writestr('../escaped', '')", "leads outside"},
             {"z.writestr('" + outside.path("new") + "', '')", "leads outside"},
             {link, "leads outside"},
             {"for n in '123': z.writestr(n, ''); z.filelist[-1].file_size = 2_000_000_000",
              "unpacks to more than"}}) {
        const Folder holder;
        EXPECT_THAT(refusal_of(zipped(holder, script)), HasSubstr(reason)) << script;
    }
    EXPECT_FALSE(fs::exists(outside.path("new")));

    const SumPackage looped;
    fs::create_directory_symlink("..", looped.path("data/secret/loop"));
    EXPECT_THAT(refusal_of(looped.path()), HasSubstr("circle"));
    const Folder polygon;
    write_polygon(polygon);
    polygon.write("problem.xml",
                  replaced(read_file(polygon.path("problem.xml")), "files/check.c", "../check.c"));
    EXPECT_THAT(refusal_of(polygon.path()), HasSubstr("leads outside"));
}

TEST(Packages, UnsupportedFeaturesAreRefusedByName) {
    const SumPackage package;
    package.write("static_validator/look.py", "");
    EXPECT_THAT(refusal_of(package.path()), HasSubstr("static_validator/ is not supported"));
    package.write("problem.yaml", "problem_format_version: 2025-09\ntype: submit-answer\n");
    EXPECT_THAT(refusal_of(package.path()), HasSubstr("submit-answer"));
}

TEST(Packages, ASlipThatWouldChangeVerdictsIsRefused) {
    for (const auto& [legacy, file, content, reason] :
         std::vector<std::tuple<bool, std::string, std::string, std::string>>{
             {true, "problem.yaml", "validaton: custom", "did you mean validation"},
             {true, "problem.yaml", "validation: Custom", "found \"Custom\""},
             {true, "problem.yaml", "type: [scoring, interactve]", "found \"interactve\""},
             {true, "problem.yaml", "limits: {memory_limit: 256}", "memory_limit: unknown key"},
             {true, "output_validators/check.c", "", "only with `validation: custom`"},
             {true, "data/secret/g1/testdata.yaml", "accept-score: 30",
              "did you mean accept_score"},
             {true, "data/secret/g1/testdata.yaml", "grader_flags: minimum", "found \"minimum\""},
             {true, "data/secret/g1/test_group.yaml", "", "another version"},
             {false, "data/secret/testdata.yaml", "", "another version"},
             {false, "data/secret/test_group.yaml", "max_score: 100", "type: scoring"},
             {false, "data/secret/9.IN", "1 2", "in lower case"}}) {
        const Folder old;
        const SumPackage recent;
        write_legacy(old);
        const Folder& package = legacy ? old : recent;
        package.write(file, content);
        EXPECT_THAT(refusal_of(package.path()), HasSubstr(reason));
    }
    const Folder polygon;
    write_polygon(polygon);
    const std::string xml = read_file(polygon.path("problem.xml"));
    for (const auto& [sound, slip] :
         {std::pair{"\"20\"", "\"20,5\""}, {"\"complete-group\"", "\"complete_group\""}}) {
        polygon.write("problem.xml", replaced(xml, sound, slip));
        EXPECT_THAT(refusal_of(polygon.path()), HasSubstr(slip));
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

TEST(Legacy, TakesTheTimeLimitThatDomjudgeKeeps) {
    const Folder package;
    write_legacy(package);
    package.write("domjudge-problem.ini", "probid='A'\r\ntimelimit='2.5'\r\n");
    EXPECT_EQ(open_problem(package.path()).limits.time, std::chrono::milliseconds(2500));
}

TEST(Packages, DamagedMetadataIsReadOrRefusedCleanly) {
    const Folder legacy;
    const Folder polygon;
    write_legacy(legacy);
    write_polygon(polygon);
    kit::Random random(1);
    int refused = 0;
    for (int round = 0; round < 600; ++round) {
        const Folder& package = round % 2 == 0 ? legacy : polygon;
        const std::string name =
            round % 2 == 0 ? random.pick<std::string>({"problem.yaml", "data/testdata.yaml",
                                                       "data/secret/g1/testdata.yaml"})
                           : "problem.xml";
        const std::string sound = read_file(package.path(name));
        const auto junk = random.pick<std::string>(
            {"", "[", "\"", "%n", "-1", "../", "\n", "9999999999999999999999", "a", "\xFF"});
        const auto at = random.between(0, sound.size());
        package.write(name, std::string(sound).replace(at, random.between(0, 4), junk));
        try {
            const Problem problem = open_problem(package.path());
            ASSERT_EQ(problem.root.leaves().back()->end_test, problem.tests.size());
        } catch (const UserError&) {
            ++refused;
        }
        package.write(name, sound);
    }
    EXPECT_GT(refused, 50);
    EXPECT_LT(refused, 550);
}

TEST(Packages, LatexIsShownAsReadableText) {
    const Folder folder;
    const std::string markdown =
        document_markdown(folder.write("problem.tex",
                                       "\\problemname{Sum}% a remark\nAdd \\emph{two} numbers, $a "
                                       "\\le 5$.\n\\section*{Input}\n  100\\% digits"))
            .value();
    EXPECT_THAT(split(markdown, "\n"), ::testing::ElementsAre("Add *two* numbers, $a \\le 5$.",
                                                              "## Input", "100\\% digits"));
}

}  // namespace
}  // namespace olymp::testing
