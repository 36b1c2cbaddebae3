#include "tests/problem/small_packages.hpp"

namespace olymp::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::Not;

void write_bare_sum(const Folder& tree, const std::string& folder) {
    write_sum_test(tree, folder + "/tests/01", folder + "/tests/01.a", 1);
}

void write_icpc_sum(const Folder& tree, const std::string& folder) {
    tree.write(folder + "/problem.yaml",
               "problem_format_version: 2025-09\nlimits: {time_limit: 1, memory: 64}\n");
    write_sum_test(tree, folder + "/data/secret/1.in", folder + "/data/secret/1.ans", 1);
}

// Each as "letter id origin status".
std::vector<std::string> reported_on(const std::string& path) {
    const Json report = Json::parse(olymp({"list", "--json", path}).out);
    std::vector<std::string> lines;
    for (const Json& entry : report["problems"]) {
        std::string line;
        for (const char* field : {"letter", "id", "origin", "status"})
            if (const std::string value = entry[field]; !value.empty()) line += value + " ";
        lines.emplace_back(trimmed(line));
    }
    return lines;
}

TEST(Collections, FoldersGiveIdsAndOriginsAndAContestItsOrder) {
    const Folder tree;
    write_bare_sum(tree, "2019/day1/problems/sum");
    write_bare_sum(tree, "2019/day2/sum");
    write_bare_sum(tree, ".git/sum");
    write_bare_sum(tree, "what?");
    write_icpc_sum(tree, "cup/apple");
    write_icpc_sum(tree, "cup/zebra");
    tree.write("cup/problems.yaml",
               "[{id: zebra, label: A}, {id: lost, label: B}, {id: apple, label: C}]");
    tree.write("Makefile.in", "");
    tree.write("odd/check.cpp", "");
    fs::create_directory_symlink("..", tree.path("2019/day1/up"));
    EXPECT_THAT(
        reported_on(tree.path()),
        ElementsAre("2019.day1.sum 2019 / day1 assumed", "2019.day2.sum 2019 / day2 assumed",
                    "A cup.zebra cup ready", "B cup.lost cup refused", "C cup.apple cup ready",
                    "odd refused", "what_ assumed"));
    const Finished russian = olymp({"list", "--lang", "ru", tree.path()});
    EXPECT_EQ(russian.status, 1);
    EXPECT_THAT(russian.out, HasSubstr("Загружено задач: 5 из 7"));
    EXPECT_THAT(russian.out, HasSubstr("Положите тесты в папку tests/"));
    EXPECT_THAT(refusal_of(tree.path("cup")),
                HasSubstr("choose one:\n  A  " + tree.path("cup/zebra")));
}

TEST(Collections, ZipsMayHoldManyPackagesAndOtherZips) {
    const Folder holder;
    // The bytes of a Russian name in CP866 take the place of the four x's.
    const std::string zip = zipped(holder, R"(import io; inner = io.BytesIO()
 with zipfile.ZipFile(inner, 'w') as y: y.writestr('01', '1 2'); y.writestr('01.a', '3')
 z.writestr('round/b$linux.zip', inner.getvalue())
 z.writestr('round/xxxx/a/01', '1 2'); z.writestr('round/xxxx/a/01.a', '3'))");
    write_file(zip, replaced(read_file(zip), "xxxx", "\xA4\xA5\xAD\xEC"));
    EXPECT_THAT(reported_on(zip), ElementsAre("b assumed", "день.a день assumed"));
    EXPECT_THAT(reported_on(holder.path()),
                ElementsAre("sum.b sum assumed", "sum.день.a sum / день assumed"));
    EXPECT_THAT(judged(zip + "/день/a", "a.c", sum_in_c), HasVerdict("AC"));
}

TEST(Collections, VerifyGoesOnPastAPackageThatCannotBeRead) {
    const Folder tree;
    tree.write("a/problem.yaml", "name: [");
    write_icpc_sum(tree, "b");
    const Finished finished = olymp({"verify", "--json", tree.path()});
    EXPECT_EQ(finished.status, 1);
    const Json problems = Json::parse(finished.out)["problems"];
    ASSERT_EQ(problems.size(), 2U);
    EXPECT_THAT(problems[0]["checks"][0]["faults"].dump(), HasSubstr("a/problem.yaml"));
    EXPECT_EQ(problems[1]["id"], "b");
}

TEST(Collections, LinksLeadAnywhereInARepositoryAndNothingIsReadBeyondIt) {
    const Folder tree;
    const std::string secret = tree.write("secret", "#error classified\n");
    const std::string sum = tree.path("cup/sum");
    write_icpc_sum(tree, "cup/sum");
    tree.write("cup/shared.ans", "1001\n");
    fs::remove(sum + "/data/secret/1.ans");
    fs::create_symlink("../../../shared.ans", sum + "/data/secret/1.ans");
    EXPECT_THAT(refusal_of(sum), HasSubstr("leads outside"));

    tree.write("cup/contest.yaml", "");
    fs::create_directories(sum + "/submissions/accepted");
    fs::create_symlink(secret, sum + "/submissions/accepted/far.c");
    fs::create_directory_symlink("..", sum + "/contest");
    EXPECT_THAT(judged(sum, "a.c", sum_in_c), HasVerdict("AC"));
    EXPECT_TRUE(open_problem(sum).solutions.empty());

    tree.write("cup/sum/input_validators/v.c", "#include \"far.h\"\nint main() { return FAR; }");
    fs::create_directory(sum + "/common");
    fs::create_symlink(secret, sum + "/common/far.h");
    const Finished verified = olymp({"verify", sum});
    EXPECT_THAT(verified.out + verified.err, HasSubstr("does not compile"));
    EXPECT_THAT(verified.out + verified.err, Not(HasSubstr("classified")));
    fs::create_symlink(secret, sum + "/olymp.yaml");
    EXPECT_THAT(refusal_of(sum), HasSubstr("olymp.yaml leads outside"));
}

}  // namespace
}  // namespace olymp::testing
