#include "kit/random.hpp"
#include "tests/problem/small_packages.hpp"

namespace olymp::testing {
namespace {

// Test i has A = i.
void write_pcms_tests(const Folder& package, int count) {
    for (int a = 1; a <= count; ++a)
        write_sum_test(package, fmt::format("tests/{:02}", a), fmt::format("tests/{:02}.a", a), a);
}

std::string pcms_script(const std::string& type, const std::string& tests,
                        const std::string& rest = "") {
    return fmt::format(
        R"(<script type="{}"><testset name="main" input-name="add.in" output-name="add.out"
input-href="tests/##" answer-href="tests/##.a" time-limit="1.5s" memory-limit="67108864">{}</testset>{}</script>)",
        type, tests, rest);
}

void write_pcms(const Folder& package, const std::string& scripts,
                const std::string& name = "problem.xml") {
    package.write(name, "<problem><judging>" + scripts + "</judging></problem>");
}

TEST(Pcms, GivesLimitsFileNamesAndTheChecker) {
    const Folder package;
    write_pcms_tests(package, 2);
    write_pcms(package,
               pcms_script("%icpc", "",
                           R"(<verifier type="%testlib"><binary file="Judge.exe"/></verifier>)"));
    EXPECT_THAT(refusal_of(package.path()), HasSubstr("Judge.exe, which is missing"));
    const std::string checker = package.write("judge.c", testlib_checker);
    const Problem problem = open_problem(package.path());
    EXPECT_EQ(problem.limits.time, std::chrono::milliseconds(1500));
    EXPECT_EQ(problem.limits.memory, 64 * mib);
    EXPECT_EQ(problem.output_file, "add.out");
    EXPECT_EQ(problem.checker.path, checker);
    EXPECT_EQ(problem.tests.at(1).name, "secret/02");
    EXPECT_FALSE(problem.scoring);
}

TEST(Pcms, GroupsEarnTheirPointsAndBonuses) {
    const Folder package;
    write_pcms_tests(package, 6);
    write_pcms(package, pcms_script("%ioi", R"(
<test-group scoring="sum"><test/></test-group>
<test-group scoring="group" group-bonus="30" require-groups="1 "><test/><test/></test-group>
<test-group scoring="sum" group-bonus="5"><test points="10"/><test points="15"/></test-group>
<test-group scoring="group" group-bonus="40" require-groups="2"><test/></test-group>)"));
    for (const auto& [failing, score] : {std::pair{0, 100}, {1, 30}, {3, 30}, {4, 85}, {6, 60}})
        EXPECT_EQ(judged(package.path(), "a.c", sum_failing_on(failing))["score"], score)
            << failing;
}

TEST(Pcms, TheOlderDialectReadsAlikeHoweverItIsSaved) {
    kit::Random random(1);
    for (int round = 0; round < 30; ++round) {
        const Folder package;
        std::vector<double> points(random.between(1, 4));
        for (double& each : points) each = random.between(1, 50);
        write_pcms_tests(package, points.size());
        std::string xml = fmt::format(
            R"(<problem> <name value="{}"/> <judging script-id = "ioi" time-limit="{}" memory-limit="{}">
<files> <input filename="sum.in" href="tests\##"/> <answer href="tests\##.a"/> </files>
<testset test-count="{}" score="{}"/> </judging> </problem>)",
            random.pick<std::string>({"Сумма", "\xD1\xF3\xEC\xEC\xE0"}),
            random.pick<std::string>({"2sec", " 2 s", "2000ms", "2.0s"}),
            random.pick<std::string>({"64mb", "64M", "65536k"}), points.size(),
            fmt::join(points, " "));
        if (round % 2 == 0) xml = ascii_upper(xml);
        package.write("problem.xml",
                      (round % 3 == 0 ? "\xEF\xBB\xBF" : "") + replaced(xml, "\n", " \r\n"));
        const Problem problem = open_problem(package.path());
        ASSERT_EQ(problem.title.ru, "Сумма") << xml;
        ASSERT_EQ(problem.limits.time, std::chrono::seconds(2)) << xml;
        ASSERT_EQ(problem.limits.memory, 64 * mib) << xml;
        ASSERT_EQ(std::get<Sum>(problem.root.subgroups.back().rule).test_points, points) << xml;
    }
}

TEST(Pcms, WhatWouldChangeVerdictsIsRefused) {
    const std::string test = R"(<test points="1"/>)";
    for (const auto& [script, cause] :
         {std::pair{pcms_script("%ioi", test + test), "tests/02 is missing"},
          {pcms_script("%ioi", R"(<test points="many"/>)"), "points cannot be \"many\""},
          {pcms_script("%ioi", R"(<test-group require-groups="1"><test/></test-group>)"),
           "only earlier groups"},
          {pcms_script("%ioi", R"(<test point="1"/>)"), "did you mean points?"},
          {pcms_script("%ioi", test, R"(<evaluator type="%ije"/>)"),
           "<evaluator> is not supported"},
          {replaced(pcms_script("%icpc", ""), "1.5s", "soon"), "time-limit cannot be"},
          {replaced(pcms_script("%ioi", test), "tests/##", "../##"), "../01"},
          {pcms_script("%icpc", replaced(std::string(100'000, '.'), ".", "<a>")), "on line 2"},
          {pcms_script("%icpc", std::string(2 * mib, ' ')), "larger than"}}) {
        const Folder package;
        write_pcms_tests(package, 1);
        write_pcms(package, script);
        EXPECT_THAT(refusal_of(package.path()), HasSubstr(cause));
    }
}

TEST(Pcms, TheContestChoosesBetweenItsScripts) {
    const Folder contest;
    contest.write("lib/testlib.h", "");
    write_sum_test(contest, "problems/sum/tests/01", "problems/sum/tests/01.a", 1);
    write_pcms(contest, pcms_script("%icpc", "") + pcms_script("%ioi", R"(<test points="100"/>)"),
               "problems/sum/problem.xml");
    EXPECT_TRUE(open_problem(contest.path("problems/sum")).scoring);
    contest.write("challenge.xml", R"(<challenge scoring-model="%icpc"/>)");
    EXPECT_FALSE(open_problem(contest.path("problems/sum")).scoring);
}

TEST(Pcms, ItsSettingsOutweighThoseOfPolygonBesideIt) {
    const Folder package;
    write_polygon(package);
    fs::rename(package.path("problem.xml"), package.path("problem.xml.polygon"));
    write_pcms_tests(package, 5);
    write_pcms(package, pcms_script("%ioi", replaced(".....", ".", R"(<test points="20"/>)")));
    const Json report = judged(package.path(), "a.c", sum_failing_on(3));
    EXPECT_EQ(report["score"], 80);
    EXPECT_EQ(report["time_limit_ms"], 1500);
    EXPECT_EQ(open_problem(package.path()).title.ru, "Сумма");
}

}  // namespace
}  // namespace olymp::testing
