// Counterexamples for packages that have no generator of ours.
#include "stress/guess.hpp"
#include "tests/testing.hpp"

namespace olymp::testing {
namespace {

// Print the greatest degree in a tree.
const std::string tree_validator = R"(import sys
lines = sys.stdin.read().split("\n")
n = int(lines[0])
assert 2 <= n <= 1000 and len(lines) == n + 1 and lines[-1] == ""
part = list(range(n + 1))
for line in lines[1:-1]:
    u, v = map(int, line.split(" "))
    assert 1 <= u <= n and 1 <= v <= n and part[u] != part[v]
    part = [part[u] if each == part[v] else each for each in part]
sys.exit(42)
)";

const std::string tree_validator_on_testlib = R"(#include "testlib.h"
int main(int argc, char** argv) {
    registerValidation(argc, argv);
    const int n = inf.readInt(2, 1000, "n");
    inf.readEoln();
    std::vector<int> up(n + 1);
    const auto root = [&](int v) { while (up[v]) v = up[v]; return v; };
    for (int i = 1; i < n; ++i) {
        const int u = root(inf.readInt(1, n));
        inf.readSpace();
        const int v = root(inf.readInt(1, n));
        inf.readEoln();
        ensure(u != v);
        up[u] = v;
    }
    inf.readEof();
})";

std::string degree_program(const std::string& answer) {
    return "#include <stdio.h>\nint d[1001], best, n, v;\nint main(void) { scanf(\"%d\", &n);\n"
           "while (scanf(\"%d\", &v) == 1) if (++d[v] > best) best = d[v];\nprintf(\"%d\\n\", " +
           answer + "); }";
}

const std::string hidden_tree = "6\n6 1\n6 2\n6 3\n6 4\n6 5\n";

struct TreePackage : Folder {
    TreePackage() {
        write("problem.yaml",
              "problem_format_version: 2025-09\nname: Tree\nlimits: {time_limit: 2}\n");
        write("data/sample/1.in", "3\n1 2\n2 3\n");
        write("data/secret/1.in", hidden_tree);
        write("submissions/accepted/a.c", degree_program("best"));
    }

    Finished stress(const std::string& answer, const Words& options = {"--time", "120"}) const {
        const Folder own;
        return olymp(Words{"stress", path(), own.write("a.c", degree_program(answer)), "--json",
                           "--without-tests"} +
                     options);
    }
};

const std::string wrong_on_stars = "best < 4 ? best : 3";

void expect_smallest_star(const Finished& finished) {
    const Json result = Json::parse(finished.out.empty() ? "{}" : finished.out);
    ASSERT_EQ(finished.status, 1) << finished.out << finished.err;
    EXPECT_THAT(result["input"].get<std::string>(), ::testing::StartsWith("5\n"));
    EXPECT_FALSE(result.contains("from_test"));
}

TEST(FreshInputs, ComeOfSamplesAndAValidatorInAnyLanguage) {
    const TreePackage package;
    package.write("input_validators/validate.py", tree_validator);
    expect_smallest_star(package.stress(wrong_on_stars));
}

TEST(FreshInputs, ComeOfATestlibValidatorWithoutSamples) {
    const Folder folder;
    folder.write("tree/tests/01", hidden_tree);
    folder.write("tree/tests/01.a", "5\n");
    folder.write("tree/validator.cpp", tree_validator_on_testlib);
    folder.write("tree/right.c", degree_program("best"));
    folder.write("tree/olymp.yaml", "model: right.c\n");
    expect_smallest_star(
        olymp({"stress", folder.path("tree"), folder.write("a.c", degree_program(wrong_on_stars)),
               "--json", "--without-tests", "--time", "120"}));
}

TEST(FreshInputs, ComeOfAFormatThatFitsEveryTest) {
    const TreePackage package;
    EXPECT_THAT(package.stress(wrong_on_stars).err, HasSubstr("under `format:` in olymp.yaml"));
    EXPECT_THAT(olymp({"list", package.path()}).out, HasSubstr("No counterexamples for pupils"));
    const std::string format = "format: |\n  n: 2..MOST\n  n-1 lines: u: 1..n, v: 1..n, tree\n";
    package.write("olymp.yaml", replaced(format, "MOST", "1000"));
    expect_smallest_star(package.stress(wrong_on_stars));

    package.write("olymp.yaml", replaced(format, "MOST", "5"));
    EXPECT_THAT(package.stress(wrong_on_stars).err, HasSubstr("secret/1, line 1: expected n"));
    EXPECT_THAT(olymp({"verify", package.path()}).out,
                HasSubstr("1 of the 2 tests do not keep to the format"));
    EXPECT_THAT(judged(package.path(), "a.c", degree_program(wrong_on_stars)), HasVerdict("WA"));
    package.write("olymp.yaml", replaced(format, "MOST", ""));
    EXPECT_THAT(package.stress(wrong_on_stars).err,
                HasSubstr("olymp.yaml, line 2: expected a number"));
}

TEST(FreshInputs, DoNotComeOfAValidatorThatTakesAnything) {
    const TreePackage package;
    package.write("input_validators/validate.c", "int main(void) { return 42; }");
    const Finished finished = package.stress(wrong_on_stars);
    EXPECT_EQ(finished.status, 2);
    EXPECT_THAT(finished.err, HasSubstr("accepts any text"));
}

TEST(FreshInputs, NeverBlameASolutionForTheJury) {
    const TreePackage package;
    package.write("olymp.yaml", "format: |\n  n: 2..6\n  n-1 lines: u: 1..n, v: 1..n, tree\n");
    const auto dispute_with_right_solution = [&package] {
        const Json result = Json::parse(package.stress("best", {"--time", "3"}).out);
        EXPECT_EQ(result["found"], false) << result.dump();
        EXPECT_THAT(result["dispute"].value("input", ""), ::testing::StartsWith("2\n"));
        return result["dispute"].value("reason", "");
    };
    package.write("submissions/accepted/a.c",
                  replaced(degree_program("best"), "printf", "if (n == 2) return 1; printf"));
    EXPECT_THAT(dispute_with_right_solution(), HasSubstr("the model solution gets RE"));
    package.write("submissions/accepted/a.c", degree_program("n == 2 ? 0 : best"));
    package.write("submissions/accepted/b.c", degree_program("best"));
    EXPECT_THAT(dispute_with_right_solution(), HasSubstr("accepted/b.c gets WA"));
    // A wrong one is still caught, on an input that the jury agrees about.
    EXPECT_THAT(Json::parse(package.stress("2").out)["input"].get<std::string>(),
                ::testing::StartsWith("4\n"));
}

TEST(Outlines, AreGuessedForALongInputOfManyCoincidences) {
    std::string input = "30000 30000\n";
    kit::Random random(1);
    for (int line = 0; line < 30000; ++line)
        input += fmt::format("{} {}\n", random.between(1, 3), random.between(1, 3));
    stress::Node outline = stress::guess_outlines({input}, 1)[0].at(0);
    drop_items(axes_of(outline).at(0), 0, 29999);
    EXPECT_EQ(split(text_of(outline)).size(), 4);
}

TEST(Outlines, KeepTheTextAndItsCounts) {
    kit::Random random(1);
    for (int round = 0; round < 200; ++round) {
        std::string input;
        for (int i = 0; i < 8; ++i) {
            input += random.pick<std::string>(
                {"0", "1", "2", "-5", "007", "-", "1.5", "ab", "я", "99999999999999999999"});
            input += i == 7 || random.chance(30) ? "\n" : " ";
        }
        for (const stress::Guess& guess : stress::guess_outlines({input}, 3))
            ASSERT_EQ(text_of(guess.at(0)), input);
    }
    for (const auto& [input, axis, dropped] :
         std::vector<std::tuple<std::string, int, std::string>>{
             {"3 9\n7 8 9\n4 5 6\n", 0, "2 9\n8 9\n5 6\n"},
             {"2 3\n.#.\n##.\n", 1, "2 2\n#.\n#.\n"},
             {"3\n1 2 3\n4 5 6\n7 8 9\n", 0, "2\n5 6\n8 9\n"},
             {"2\n3\n7 8 9\n4\n5 6 7 8\n", 2, "2\n3\n7 8 9\n3\n6 7 8\n"},
             {"3\nadd 5 6\nask\nadd 7 7\n", 0, "2\nask\nadd 7 7\n"}}) {
        stress::Node outline = stress::guess_outlines({input}, 1)[0].at(0);
        drop_items(axes_of(outline).at(axis), 0, 1);
        EXPECT_EQ(text_of(outline), dropped);
    }
}

}  // namespace
}  // namespace olymp::testing
