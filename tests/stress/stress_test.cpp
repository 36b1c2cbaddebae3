#include "problem/archive.hpp"
#include "tests/testing.hpp"

namespace olymp::testing {
namespace {

Json stressed(const std::string& problem, const std::string& source, const Words& options = {}) {
    const Finished finished = olymp(Words{"stress", "--json", problem, source} + options);
    Json result = Json::parse(finished.out.empty() ? "{}" : finished.out);
    EXPECT_EQ(finished.status, result.value("found", false) ? 1 : 0) << finished.err;
    return result;
}

// A generous budget, so that a slow machine gets the same result.
const Words patient{"--time", "120"};

TEST(Stress, FindsAValidCounterexampleToAWrongSolutionOfEachProblem) {
    for (const Summary& problem : bundled_problems()) {
        const std::string source =
            folder_entries(bundled(problem.id + "/submissions/wrong_answer")).front();
        const Json result = stressed(problem.id, source, patient);
        ASSERT_EQ(result["found"], true) << source;
        EXPECT_FALSE(result.contains("from_test")) << source;
        EXPECT_EQ(olymp({"judge", problem.id, source, "--input", "-"}, result["input"]).status, 1)
            << result.dump();
    }
}

TEST(Stress, ShrinksAnOverflowToItsEdgeAndRepeatsItself) {
    const std::string source = bundled("legowall/submissions/wrong_answer/overflow.cpp");
    const Json result = stressed("legowall", source, patient);
    const Words counts = split(result["input"].get<std::string>());
    const long long area = std::stoll(counts.at(0)) + 2 * std::stoll(counts.at(1));
    EXPECT_GT(area, 2'147'000'000);
    EXPECT_LT(area, 2'148'000'000);
    EXPECT_EQ(Json::parse(run(Words{"taskset", "-c", std::to_string(::sched_getcpu()), olymp_path(),
                                    "stress", "--json", "legowall", source} +
                              patient)
                              .out),
              result);
}

TEST(Stress, NeverAccusesARightSolutionNorClearsIt) {
    for (const Summary& summary : bundled_problems()) {
        for (const fs::path& source :
             folder_entries(bundled(summary.id + "/submissions/accepted"))) {
            if (source.extension() != ".cpp" || source.stem() == "model") continue;
            const Json result = stressed(summary.id, source, {"--time", "0.7"});
            EXPECT_EQ(result["found"], false) << source << result.dump();
            EXPECT_GT(result["tried"], 0);
        }
    }
    EXPECT_THAT(olymp({"stress", "dragons", bundled("dragons/submissions/accepted/model.cpp"),
                       "--time", "0.2"})
                    .out,
                HasSubstr("does not prove"));
}

TEST(Stress, WithoutAGeneratorShrinksTheSmallestFailingTest) {
    const SumPackage package(0);
    package.write("input_validators/validate.c",
                  "#include <stdio.h>\nint main() { int n, x; if (scanf(\"%d\", &n) != 1 || n < 1) "
                  "return 43; while (scanf(\"%d\", &x) == 1) --n; return n ? 43 : 42; }");
    const auto summing = [](const std::string& term) {
        return "#include <stdio.h>\nint main() { int n, x, s = 0; scanf(\"%d\", &n); while (n--) "
               "scanf(\"%d\", &x), s += " +
               term + "; printf(\"%d\", s); }";
    };
    package.write("submissions/accepted/sum.c", summing("x"));
    package.write("data/secret/1.in", "2\n1 2\n");
    std::string large = "500\n";
    for (int i = 0; i < 500; ++i)
        large += std::to_string(i == 300 ? -7777 : i) + (i == 499 ? "\n" : " ");
    package.write("data/secret/2.in", large);
    const Json result =
        stressed(package.path(), package.write("wrong.c", summing("x < -50 ? 0 : x")), patient);
    EXPECT_EQ(result["from_test"], "secret/2");
    EXPECT_THAT(split(result["input"].get<std::string>()), ::testing::ElementsAre("1", "-51"));
}

TEST(Stress, SavesTheInputAndJudgePointsToIt) {
    const Folder folder;
    const std::string source = bundled("dragons/submissions/wrong_answer/absent_dragon.cpp");
    EXPECT_THAT(olymp({"judge", "dragons", source}).out,
                ::testing::EndsWith("olymp stress dragons " + source + "\n"));
    const Finished finished = olymp({"stress", "dragons", source, "--save", folder.path("in"),
                                     "--picture", folder.path("a.svg")});
    EXPECT_THAT(finished.out,
                AllOf(HasSubstr("Input\n    0 1\n"), HasSubstr("no dragon has 2 heads")));
    EXPECT_EQ(read_file(folder.path("in")), "0 1\n");
    EXPECT_THAT(read_file(folder.path("a.svg")), HasSubstr("Wrong: "));
    EXPECT_EQ(olymp({"stress", "dragons", folder.write("a.c", "oops")}).status, 1);
}

TEST(Diagnosis, NamesTheLineAndTheCause) {
    struct Case {
        const char* name;
        const char* source;
        const char* cause;
    };
    // The fault is always on line 3.
    for (const auto& [name, source, cause] : std::vector<Case>{
             {"a.c", "int a[3];\nint main() { volatile int i = 3;\nreturn a[i]; }",
              "index out of range"},
             {"a.c", "#include <stdlib.h>\nint main() { volatile int* p = malloc(8);\np[2] = 1; }",
              "index out of range"},
             {"a.c", "int main() {\nvolatile int x = 2147483647;\nx += 1; }", "signed overflow"},
             {"a.c", "int main() {\nvolatile int x = 0;\nreturn 7 / x; }", "division by zero"},
             {"a.c",
              "volatile int x;\n\nint f(int n) { x = f(n ^ 1); return x; }\nint main() { f(0); }",
              "stack overflow"},
             {"a.cpp", "#include <vector>\nint main() { std::vector<int> v(2);\nv[2] = 1; }",
              "index out of range"},
             {"a.py", "def f():\n    a = [1]\n    return a[1]\nf()", "index out of range"},
             {"A.java",
              "public class A {\npublic static void main(String[] a) {\nSystem.out.print(1 / "
              "a.length); } }",
              "division by zero"},
             {"a.pas",
              "var a: array[1..2] of longint; i: longint;\nbegin read(i);\na[i + 3] := 1\nend.",
              "index out of range"},
             {"a.go", "package main\nfunc main() { var a []int\na[1] = 1 }",
              "index out of range"}}) {
        const Folder folder;
        const Json result = stressed("dragons", folder.write(name, source));
        ASSERT_TRUE(result.contains("diagnosis")) << source << result.dump();
        EXPECT_EQ(result["diagnosis"]["line"], 3) << source;
        EXPECT_THAT(result["diagnosis"]["cause"].get<std::string>(), HasSubstr(cause)) << source;
        EXPECT_EQ(result["verdict"], judged("dragons", name, source)["verdict"]) << source;
    }
}

TEST(Pictures, StatementsShowWhatTheVisualizersDraw) {
    const Folder folder;
    for (const Summary& problem : bundled_problems()) {
        int pictures = 0;
        for (const fs::path& file : folder_entries(bundled(problem.id + "/statement"))) {
            if (file.extension() != ".svg") continue;
            const Words parts = split(file.filename().string(), "-.");  // sample-1.en.svg
            const std::string sample = bundled(problem.id + "/data/sample/" + parts.at(1));
            EXPECT_EQ(olymp({"check", problem.id, sample + ".in", sample + ".ans", "--lang",
                             parts.at(2), "--picture", folder.path("a.svg")})
                          .status,
                      0);
            EXPECT_TRUE(read_file(folder.path("a.svg")) == read_file(file)) << file;
            ++pictures;
        }
        EXPECT_GE(pictures, 2) << problem.id;
    }
    EXPECT_EQ(olymp({"solve", "dragons", "--picture", folder.path("b.svg")}, "1 1").out,
              "1\n1\n3 1\n");
    EXPECT_THAT(read_file(folder.path("b.svg")), ::testing::StartsWith("<svg"));
}

}  // namespace
}  // namespace olymp::testing
