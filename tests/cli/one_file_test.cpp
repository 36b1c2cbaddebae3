#include "tests/testing.hpp"

namespace olymp::testing {
namespace {

const std::string sum_of_list = R"(# Sum

Add them up.

```format
n: 1..300
a[n]: -10^9..10^9
```

```sample
2
1 5
```

```python solution
input()
print(sum(map(int, input().split())))
```
)";

const std::string summing_in_c = R"(#include <stdio.h>
int main(void) { int n; long long x; TYPE s = 0; scanf("%d", &n);
while (n--) scanf("%lld", &x), s += x; printf("%lld\n", (long long)s); })";

std::string fenced(const std::string& words, const std::string& body) {
    return "\n```" + words + "\n" + body + "\n```\n";
}

TEST(OneFile, NewMakesOneThatEveryCommandTakes) {
    const Folder folder;
    ASSERT_EQ(run({"env", "-C", folder.path(), olymp_path(), "new", "second.md"}).status, 0);
    EXPECT_EQ(run({"env", "-C", folder.path(), olymp_path(), "new", "second.md"}).status, 2);
    const std::string file = folder.path("second.md");
    folder.write("second.md", replaced(read_file(file), "\n", "\r\n"));
    folder.write("README.md", "# Notes\n\n```python\nprint(1)\n```\n");
    const Finished verified = olymp({"verify", folder.path()});
    EXPECT_THAT(verified.out, ::testing::EndsWith("1 of 1 verified\n"));
    EXPECT_THAT(olymp({"show", file, "--lang", "ru"}).out,
                AllOf(HasSubstr("Второй максимум"), HasSubstr("2 ≤ n ≤ 10⁵"),
                      HasSubstr("Вывод:\n    2\n"), Not(HasSubstr("sorted"))));
    EXPECT_EQ(olymp({"solve", file}, "2  7\r\n9").out, "7\n");
    EXPECT_THAT(olymp({"solve", file, "--lang", "ru"}, "1\n7").err,
                HasSubstr("целое число от 2 до 100000"));
    EXPECT_EQ(
        olymp({"check", file, folder.write("in", "2\n1 2\n"), folder.write("out", "2\n")}).status,
        1);
    EXPECT_EQ(Json::parse(olymp({"list", "--json", folder.path()}).out)["problems"].size(), 1);
}

TEST(OneFile, ItsTestsCatchAnOverflowAndStressShrinksIt) {
    const Folder folder;
    const std::string file = folder.write("sum.md", sum_of_list);
    EXPECT_THAT(judged(file, "a.c", replaced(summing_in_c, "TYPE", "long long")), HasVerdict("AC"));
    const std::string wrong = folder.write("wrong.c", replaced(summing_in_c, "TYPE", "int"));
    EXPECT_EQ(olymp({"judge", file, wrong}).status, 1);
    const Json found = Json::parse(
        olymp({"stress", file, wrong, "--json", "--without-tests", "--time", "120"}).out);
    EXPECT_THAT(found["input"].get<std::string>(), ::testing::StartsWith("3\n"));
}

TEST(OneFile, VerifyAddsATestForAMissedSolutionOrSaysItFoundNone) {
    const Folder folder;
    const std::string picky =
        "#include <stdio.h>\nint main(void) { int n; long long x, s = 0; scanf(\"%d\", &n);\n"
        "for (int i = 0; i < n; ++i) scanf(\"%lld\", &x), s += x;\nprintf(\"%lld\", s + (WHEN)); }";
    const std::string missed = replaced(picky, "WHEN", "n == 3 && s == 7");
    const std::string file =
        folder.write("sum.md", replaced(sum_of_list + fenced("c wrong", missed), "\n", "\r\n"));
    ASSERT_THAT(judged(file, "a.c", missed), HasVerdict("AC"));
    const Finished first = olymp({"verify", file});
    EXPECT_THAT(first.out,
                AllOf(HasSubstr("one was added to sum.md"), HasSubstr("1 of 1 verified")));
    const std::string saved = read_file(file);
    EXPECT_THAT(saved, HasSubstr("```\r\n\r\n```test\r\n3\r\n"));
    EXPECT_THAT(judged(file, "a.c", missed), HasVerdict("WA"));
    EXPECT_EQ(olymp({"verify", file}).status, 0);
    EXPECT_EQ(read_file(file), saved);

    const std::string tiny =
        replaced(replaced(sum_of_list, "1..300", "2..2"), "-10^9..10^9", "1..5");
    const Finished second =
        olymp({"verify",
               folder.write("tiny.md", tiny + fenced("c wrong", replaced(picky, "WHEN", "0")))});
    EXPECT_THAT(second.out, HasSubstr("no input that it fails on was found among 25 more"));
    EXPECT_EQ(second.status, 1);
}

TEST(OneFile, FindsTheLeastRoundNumberThatFailsWhateverTheSeed) {
    const Folder folder;
    const std::string leap =
        "#include <stdio.h>\nint main(void) { int y; scanf(\"%d\", &y); printf(\"%d\", y % 4 == 0 "
        "MORE); }";
    const std::string file = folder.write(
        "leap.md",
        fenced("format", "y: 1..30000") +
            fenced("c solution", replaced(leap, "MORE", "&& (y % 100 || y % 400 == 0)")));
    const std::string wrong = folder.write("wrong.c", replaced(leap, "MORE", ""));
    for (const char* seed : {"1", "2", "3", "4"})
        EXPECT_EQ(Json::parse(olymp({"stress", file, wrong, "--json", "--without-tests", "--time",
                                     "60", "--seed", seed})
                                  .out)["input"],
                  "100\n");
}

TEST(OneFile, ScoresSubtasks) {
    const Folder folder;
    const std::string file =
        folder.write("sum.md", sum_of_list + fenced("subtask 30", "n <= 20\na: 0..1000") +
                                   fenced("test", "1\n-7"));
    const Json report = judged(file, "a.c", replaced(summing_in_c, "TYPE", "int"));
    EXPECT_EQ(report["score"], 30) << report.dump();
    EXPECT_EQ(judged(file, "a.c", replaced(summing_in_c, "TYPE", "long long"))["score"], 100);
    EXPECT_THAT(
        olymp({"show", file}).out,
        AllOf(HasSubstr("n ≤ 20"), HasSubstr("No further constraints"), Not(HasSubstr("-7"))));
}

const std::string any_divisor =
    "# Divisor" + fenced("format", "n: 4..10^6") + fenced("sample", "15") + fenced("output", "5") +
    fenced("python solution",
           "n = int(input())\nprint(next(d for d in range(2, n) if n % d == 0))") +
    fenced("python checker",
           "def check(test, output, answer):\n    n, d = int(test), int(output)\n"
           "    assert 1 < d < n, 'not a proper one'\n    return n % d == 0") +
    fenced("python generator",
           "import random\nprint(random.randint(2, 1000) * random.randint(2, 1000))");

TEST(OneFile, TakesAPythonCheckerAndGenerator) {
    const Folder folder;
    const std::string file = folder.write("divisor.md", any_divisor);
    const Finished verified = olymp({"verify", file});
    EXPECT_EQ(verified.status, 0) << verified.out;
    const std::string largest =
        "n = int(input())\nprint(next(n // d for d in range(2, n) if n % d == 0))";
    EXPECT_THAT(judged(file, "a.py", largest), HasVerdict("AC"));
    EXPECT_THAT(judged(file, "a.py", "print('two')"), HasVerdict("PE"));
    EXPECT_THAT(judged(file, "a.py", "print(1)").dump(), HasSubstr("not a proper one"));
    // A prime would crash the model, and only the generator knows to avoid them.
    const Json found = Json::parse(olymp({"stress", file, folder.write("two.py", "print(2)"),
                                          "--json", "--without-tests", "--time", "120"})
                                       .out);
    EXPECT_EQ(found["input"], "9\n");
    EXPECT_FALSE(found.contains("dispute")) << found.dump();
    const std::string silent =
        folder.write("silent.md", replaced(any_divisor, "return n % d == 0", "pass"));
    EXPECT_THAT(judged(silent, "a.py", largest), HasVerdict("JE"));
}

TEST(OneFile, ExportsAPackageWithAStrictValidator) {
    const Folder folder;
    const std::string unanswered = replaced(any_divisor, fenced("output", "5"), "");
    const std::string file =
        folder.write("divisor.md", replaced(unanswered, "10^6", "10^6  # )\" and \\"));
    EXPECT_EQ(olymp({"export", file, "-o", folder.path("new.zip")}).status, 0);
    const std::string zip = folder.path("divisor.zip");
    ASSERT_EQ(olymp({"export", file, "-o", zip, "--format", "legacy"}).status, 0);
    const Finished verified = olymp({"verify", zip});
    EXPECT_EQ(verified.status, 0) << verified.out;
    EXPECT_THAT(olymp({"solve", zip}, "3\n").err, HasSubstr("an integer from 4 to 1000000"));
    EXPECT_THAT(judged(zip, "a.py", "print(1)"), HasVerdict("WA"));
}

TEST(OneFile, KeepsTheJurysNotesFromPupils) {
    const Folder folder;
    const std::string file = folder.write(
        "sum.md", sum_of_list + "Secret one.\n\n## Notes\n\nOpen note.\n\nSecret two:" +
                      fenced("python wrong", "print(0)") + "\n## Wrong solutions\n\nSecret three." +
                      fenced("python wrong", "print(1)") + "\n## Editorial\n\nUse a loop.\n");
    EXPECT_THAT(olymp({"show", file}).out, AllOf(HasSubstr("Open note"), Not(HasSubstr("Secret")),
                                                 Not(HasSubstr("loop")), Not(HasSubstr("print"))));
    EXPECT_THAT(olymp({"show", file, "--editorial"}).out,
                AllOf(HasSubstr("Use a loop"), HasSubstr("print(sum("), Not(HasSubstr("Secret"))));
}

TEST(OneFile, AMistakeGetsItsLine) {
    const Folder folder;
    for (const auto& [from, to, complaint] : std::vector<std::array<std::string, 3>>{
             {"1..300", "1.300", "p.md, line 6: expected \"..\""},
             {"```format", "```fromat", "p.md, line 5: fromat is unknown; did you mean format?"},
             {"python solution", "python", "p.md, line 15: there is no solution"},
             {"python solution", "solution", "p.md, line 15: name the program's language"},
             {"python solution", "cobol solution", "p.md, line 15: cobol is neither a language"},
             {"1 5\n```", "1 5", "p.md, line 10: this block does not end"},
             {"2\n1 5", "3\n1 5", "p.md, line 10: this input does not keep to the format"},
             {"1 5\n```", "1 5\n```\n```output\n7\n```", "WA (sample/1"},
             {"input()\n", "input(\n", "line 16"},
             {"print(sum(", "print(1 / 3 + sum(", "compare: float_tolerance"},
             {"Add them up.", "```python\nprint(input())\n```",
              "p.md, line 3: say what this program is for"},
             {"Add them up.", "```python test\nprint(0)\n```",
              "does not keep to the format. Its line 1"},
             {"1..300", "1..10^9", "p.md, line 7: the largest input"},
             {"Add them up.", "```settings\ntime_limt: 1\n```", "line 4"},
             {"Add them up.", "```subtask 130\n```",
              "p.md, line 3: give the subtask its points"}}) {
        const Finished finished =
            olymp({"verify", folder.write("p.md", replaced(sum_of_list, from, to))});
        EXPECT_NE(finished.status, 0) << to;
        EXPECT_THAT(finished.out + finished.err, HasSubstr(complaint));
    }
}

}  // namespace
}  // namespace olymp::testing
