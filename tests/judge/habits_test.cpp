// Solutions as pupils really write and save them.
#include "problem/archive.hpp"
#include "tests/testing.hpp"

namespace olymp::testing {
namespace {

const std::vector<std::pair<std::string, std::string>> sums_by_streams{
    {".c", "// COMMENT\n" + std::string(sum_in_c)},
    {".cpp",
     "// COMMENT\n#include <cstdio>\nint main() { int a, b; scanf(\"%d%d\", &a, &b); "
     "printf(\"%d\", a + b); }\n"},
    {".py", "# COMMENT\na, b = map(int, input().split())\nprint(a + b)\nexit()\n"},
    {".pas", "{ COMMENT }\nvar a, b: longint;\nbegin read(a, b); writeln(a + b) end.\n"},
    {".java",
     "// COMMENT\npublic class AnyName { public static void main(String[] x) {\nvar in = new "
     "java.util.Scanner(System.in); System.out.println(in.nextInt() + in.nextInt()); } }\n"},
    {".go",
     "// COMMENT\npackage main\nimport \"fmt\"\nfunc main() { var a, b int; fmt.Scan(&a, &b); "
     "fmt.Println(a + b) }\n"}};

std::string hints_of(const Json& report) {
    return report.value("hints", Json()).dump();
}

TEST(Habits, EverySpellingOfTheFilesWorks) {
    const SumPackage package(3);
    const auto reopening = [](const std::string& input, const std::string& output) {
        return replaced(sum_in_c, "long long a",
                        (input.empty() ? "" : "freopen(\"" + input + "\", \"r\", stdin); ") +
                            (output.empty() ? "" : "freopen(\"" + output + "\", \"w\", stdout); ") +
                            "long long a");
    };
    for (const auto& [input, output] :
         std::vector<std::pair<std::string, std::string>>{{"input.txt", "output.txt"},
                                                          {"INPUT.TXT", "OUTPUT.TXT"},
                                                          {"Input.txt", "Output.txt"},
                                                          {"input.txt", ""},
                                                          {"", "./output.txt"},
                                                          {"/dev/stdin", "/dev/stdout"}}) {
        EXPECT_THAT(judged(package.path(), "a.c", reopening(input, output)), HasVerdict("AC"))
            << input << output;
    }
}

TEST(Habits, FilesWorkInEveryLanguage) {
    const SumPackage package(2);
    const std::vector<std::pair<std::string, std::string>> sums{
        {"a.cpp",
         "#include <fstream>\nint main() { std::fstream in(\"input.txt\"); std::ofstream "
         "out(\"output.txt\"); int a, b; in >> a >> b; out << a + b; }"},
        {"a.py",
         "print('noise')\nopen('output.txt', 'w').write(str(sum(map(int, "
         "open('input.txt').read().split()))))"},
        {"a.pas",
         "var a, b: longint; begin assign(input, 'input.txt'); reset(input); assign(output, "
         "'output.txt'); rewrite(output); read(a, b); write(a + b); close(output) end."},
        {"a.java",
         "import java.io.*; class A { public static void main(String[] x) throws Exception { var "
         "in = new java.util.Scanner(new File(\"INPUT.TXT\")); try (var out = new "
         "PrintWriter(\"OUTPUT.TXT\")) { out.print(in.nextInt() + in.nextInt()); } } }"},
        {"a.go",
         "package main\nimport (\"fmt\"; \"os\")\nfunc main() { in, _ := os.Open(\"input.txt\"); "
         "out, _ := os.Create(\"output.txt\"); var a, b int; fmt.Fscan(in, &a, &b); "
         "fmt.Fprint(out, a+b) }"}};
    for (const auto& [name, source] : sums)
        EXPECT_THAT(judged(package.path(), name, source), HasVerdict("AC")) << name;
}

TEST(Habits, OnlineJudgeIsDefined) {
    EXPECT_THAT(judged(SumPackage().path(), "a.cpp",
                       "#ifndef ONLINE_JUDGE\n#error\n#endif\n" + std::string(sum_in_c)),
                HasVerdict("AC"));
}

TEST(Habits, SourcesSavedOnWindowsAreJudgedLikeAnyOther) {
    const SumPackage package;
    for (const auto& [extension, source] : sums_by_streams) {
        const std::string saved =
            "\xEF\xBB\xBF" + replaced(replaced(source, "\n", "\r\n"), "COMMENT", "сумма");
        EXPECT_THAT(judged(package.path(), "Задача 1" + ascii_upper(extension), saved),
                    HasVerdict("AC"))
            << extension;
    }
}

TEST(Habits, Cp1251CommentsWorkOrTheMessageSaysWhy) {
    const SumPackage package;
    for (const auto& [extension, source] : sums_by_streams) {
        const Json report = judged(package.path(), "a" + extension,
                                   replaced(source, "COMMENT", "\xF1\xF3\xEC\xEC\xE0"));
        EXPECT_TRUE(report["verdict"] == "AC" || contains(hints_of(report), "Save it as UTF-8"))
            << report.dump();
        EXPECT_TRUE(report["verdict"] == "AC" || extension == ".go") << extension;
    }
    EXPECT_THAT(hints_of(judged(package.path(), "a.cpp", std::string("\xFF\xFEi\0n\0t\0", 8))),
                HasSubstr("UTF-16"));
}

TEST(Habits, WindowsCallsWorkOrGetAHint) {
    const SumPackage package;
    EXPECT_THAT(judged(package.path(), "a.cpp",
                       "#include <cstdlib>\n" +
                           replaced(sum_in_c, "return 0", "system(\"pause\"); return 0")),
                HasVerdict("AC"));
    for (const std::string header : {"conio.h", "windows.h"}) {
        EXPECT_THAT(
            hints_of(judged(package.path(), "a.cpp", "#include <" + header + ">\n" + sum_in_c)),
            HasSubstr(header));
    }
    package.write("data/secret/0001.in", "5000000000 1\n");
    package.write("data/secret/0001.ans", "5000000001\n");
    for (const char* name : {"a.c", "a.cpp"}) {
        const std::string microsofts = replaced(sum_in_c, "%lld", "%I64d");
        EXPECT_THAT(judged(package.path(), name, microsofts), HasVerdict("AC"));
        EXPECT_THAT(judged(package.path(), name, replaced(microsofts, "long long", "__int64")),
                    HasVerdict("AC"));
    }
}

TEST(Habits, CppOfOlderStandardsCompiles) {
    EXPECT_THAT(judged(SumPackage().path(), "a.cpp", R"(#include <cstdio>
        #include <vector>
        using namespace std;
        int next[2];
        int main() {
            memset(next, 0, sizeof next);
            scanf("%d%d", next, next + 1);
            printf("%d", next[0] + next[1]);
        })"),
                HasVerdict("AC"));
}

TEST(Habits, NoBreakSpacesGetAHint) {
    const SumPackage package;
    EXPECT_THAT(hints_of(judged(package.path(), "a.py", "if True:\n\u00A0 print(3)\n")),
                HasSubstr("no-break"));
    EXPECT_THAT(hints_of(judged(package.path(), "a.cpp", "int main() {\n\u00A0 return 0; }\n")),
                HasSubstr("no-break"));
}

TEST(Habits, DelphiNamesAFileAsItOpensIt) {
    const SumPackage package;
    const std::string sum =
        "uses Windows; var a, b: integer; unused: file of byte; begin reset(input, 'input.txt');\n"
        "rewrite(output, 'output' + '.txt'); if GetTickCount = 0 then reset(unused);\n"
        "reset(input); read(a, b); write(a + b) end.";
    for (const char* name : {"a.dpr", "a.pas"})
        EXPECT_THAT(judged(package.path(), name, sum), HasVerdict("AC"));
}

TEST(Habits, AnOldCheckerMaySpeakRussianInWindows1251) {
    const Folder package;
    package.write("01", "1 2\n");
    package.write("01.a", "3\n");
    package.write("check.dpr", "uses testlib; begin Quit(_WA, #237#229#226#229#240#237#238) end.");
    EXPECT_EQ(judged(package.path(), "a.c", sum_in_c)["tests"][0]["message"],
              "wrong answer неверно");
}

TEST(Habits, PascalDialects) {
    const SumPackage package;
    const Json abc = judged(package.path(), "a.pas",
                            "begin var a := ReadInteger; for var i := 1 to 2 do Print(a) end.",
                            {"--lang", "ru"});
    EXPECT_THAT(abc, HasVerdict("CE"));
    EXPECT_THAT(hints_of(abc), HasSubstr("Похоже на PascalABC.NET"));
    const std::string delphi =
        "uses SysUtils; function sum(a, b: integer): integer; begin Result := (a + b) * 1000 "
        "end;\nvar a, b: integer; begin read(a, b); write(sum(a, b) div 1000) end.";
    EXPECT_THAT(judged(package.path(), "a.dpr", delphi), HasVerdict("AC"));
    EXPECT_THAT(judged(package.path(), "a.pas", "{$APPTYPE CONSOLE}\n" + delphi), HasVerdict("AC"));
}

TEST(Habits, PascalsIntegerHasThirtyTwoBits) {
    EXPECT_THAT(judged(SumPackage().path(), "a.pas",
                       "var a: integer; begin read(a); a := a * 1001000; write(a div 1000) end."),
                HasVerdict("AC"));
}

TEST(Habits, JavaMayHaveAPackageAndOtherClasses) {
    EXPECT_THAT(
        judged(SumPackage().path(), "a.java", R"(package school.lesson; // public class Decoy
        class Helper { public static void main(String[] x) {} }
        public final class Решение { public static class Inner {} public static void main(String... x) { System.out.print(1001); } })"),
        HasVerdict("AC"));
}

TEST(Habits, EveryLanguagePassesTheTightestBundledLimits) {
    double memory = 1e9;
    double time = 1e9;
    double slow_time = 1e9;
    for (const Summary& problem : bundled_problems()) {
        memory = std::min<double>(memory, static_cast<double>(problem.limits.memory) / mib);
        time = std::min(time, in_ms(problem.limits.time) / 1000);
        slow_time = std::min(slow_time,
                             in_ms(problem.limits.slow_time.value_or(problem.limits.time)) / 1000);
    }
    const SumPackage package(1, fmt::format("time_limit: {}, memory: {}", time, memory));
    package.write("olymp.yaml", fmt::format("slow_time_limit: {}", slow_time));
    for (const auto& [extension, source] : sums_by_streams) {
        const Json report = judged(package.path(), "a" + extension, source);
        EXPECT_THAT(report, HasVerdict("AC")) << extension;
        EXPECT_EQ(report["time_limit_ms"], extension == ".py" || extension == ".java" ? 500 : 200);
    }
    EXPECT_THAT(judged(package.path(), "a.py", sums_by_streams[2].second, {"--as", "pypy"}),
                HasVerdict("AC"));
}

TEST(Habits, SpacingOfTheOutputDoesNotMatter) {
    for (const char* ending : {"\\r\\n", "  \\n\\n", ""}) {
        EXPECT_THAT(judged(SumPackage().path(), "a.c", replaced(sum_in_c, "\\n", ending)),
                    HasVerdict("AC"));
    }
}

TEST(Habits, PascalConsoleAndDelphiTemplatesWork) {
    const SumPackage package;
    EXPECT_THAT(
        judged(package.path(), "a.pas", "uses crt; begin clrscr; write('':78, 1001); readkey end."),
        HasVerdict("AC"));
    EXPECT_THAT(
        judged(package.path(), "a.dpr",
               "program A;\n{$R *.res}\nuses System.SysUtils;\nbegin write(IntToStr(1001)) end."),
        HasVerdict("AC"));
}

TEST(Habits, CollectedLanguagesMayUseMostOfTheLimit) {
    const SumPackage package(1, "time_limit: 10, memory: 64");
    EXPECT_THAT(judged(package.path(), "a.java",
                       "class A { static byte[] junk; public static void main(String[] x) { var a "
                       "= new byte[60 << 20]; for (int i = 0; i < 1 << 20; ++i) junk = new "
                       "byte[200]; System.out.print(1001 + a[5]); } }"),
                HasVerdict("AC"));
    EXPECT_THAT(
        judged(package.path(), "a.go",
               "package main\nimport \"fmt\"\nvar kept, junk []int\nfunc main() { kept = "
               "make([]int, 5<<20); for i := range kept { kept[i] = i }; for i := 0; i < 200000; "
               "i++ { junk = make([]int, 100); junk[0] = i }; fmt.Print(kept[1001]) }"),
        HasVerdict("AC"));
}

TEST(Habits, ACrashInAThreadIsARuntimeError) {
    const Json report = judged(SumPackage().path(), "a.py",
                               "import threading\nthreading.Thread(target=lambda: 1 // 0).start()");
    EXPECT_THAT(report, HasVerdict("RE"));
    EXPECT_THAT(report["tests"][0]["message"].get<std::string>(), HasSubstr("division by zero"));
}

TEST(Habits, BothPythonsTakeOldCommentsAndLongNumbers) {
    const SumPackage package(1, "time_limit: 5, memory: 64");
    for (const char* id : {"python", "pypy"}) {
        for (const auto& [source, verdict] : std::vector<std::pair<std::string, const char*>>{
                 {"# \xF1\xF3\xEC\r\nprint(1000 + len('я'))  # \xE0", "AC"},
                 {"# coding: cp1251\nprint(ord('\xFF') - 102)", "AC"},
                 {"print(len(str(" + std::string(5000, '7') + ")) - 3999)", "AC"},
                 {"print(1000 + len('\xFF'))", "CE"}}) {
            EXPECT_THAT(judged(package.path(), "a.py", source, {"--as", id}), HasVerdict(verdict))
                << id;
        }
    }
}

TEST(Habits, GarbageDoesNotCountAsMemory) {
    const SumPackage package(1, "time_limit: 20, memory: 256");
    EXPECT_THAT(judged(package.path(), "a.py",
                       "x = [[1] * 1000 for _ in range(26000)]\n"
                       "for i in range(100000): x[i % len(x)] = [i] * 1000\nprint(1001)",
                       {"--as", "pypy"}),
                HasVerdict("AC"));
    EXPECT_THAT(
        judged(package.path(), "a.go",
               "package main\nimport \"fmt\"\nvar x [3000000][]int\nfunc main() { for i := "
               "0; i < 4*len(x); i++ { x[i%len(x)] = []int{i, i, i, i} }; fmt.Print(1001) }"),
        HasVerdict("AC"));
    EXPECT_THAT(judged(package.path(), "a.java",
                       "class A { public static void main(String[] a) { var x = new long[26000][]; "
                       "for (int i = 0; i < 100000; ++i) x[i % x.length] = new long[1000]; "
                       "System.out.print(1001); } }"),
                HasVerdict("AC"));
}

TEST(Habits, PascalsStackCheckAllowsAllTheMemory) {
    const SumPackage package(1, "time_limit: 5, memory: 64");
    const std::string deep =
        "{$S+} function f(n: longint): longint; var a: array[0..255] of longint; begin a[7] := n; "
        "if n = 0 then f := 1001 else f := f(n - 1) + a[7] - n end; begin write(f(50000)) end.";
    for (const char* id : {"pascal", "delphi", "pascal-checked", "delphi-checked"})
        EXPECT_THAT(judged(package.path(), "a.pas", deep, {"--as", id}), HasVerdict("AC")) << id;
}

TEST(Habits, JavasStackGrowsWithTheLimit) {
    EXPECT_THAT(
        judged(
            SumPackage(1, "time_limit: 20, memory: 1024").path(), "a.java",
            "class A { static int f(int n) { return n == 0 ? 0 : f(n - 1) + 1; } "
            "public static void main(String[] x) { System.out.print(f(20000000) - 19998999); } }"),
        HasVerdict("AC"));
}

TEST(Habits, ACapitalCIsCUnlessTheSourceShowsOtherwise) {
    const SumPackage package;
    EXPECT_THAT(judged(package.path(), "A.C", "int class, new;\n" + std::string(sum_in_c)),
                HasVerdict("AC"));
    EXPECT_THAT(
        judged(package.path(), "A.C", "#include <iostream>\nint main() { std::cout << 1001; }"),
        HasVerdict("AC"));
}

}  // namespace
}  // namespace olymp::testing
