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

TEST(IncludedCode, TheDriverRunsAndNotTheSolutionsOwnMain) {
    const SumPackage package(1, "time_limit: 5, memory: 64");
    package.write("include/java/Main.java",
                  "class Main { public static void main(String[] x) { "
                  "System.out.print(Adder.add(1, 1000)); } }");
    package.write("include/python3/main.py", "import solution\nprint(solution.add(1, 1000))");
    package.write("include/pascal/main.pas", "uses solution; begin write(add(1, 1000)) end.");
    const std::vector<std::pair<std::string, std::string>> solutions{
        {"a.java",
         "public class Adder { static int add(int a, int b) { return a + b; } public static void "
         "main(String[] x) { System.out.print(7); } }"},
        {"a.py", "def add(a, b): return a + b  # \xF1\nif __name__ == '__main__': print(7)"},
        {"a.pas",
         "unit solution; interface function add(a, b: longint): longint; implementation function "
         "add(a, b: longint): longint; begin add := a + b end; end."}};
    for (const auto& [name, source] : solutions)
        EXPECT_THAT(judged(package.path(), name, source), HasVerdict("AC")) << name;
    // Where two of them cannot be built together, neither runs.
    EXPECT_THAT(judged(Driven().path(), "a.c", adding_after("") + sum_in_c), HasVerdict("CE"));
    EXPECT_THAT(judged(package.path(), "a.pas", "begin write(1001) end."), HasVerdict("CE"));
    EXPECT_THAT(judged(package.path(), "a.py", "def add(:"), HasVerdict("CE"));
}

TEST(IncludedCode, APythonDriverMayImportTheSolutionUnderTheJurysName) {
    const SumPackage package;
    const std::string right = "def add(a, b): return a + b";
    package.write("include/python3/grader.py",
                  "import adding\nprint(adding.add(*map(int, input().split())))");
    package.write("submissions/accepted/adding.py", right);
    EXPECT_THAT(judged(package.path(), "a.py", right), HasVerdict("AC"));
    EXPECT_THAT(judged(package.path(), "a.py", replaced(right, "+", "-")), HasVerdict("WA"));
}

}  // namespace
}  // namespace olymp::testing
