#include "judge/trial.hpp"
#include "problem/archive.hpp"
#include "tests/testing.hpp"

namespace olymp::testing {
namespace {

// The jury says a number, and wants it back doubled.
class Doubling : public SumPackage {
public:
    Doubling() {
        write("problem.yaml",
              "problem_format_version: 2025-09\ntype: interactive\nlimits: {time_limit: 0.3}\n");
        write("output_validator/talk.c",
              "#include <stdio.h>\nint main() { int reply; puts(\"21\"); fflush(stdout); return "
              "scanf(\"%d\", &reply) == 1 && reply == 42 ? 42 : 43; }");
    }
};

std::string replying(const std::string& body) {
    return "#include <stdio.h>\nint main() { int n; scanf(\"%d\", &n); " + body + " }";
}

TEST(Dialogue, EachEndingGetsItsVerdict) {
    const Doubling package;
    for (const auto& [body, verdict] : {std::pair{"printf(\"%d\\n\", 2 * n);", "AC"},
                                        {"", "WA"},
                                        {"return 3;", "RE"},
                                        {"for (;;) {}", "TLE"},
                                        {"puts(\"42\"); fflush(stdout); return 3;", "RE"},
                                        {"puts(\"0\"); fflush(stdout); for (;;) {}", "WA"}}) {
        EXPECT_THAT(judged(package.path(), "a.c", replying(body)), HasVerdict(verdict)) << body;
    }
    EXPECT_EQ(olymp({"solve", package.path()}, "1 2").status, 2);
}

TEST(Dialogue, AMissingFlushEndsWithAHint) {
    const Json report =
        judged(Doubling().path(), "a.c", replying("puts(\"42\"); scanf(\"%d\", &n);"));
    EXPECT_THAT(report, HasVerdict("ILE"));
    EXPECT_THAT(report["tests"][0]["message"].get<std::string>(), HasSubstr("flush"));
}

TEST(Dialogue, ABadQueryFollowedByMoreWritesIsAlwaysWrong) {
    const Doubling package;
    const Problem problem = open_problem(package.path());
    const Toolchain toolchain(sandbox::Protection::required);
    const Jury jury(problem, toolchain);
    const Program solution = toolchain.build(
        Source::of_text(toolchain.languages().with_id("c"),
                        replying("for (int i = 0; i < 300; ++i) puts(\"0\"), fflush(stdout);")));
    const TestCase test{Blob::of(""), Blob::of("")};
    parallel_for(1000, [&](std::size_t) {
        EXPECT_EQ(try_solution(jury, solution, test).result.verdict, Verdict::wa);
    });
}

TEST(Dialogue, ATestlibInteractorLeavesItsTranscriptToTheChecker) {
    const Folder package;
    package.write("01", "21");
    package.write("01.a", "42");
    package.write("interactor.c", R"(#include <stdio.h>
int main(int count, char** files) { int n;
    fscanf(fopen(files[1], "r"), "%d", &n); printf("%d\n", n); fflush(stdout);
    if (scanf("%d", &n) != 1) return 2;
    fprintf(fopen(files[2], "w"), "%d", n); return n < 0; })");
    package.write("check.c", R"(#include <stdio.h>
int main(int count, char** files) { int found, right;
    fscanf(fopen(files[2], "r"), "%d", &found); fscanf(fopen(files[3], "r"), "%d", &right);
    return found != right; })");
    for (const auto& [reply, verdict] :
         {std::pair{"42", "AC"}, {"41", "WA"}, {"-1", "WA"}, {"word", "PE"}}) {
        EXPECT_THAT(judged(package.path(), "a.c", replying(fmt::format("puts(\"{}\");", reply))),
                    HasVerdict(verdict))
            << reply;
    }
    // With no answer in the package, it is what the interactor writes down for the model.
    fs::remove(package.path("01.a"));
    package.write("olymp.yaml", "model: model.c");
    package.write("model.c", replying("printf(\"%d\", 2 * n);"));
    EXPECT_THAT(judged(package.path(), "a.c", replying("puts(\"42\");")), HasVerdict("AC"));
    EXPECT_THAT(judged(package.path(), "a.c", replying("puts(\"0\");")), HasVerdict("WA"));
}

TEST(Dialogue, MultiPassRunsTheSolutionAgain) {
    const SumPackage package;
    package.write("problem.yaml",
                  "problem_format_version: 2025-09\ntype: multi-pass\nlimits: {time_limit: 1}\n");
    package.write("output_validator/passes.py", R"(import os, sys
found, state = int(input()), sys.argv[3] + "state"
if not os.path.exists(state):
    open(state, "w").close()
    open(sys.argv[3] + "nextpass.in", "w").write(f"{found} 1\n")
elif found != 1002:
    sys.exit(43)
sys.exit(42)
)");
    EXPECT_THAT(judged(package.path(), "a.c", sum_in_c), HasVerdict("AC"));
    EXPECT_THAT(judged(package.path(), "a.c", replaced(sum_in_c, "a + b", "1001LL")),
                HasVerdict("WA"));
}

}  // namespace
}  // namespace olymp::testing
