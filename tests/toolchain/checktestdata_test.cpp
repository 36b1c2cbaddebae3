#include <regex.h>

#include <random>

#include "judge/jury_calls.hpp"
#include "problem/archive.hpp"
#include "tests/testing.hpp"
#include "toolchain/toolchain.hpp"

namespace olymp::testing {
namespace {

constexpr auto sum_in_ctd = "INT(1, 100, a) SPACE\nINT(a, 10^3) NEWLINE";

class Checktestdata : public ::testing::Test {
protected:
    Program built(const std::string& script) const {
        return toolchain_.build(Source::of_program(
            toolchain_.languages(), folder_.write("input_validators/v.ctd", script), {}));
    }

    // The exit status, and the reason after it.
    static std::string answer(const Program& validator, const std::string& input) {
        const Execution run = validator.run({jury_limits, {}, Blob::of(input)});
        for (const int status : {42, 43, 1}) {
            if (run.exited_with(status))
                return std::string(trimmed(fmt::format("{} {}", status, run.errors)));
        }
        return failure_of("validator", run);
    }

    void expect_language(const std::string& script, const Words& valid,
                         const Words& invalid) const {
        const Program validator = built(script);
        for (const std::string& input : valid)
            EXPECT_EQ(answer(validator, input), "42") << script << " on " << input;
        for (const std::string& input : invalid) {
            EXPECT_THAT(answer(validator, input), ::testing::StartsWith("43 line "))
                << script << " on " << input;
        }
    }

private:
    Folder folder_;
    Toolchain toolchain_{sandbox::Protection::required};
};

TEST_F(Checktestdata, NumbersAreStrictAndExact) {
    expect_language("INT(-5, 10^30)", {"0", "-5", "1" + std::string(30, '0')},
                    {"", "-", "-0", "01", "+1", " 1", "1\n", "1_0", "-6",
                     "1" + std::string(29, '0') + "1", std::string(5'000'000, '9')});
    expect_language("FLOAT(-1, 0.1 + 0.2)", {"0.3", "-1", "-0.0", "3e-1", "0.03E+1"},
                    {"0.30000000000000000001", ".1", "0.", "00.1", "0e", "1e-01", "1e999999999"});
    expect_language("FLOATP(0, 99, 1, 2, x, FIXED) ASSERT(x / 2 != 1.5)", {"1.0", "10.25"},
                    {"1", "1.000", "1.0e1", "3.00"});
    expect_language("FLOATP(0, 99, 1, 2, x, SCIENTIFIC)", {"1.5e1"}, {"1.5", "0.5e1", "15.0e0"});
}

TEST_F(Checktestdata, OperatorsBindAsInTheOriginal) {
    expect_language(R"(ASSERT(-7 / 2 == -3 && -7 % 2 == -1 && 7 % -2 == 1 && 7 / 2.0 == 3.5)
                       ASSERT(-2^2 == -4 && 2^3^2 == 64 && (1 + 2) * 3 - 4 - 1 == 4 && "ab" < "b")
                       IF(1 == 1 || 1 == 1 && 1 == 0) SPACE END
                       ASSERT(!1 == 0 && 1 == 0)
                       ASSERT(1 == 1 || unset == 0))",
                    {""}, {});
}

TEST_F(Checktestdata, LoopsBranchesAndArrays) {
    expect_language(R"(WHILEI(row, !ISEOF)  # pairs differ within a line
                         INT(1, 3, n) STRING(":\040")
                         REPI(i, n, STRING(",")) INT(0, 9, x[i]) REGEX("[a-z]", y[i]) END
                         ASSERT(i == n && UNIQUE(x, y) && !INARRAY(7, x))
                         IF(MATCH("!?")) REGEX(".") ELSE SET(x[0] = 7) END
                         UNSET(x, y) NEWLINE
                       END
                       ASSERT(row <= 2))",
                    {"", "3: 1a,1b,2a\n1: 2a?\n"},
                    {"2: 1a,1a\n", "1: 7a\n", "1: 1a,\n", "1: 1a\n1: 1a\n1: 1a\n"});
}

TEST_F(Checktestdata, AReasonNamesTheLinesOfTheInputAndTheScript) {
    const Program validator =
        built("REP(2)\n INT(0, 9, a[0]) NEWLINE\n ASSERT(a[0] != 5)\n END\n SET(b = a[a[0]])");
    EXPECT_EQ(answer(validator, "1\n10\n"), "43 line 2: 10 is not between 0 and 9 (v.ctd, line 2)");
    EXPECT_EQ(answer(validator, "5\n"), "43 line 1: a[0] != 5 does not hold (v.ctd, line 3)");
    EXPECT_EQ(answer(validator, "1\r\n"),
              "43 line 1: expected the end of the line, found a carriage return (v.ctd, line 2)");
    EXPECT_EQ(answer(validator, "1\n2\n"),
              "1 line 3: the script fails: a[2] is not set (v.ctd, line 5)");
}

TEST_F(Checktestdata, ASyntaxErrorNamesItsLine) {
    for (const char* flaw : {"INT(1 2)", "REP(2)\nSPACE", "END", "Space", "STRING(\"a\n",
                             "REGEX(\"(a\")", "ASSERT(1)", "INT(0, 010)"}) {
        EXPECT_THAT(error_from<CompileError>([&] { built(std::string("SPACE # \"\n") + flaw); }),
                    HasSubstr("v.ctd, line 2: "))
            << flaw;
    }
}

std::string random_posix_regex(std::mt19937& random, int depth) {
    const Words atoms{"a", "b", "[ab]", "[^a\n]", "[[:lower:]]"};
    const Words repeats{"*", "+", "?", "{2}", "{0,2}", "{2,}"};
    if (depth == 0) return atoms[random() % atoms.size()];
    const std::string first = random_posix_regex(random, depth - 1);
    if (random() % 3 == 0) return "(" + first + ")" + repeats[random() % repeats.size()];
    const std::string second = random_posix_regex(random, static_cast<int>(random() % depth));
    return random() % 2 == 0 ? first + second : "(" + first + "|" + second + ")";
}

TEST_F(Checktestdata, RegexesMatchAsMuchAsTheCLibrarys) {
    std::mt19937 random(1);
    std::string cases;
    for (int i = 0; i < 500; ++i) {
        std::string pattern = random_posix_regex(random, 1 + i % 4);
        std::string word;
        while (random() % 8 != 0) word += "aabbc"[random() % 5];
        regex_t oracle;
        ASSERT_EQ(::regcomp(&oracle, ("^" + pattern).c_str(), REG_EXTENDED), 0) << pattern;
        regmatch_t match{};
        const bool matches = ::regexec(&oracle, word.c_str(), 1, &match, 0) == 0;
        ::regfree(&oracle);
        cases += fmt::format("{}{} {} {}\n", pattern, matches ? "" : "|", matches ? match.rm_eo : 0,
                             word);
    }
    expect_language(R"(WHILE(!ISEOF)
                         REGEX("[^ ]+", pattern) SPACE INT(0, 999, length) SPACE
                         REGEX(pattern, match) ASSERT(STRLEN(match) == length) REGEX("[abc]*\n")
                       END)",
                    {cases}, {});
}

TEST(ChecktestdataInAPackage, ValidatesTestsAndTypedInputs) {
    const SumPackage package(2);
    package.write("input_validators/v.ctd", sum_in_ctd);
    package.write("submissions/accepted/a.c", sum_in_c);
    EXPECT_EQ(olymp({"solve", package.path()}, "2 3\n").out, "5\n");
    EXPECT_THAT(olymp({"solve", package.path()}, "3 2\n").err,
                HasSubstr("line 1: 2 is not between 3 and 1000"));
    package.write("data/secret/0002.in", "2  1000\n");
    EXPECT_THAT(olymp({"verify", package.path()}).out,
                HasSubstr("expected an integer, found a space"));
}

TEST(ChecktestdataInAPackage, DoesNotDisplaceAValidatorThatTakesArguments) {
    const SumPackage package;
    package.write("input_validators/a.ctd", sum_in_ctd);
    package.write("input_validators/b.c", "int main() { return 42; }");
    package.write("data/test_group.yaml", "input_validator_args: {b: [x]}");
    const Problem problem = open_problem(package.path());
    EXPECT_EQ(problem.validators.size(), 2U);
    EXPECT_EQ(problem.tests.back().validator_arguments, Words{"x"});
}

TEST(ChecktestdataInAPackage, IsNoLanguageForSolutions) {
    const SumPackage package;
    const std::string script = package.write("input_validators/v.ctd", sum_in_ctd);
    EXPECT_THAT(olymp({"judge", package.path(), script}).err,
                HasSubstr("cannot tell the language"));
    EXPECT_THAT(olymp({"judge", package.path(), script, "--as", "checktestdata"}).err,
                HasSubstr("unknown language"));
    package.write("submissions/accepted/a.c", sum_in_c);
    package.write("submissions/wrong_answer/b.ctd", sum_in_ctd);
    EXPECT_THAT(olymp({"verify", package.path()}).out, HasSubstr("its language is not supported"));
}

}  // namespace
}  // namespace olymp::testing
