#include "judge/compare.hpp"

#include "base/error.hpp"
#include "kit/random.hpp"
#include "tests/testing.hpp"

namespace olymp::testing {
namespace {

bool same(const std::string& answer, const std::string& output, const Arguments& flags = {}) {
    return compare_tokens(Blob::of(answer), Blob::of(output), flags).verdict == Verdict::ac;
}

TEST(Compare, ANumberTooLargeForADoubleMatchesOnlyItself) {
    const Arguments tolerant{"float_tolerance", "1e-4"};
    for (const std::string& huge : {"7" + std::string(320, '0'), std::string("-1e400")}) {
        EXPECT_FALSE(same(huge, "5", tolerant));
        EXPECT_FALSE(same("5", huge, tolerant));
        EXPECT_TRUE(same(huge + " 1", huge + " 1.00001", tolerant));
    }
}

TEST(Compare, IgnoresSpacingAndCaseUnlessTold) {
    EXPECT_TRUE(same("Yes 1\n", " yes\r\n1  "));
    EXPECT_FALSE(same("Yes 1\n", "yes 1\n", {"case_sensitive"}));
    EXPECT_FALSE(same("1 2\n", "1  2\n", {"space_change_sensitive"}));
    EXPECT_FALSE(same("1", "01"));
    EXPECT_FALSE(same("1", "1 1"));
    EXPECT_FALSE(same("1 1", "1"));
}

TEST(Compare, EitherToleranceSuffices) {
    EXPECT_TRUE(same("1000", "+1.0005e3", {"float_tolerance", "1e-3"}));
    EXPECT_TRUE(same("0", "-.0005", {"float_tolerance", "1e-3"}));
    EXPECT_FALSE(same("1000", "1000.5", {"float_absolute_tolerance", "1e-3"}));
    EXPECT_FALSE(same("0", "0.0005", {"float_relative_tolerance", "1e-3"}));
    EXPECT_FALSE(same("1", "nan", {"float_tolerance", "1"}));
    EXPECT_FALSE(same("16", "0x10", {"float_tolerance", "1"}));
    EXPECT_THROW(same("1", "1", {"float_tolerance"}), UserError);
    EXPECT_THROW(same("1", "1", {"loose"}), UserError);
}

TEST(Compare, SaysWhereTheyDiffer) {
    EXPECT_EQ(compare_tokens(Blob::of("1\n2\n"), Blob::of("1\n3\n"), {}).message.en,
              "line 2: expected \"2\", found \"3\"");
}

TEST(Compare, AgreesWithSplittingOnLongTokens) {
    kit::Random random(1);
    for (int round = 0; round < 150; ++round) {
        std::string answer;
        for (int token = 0; token < 20; ++token)
            answer += std::string(random.pick<int>({1, 4095, 4096, 4097, 8192}), 'a') + " ";
        std::string output = answer;
        const auto at = round % 2 == 0 ? answer.find(' ', random.between(0, answer.size() - 1))
                                       : 4096 * random.between(0, answer.size() / 4096);
        const auto piece = random.pick<std::string>({"", "\n", "a", std::string(5000, ' ')});
        output.replace(at, random.between(0, 1), piece);
        ASSERT_EQ(same(answer, output), split(answer) == split(output)) << round;
    }
}

TEST(Compare, LinesHeedsBreaksAndForgivesBlanks) {
    EXPECT_TRUE(same("4 5\n6 7\n", "4  5 \r\n6 7\n\n", {"lines"}));
    EXPECT_TRUE(same("4\n0.5\n", "4\n0.51", {"lines", "float_tolerance", "0.1"}));
    EXPECT_FALSE(same("4 5\n6 7\n", "4\n5 6 7\n", {"lines"}));
    EXPECT_FALSE(same("4\n5\n", "4\n\n5\n", {"lines"}));
}

TEST(Compare, StandardCheckersGiveEjudgesVerdicts) {
    const std::vector<std::array<const char*, 4>> cases{
        {"cmp_int", "7", " +007\n", "AC"},
        {"cmp_int", "7", "8", "WA"},
        {"cmp_int", "7", "8 7", "PE"},
        {"cmp_int", "7", "", "PE"},
        {"cmp_int", "7", "2147483648", "PE"},
        {"cmp_int", "7", "-2147483648", "WA"},
        {"cmp_int", "x", "7", "JE"},
        {"cmp_int EJ_BASE=16", "ff", "0xFF", "AC"},
        {"cmp_int EJ_REQUIRE_NL=1", "7", "7", "PE"},
        {"cmp_int_seq", "1 2", "1", "WA"},
        {"cmp_int_seq", "1 2", "1 2 3", "WA"},
        {"cmp_int_seq", "1 2", "1 2.0", "PE"},
        {"cmp_unsigned_long_long", "1", "18446744073709551615", "WA"},
        {"cmp_unsigned_int", "1", "-1", "PE"},
        {"cmp_huge_int", "100000000000000000000000", "0100000000000000000000000", "AC"},
        {"cmp_huge_int", "0", "-0", "AC"},
        {"cmp_double EPS=0.01", "0.5", "0.511", "AC"},
        {"cmp_double EPS=0.01", "0.5", "0.512", "WA"},
        {"cmp_double_seq EPS=0.01", "1000", "1011", "AC"},
        {"cmp_double_seq EPS=0.01", "1000", "1012", "WA"},
        {"cmp_long_double EPS=0.01 ABSOLUTE=1", "1000", "1001", "WA"},
        {"cmp_double EPS=0.01", "1", "nan", "WA"},
        {"cmp_file", "a b\n", "a b \n\n", "AC"},
        {"cmp_file", "a b\n", "a  b\n", "WA"},
        {"cmp_file", "a\nb", "a\n\nb", "WA"},
        {"cmp_file EJUDGE_NOCASE=1", "a", "A", "AC"},
        {"cmp_file_nospace", "a b\nc", " a  b\n\nc", "AC"},
        {"cmp_file_nospace", "a b", "a\nb", "WA"},
        {"cmp_bytes", "a\n", "a", "WA"},
        {"cmp_yesno", "YES", "yes", "PE"},
        {"cmp_yesno", "YES", "no", "WA"},
        {"cmp_yesno CASE_INSENSITIVE=1", "YES", "yes", "AC"},
        {"cmp_sexpr", "(a (b))", "( a(b) )", "AC"},
        {"cmp_sexpr", "(a)", "(a b)", "WA"},
        {"cmp_sexpr", "(a)", "(a", "PE"}};
    for (const auto& [checker, answer, output, verdict] : cases) {
        const Assessment found = compare_tokens(Blob::of(answer), Blob::of(output), split(checker));
        EXPECT_EQ(name_of(found.verdict).code, verdict) << checker << " on " << output;
    }
}

}  // namespace
}  // namespace olymp::testing
