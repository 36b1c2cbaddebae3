// Each way in which a run can end gets its own verdict.
#include "judge/trial.hpp"
#include "problem/archive.hpp"
#include "tests/testing.hpp"

namespace olymp::testing {
namespace {

Json judged_body(const std::string& body, const std::string& limits = "time_limit: 2, memory: 64") {
    return judged(SumPackage(1, limits).path(), "a.c",
                  "#define _GNU_SOURCE\n#include <assert.h>\n#include <pthread.h>\n#include "
                  "<stdio.h>\n#include <stdlib.h>\n#include <string.h>\n#include <unistd.h>\n" +
                      body);
}

TEST(Verdicts, OverrunningMemoryIsNeverACrash) {
    const SumPackage package(1, "time_limit: 5, memory: 64");
    const std::vector<std::pair<std::string, std::string>> greedy{
        {"static.c",
         "volatile char a[128 << 20]; int main() { for (int i = 0; i < sizeof a; i += 512) a[i] = "
         "1; }"},
        {"once.cpp",
         "#include <vector>\nstd::vector<char> v; int main() { v = std::vector<char>(1 << 30); }"},
        {"refused.cpp",
         "#include <vector>\nstd::vector<char> v; int main() { v.resize(1ULL << 42); }"},
        {"growing.cpp",
         "#include <vector>\nstd::vector<int> v; int main() { for (int i = 0; i < 1 << 28; ++i) "
         "v.push_back(i); }"},
        {"list.py", "a = [0] * 10**8"},
        {"Big.java",
         "class Big { public static void main(String[] a) { System.out.println(new long[1 << "
         "25].length); } }"},
        {"big.pas", "var a: array of int64; begin SetLength(a, 100000000) end."},
        {"big.go",
         "package main\nfunc main() { a := make([]int, 1<<26); for i := range a { a[i] = i } }"}};
    for (const auto& [name, source] : greedy)
        EXPECT_THAT(judged(package.path(), name, source), HasVerdict("MLE")) << name;
}

TEST(Verdicts, MemoryIsWatchedAfterTheFirstThreadLeaves) {
    const Json report = judged_body(
        R"(void* fill(void* _) { usleep(20000); volatile char* p = malloc(1 << 30); for (int i = 0; i < 1 << 30; i += 512) p[i] = 1; return 0; }
        int main() { pthread_t t; pthread_create(&t, 0, fill, 0); pthread_exit(0); })");
    EXPECT_THAT(report, HasVerdict("MLE"));
    EXPECT_LT(report["tests"][0]["memory_kib"], 900 * kib);
}

TEST(Verdicts, CrashesAreRuntimeErrors) {
    const Json report = judged_body("int main() { assert(0); }");
    EXPECT_THAT(report, HasVerdict("RE"));
    EXPECT_THAT(report["tests"][0].dump(),
                AllOf(HasSubstr("aborted"), HasSubstr("Assertion `0' failed")));
    EXPECT_THAT(judged_body("int main() { return *(volatile int*)0; }"), HasVerdict("RE"));
    EXPECT_THAT(judged_body("int main() { puts(\"1001\"); return 3; }"), HasVerdict("RE"));
}

TEST(Verdicts, TheJudgesMemoryIsNotChargedToTheSolution) {
    const std::vector<char> ballast(400 * mib, 1);
    const SumPackage package;
    const Toolchain toolchain(sandbox::Protection::required);
    const Program empty =
        toolchain.build(Source::of_text(toolchain.languages().with_id("c"), "int main() {}"));
    const TestResult result =
        run_solution(open_problem(package.path()), empty, {Blob::of(""), Blob::of("")}).result;
    EXPECT_GT(result.memory, 0);
    EXPECT_LT(result.memory, 4 * mib);
    EXPECT_EQ(ballast.back(), 1);
}

TEST(Verdicts, TheStackGetsTheWholeMemoryLimit) {
    const SumPackage package(1, "time_limit: 5, memory: 256");
    const std::string source = package.write("deep.c", R"(#include <stdio.h>
        int dive(int n) { volatile char frame[100]; frame[0] = 0; return n ? dive(n - 1) + frame[0] : 1001; }
        int main() { printf("%d", dive(1000000)); })");
    EXPECT_EQ(run({"sh", "-c", "ulimit -Ss 8192; exec \"$@\"", "sh", olymp_path(), "judge",
                   package.path(), source})
                  .status,
              0);
}

// Spins until it has used the given CPU time, so it takes the same on any machine.
std::string spinner(int milliseconds) {
    return fmt::format(
        "#include <stdio.h>\n#include <time.h>\nint main() {{ while (clock() < {}000) {{}} "
        "puts(\"1001\"); }}",
        milliseconds);
}

TEST(Verdicts, HalfAndOneAndAHalfOfTheLimitNeverChangeSides) {
    const SumPackage package(1, "time_limit: 0.2");
    const Problem problem = open_problem(package.path());
    const Toolchain toolchain(sandbox::Protection::required);
    for (const auto& [milliseconds, verdict] : {std::pair{100, Verdict::ac}, {300, Verdict::tle}}) {
        const Program program = toolchain.build(
            Source::of_text(toolchain.languages().with_id("c"), spinner(milliseconds)));
        parallel_for(100, [&, verdict = verdict](std::size_t) {
            const TestResult result =
                run_solution(problem, program, {Blob::of(""), Blob::of("")}).result;
            EXPECT_EQ(result.verdict, verdict);
            EXPECT_EQ(result.time > problem.limits.time, verdict == Verdict::tle);
        });
    }
}

TEST(Verdicts, ARunJustOverTheLimitIsRepeated) {
    // Slow only the first time, like a run that a neighbour has crowded. Unconfined, to leave a
    // mark.
    const SumPackage package(1, "time_limit: 0.4");
    const std::string source = fmt::format(
        "#include <stdio.h>\n#include <time.h>\nint main() {{ if (fopen(\"{}\", \"wx\")) while "
        "(clock() < 450000) {{}} puts(\"1001\"); }}",
        package.path("mark"));
    const Json report = judged(package.path(), "a.c", source, {"--no-sandbox"});
    EXPECT_THAT(report, HasVerdict("AC"));
    EXPECT_LT(report["tests"][0]["time_ms"], 400);
    EXPECT_TRUE(fs::exists(package.path("mark")));
}

TEST(Verdicts, WaitingIsIdlenessAndShowsTheTimeWaited) {
    const Json report = judged_body("int main() { sleep(100); }", "time_limit: 0.5");
    EXPECT_THAT(report, HasVerdict("ILE"));
    EXPECT_GE(report["tests"][0]["time_ms"], 2000);
    EXPECT_LE(report["tests"][0]["time_ms"], 3 * 500 + 1000);
}

TEST(Verdicts, AFloodOfOutputIsAnOutputLimit) {
    const std::string limits = "time_limit: 5, output: 1";
    EXPECT_THAT(judged_body("int main() { for (;;) puts(\"flood\"); }", limits), HasVerdict("OLE"));
    EXPECT_THAT(
        judged_body(
            "int main() { freopen(\"output.txt\", \"w\", stdout); for (;;) puts(\"flood\"); }",
            limits),
        HasVerdict("OLE"));
    const SumPackage package(1, limits);
    EXPECT_THAT(judged(package.path(), "a.py", "while True: print('flood' * 100)"),
                HasVerdict("OLE"));
    EXPECT_THAT(judged(package.path(), "A.java",
                       "class A { public static void main(String[] a) { for (;;) "
                       "System.out.println(\"flood\".repeat(100)); } }"),
                HasVerdict("OLE"));
}

TEST(Verdicts, AFloodOfStandardErrorCostsNothingAndIsCut) {
    const std::string flood =
        "char b[1 << 16]; int main() { memset(b, 'x', sizeof b); for (int i = 0; i < 2000; ++i) "
        "fwrite(b, 1, sizeof b, stderr); ";
    EXPECT_THAT(judged_body(flood + "puts(\"1001\"); }", "time_limit: 5, output: 1"),
                HasVerdict("AC"));
    const std::string kept =
        judged_body(flood + "fputs(\"last words\", stderr); }")["tests"][0]["stderr"];
    EXPECT_LT(kept.size(), 20 * kib);
    EXPECT_TRUE(kept.ends_with("last words"));
}

TEST(Verdicts, ThreadsAreAllowedInBoundedNumber) {
    const auto starting = [](int count) {
        return fmt::format(R"(void* rest(void* _) {{ usleep(300000); return 0; }}
            int main() {{ pthread_attr_t small; pthread_attr_init(&small); pthread_attr_setstacksize(&small, 65536); pthread_t t;
            for (int i = 0; i < {}; ++i) assert(pthread_create(&t, &small, rest, 0) == 0); pthread_join(t, 0); puts("1001"); }})",
                           count);
    };
    EXPECT_THAT(judged_body(starting(32)), HasVerdict("AC"));
    EXPECT_THAT(judged_body(starting(500))["tests"][0]["message"].get<std::string>(),
                HasSubstr("more than 64 threads"));
}

TEST(Verdicts, CompilationIsCappedAndKeepsTheFirstError) {
    const Json noisy =
        judged_body("int first_mistake = ;\n" +
                    replaced(std::string(3000, '\n'), "\n", "int x = nothing_of_the_kind + ;\n"));
    EXPECT_THAT(noisy, HasVerdict("CE"));
    EXPECT_THAT(noisy["message"].get<std::string>(),
                AllOf(HasSubstr("first_mistake"), ::testing::SizeIs(::testing::Lt(20 * kib))));
    const Json endless = judged_body("#include \"/dev/urandom\"");
    EXPECT_THAT(endless, HasVerdict("CE"));
    const Json huge = judged_body("char a[300 << 20] = {1}; int main() { return a[5]; }");
    EXPECT_THAT(huge, HasVerdict("CE"));
}

TEST(Verdicts, OneCoreGivesTheSameResult) {
    const Words command{olymp_path(), "judge", "legowall",
                        bundled("legowall/submissions/wrong_answer/no_shifted_row.cpp"), "--json"};
    const auto without_figures = [](const Finished& finished) {
        Json report = Json::parse(finished.out);
        for (Json& test : report["tests"]) test["time_ms"] = test["memory_kib"] = 0;
        return report.dump();
    };
    EXPECT_EQ(
        without_figures(run(Words{"taskset", "-c", std::to_string(::sched_getcpu())} + command)),
        without_figures(run(command)));
}

}  // namespace
}  // namespace olymp::testing
