#include "problem/formats/polygon.hpp"
#include "problem/wording.hpp"
#include "tests/problem/small_packages.hpp"

namespace olymp::testing {
namespace {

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

TEST(Polygon, NumberedGroupsKeepTheirNumbers) {
    const Folder package;
    write_polygon(package);
    package.write("problem.xml",
                  replaced(replaced(read_file(package.path("problem.xml")), "\"a\"", "\"5\""),
                           "\"b\"", "\"7\""));
    EXPECT_THAT(subtask_table(open_problem(package.path()), Locale::en),
                HasSubstr("| 7 |  | 2 | 50, all or nothing | 5 |"));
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
        37.5);
    EXPECT_EQ(olymp({"solve", package.path()}, "2 3").out, "5\n");
    EXPECT_FALSE(fs::exists(package.path("tests/02")));
}

void edit_descriptor(const Folder& package, const std::string& from, const std::string& to) {
    package.write("problem.xml", replaced(read_file(package.path("problem.xml")), from, to));
}

TEST(Polygon, TestsWithoutPointsTakeThemFromTheChecker) {
    const Folder package;
    write_polygon(package);
    for (const std::string points : {"20", "30", "50"})
        edit_descriptor(package, "points=\"" + points, "points=\"0");
    const std::string nearly = replaced(sum_in_c, "a + b", "a + b + (a == 5)");
    // Each test is worth 20, and the last is in a group of two that scores its least share.
    EXPECT_EQ(judged(package.path(), "a.c", nearly)["score"], 75);
    package.write(
        "files/check.c",
        replaced(testlib_checker, "return found !=",
                 "if (found == right) return fputs(\"points 15\", stderr), 7; return found !="));
    EXPECT_THAT(judged(package.path(), "a.c", sum_in_c), HasVerdict("AC"));
    const Json report = judged(package.path(), "a.c", nearly);
    EXPECT_THAT(report, HasVerdict("PC"));
    EXPECT_EQ(report["score"], 80);
}

TEST(Polygon, KeepsItsStandardAndItsOwnCasesAndDoesWithoutSpareParts) {
    const Folder package;
    write_polygon(package);
    edit_descriptor(package, "</checker>", R"(<testset><input-path-pattern>c/%d</input-path-pattern>
<output-path-pattern>c/%d.o</output-path-pattern><answer-path-pattern>c/%d.a</answer-path-pattern>
<tests><test verdict="wrong-answer"/><test verdict="crashed"/></tests></testset></checker>
<validators><validator><source path="files\v.cpp" type="cpp.gcc11-64-winlibs-g++20"/><testset>
<input-path-pattern>c/%d</input-path-pattern><tests><test verdict="invalid" group="a"/></tests></testset></validator>
<validator><source path="../gone.cpp"/></validator></validators>)");
    for (const char* file : {"c/1", "c/1.o", "c/1.a", "files/v.cpp"}) package.write(file, "1");
    const Problem problem = open_problem(package.path());
    EXPECT_EQ(problem.validators.at(0).standard, "c++20");
    EXPECT_FALSE(problem.output_cases.at(0).valid);
    EXPECT_EQ(problem.invalid_inputs.at(0).validator_arguments, split("--group a"));
    EXPECT_EQ(problem.unread_cases.size(), 1);
    EXPECT_THAT(problem.flaws.at(0).en, HasSubstr("gone.cpp"));
}

TEST(Polygon, AContestGivesOrderAndLetters) {
    const Folder contest;
    EXPECT_FALSE(polygon::problem_set(contest.path()));
    contest.write("contest.xml",
                  R"(<contest><problems><problem index="b" url="p/me/sum"/></problems></contest>)");
    const ProblemSet::Entry entry = polygon::problem_set(contest.path()).value().entries.at(0);
    EXPECT_EQ(entry.letter, "B");
    EXPECT_EQ(entry.folder, contest.path("problems/sum"));
}

}  // namespace

}  // namespace olymp::testing
