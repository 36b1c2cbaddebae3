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

}  // namespace
}  // namespace olymp::testing
