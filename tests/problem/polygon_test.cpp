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

}  // namespace

}  // namespace olymp::testing
