// A package's include/ folder: code that is built and run with every solution.
#include "tests/testing.hpp"

namespace olymp::testing {
namespace {

// Calls the solution's function in a child process.
class Driven : public SumPackage {
public:
    Driven() : SumPackage(1, "time_limit: 0.3, memory: 64") {
        write("include/c/main.c", R"(#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>
int add(int a, int b);
int main(void) { int a, b, status; scanf("%d %d", &a, &b);
    if (fork() == 0) return printf("%d\n", add(a, b)) < 0;
    wait(&status); return status != 0; })");
    }
};

std::string adding_after(const std::string& work) {
    return "#include <stdlib.h>\n#include <string.h>\n#include <time.h>\n#include "
           "<unistd.h>\n#include <sys/wait.h>\nchar* volatile held;\nint add(int a, int b) { " +
           work + " return a + b; }";
}

TEST(IncludedCode, AllItsProcessesShareTheLimits) {
    const Driven package;
    for (const auto& [work, verdict] :
         {std::pair{"", "AC"},
          {"++a;", "WA"},
          {"abort();", "RE"},
          {"for (;;) {}", "TLE"},
          {"for (int i = 0; i < 9; ++i, wait(0)) if (!fork()) { while (clock() < 100000) {} "
           "_exit(0); }",
           "TLE"},
          {"fork(); fork(); memset(held = malloc(30 << 20), 1, 30 << 20); sleep(1);", "MLE"},
          {"for (int i = 0; i < 100; ++i) if (!fork()) break; sleep(1);", "RE"}}) {
        EXPECT_THAT(judged(package.path(), "a.c", adding_after(work)), HasVerdict(verdict)) << work;
    }
}

TEST(IncludedCode, EachLanguageGetsItsOwnFolderOrTheDefault) {
    const Driven package;
    package.write("include/python3/driver/main.py", R"(import os, runpy
beside = os.path.join(os.path.dirname(os.path.abspath(__file__)), "..", "solution.py")
print(runpy.run_path(beside)["add"](*map(int, input().split()))))");
    package.write("include/default/sum.h", "#define SUM(a, b) (a + b)");
    EXPECT_THAT(judged(package.path(), "a.py", "def add(a, b): return a + b"), HasVerdict("AC"));
    // A header runs nothing, so it is no reason to allow processes.
    const std::string summing = "#include <unistd.h>\n#include \"sum.h\"\n" +
                                replaced(sum_in_c, "a + b", "fork() < 0 ? SUM(a, b) : 0");
    EXPECT_THAT(judged(package.path(), "a.cpp", summing), HasVerdict("AC"));
}

}  // namespace
}  // namespace olymp::testing
