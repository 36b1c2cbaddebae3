#include "kit/reader.hpp"

#include "kit/random.hpp"
#include "tests/testing.hpp"

namespace olymp::testing {
namespace {

// The canonical text, or the reason for refusing.
std::string read_board(std::string_view source, kit::Spacing spacing = kit::Spacing::lenient) {
    try {
        kit::Reader reader(source, spacing);
        const auto rows = reader.integer({"N", "N"}, 1, 9);
        const auto columns = reader.integer({"M", "M"}, 1, 9);
        reader.end_line();
        for (int row = 0; row < rows; ++row) {
            reader.letters({"a row", "строка"}, columns, "WB");
            reader.end_line();
        }
        reader.end();
        return reader.canonical();
    } catch (const kit::Fault& fault) {
        return fault.reason.en;
    }
}

constexpr auto clean_board = "2 2\nWB\nBB\n";

TEST(Reader, OnlyLenientTakesWhatPeopleType) {
    EXPECT_EQ(read_board(clean_board, kit::Spacing::strict), clean_board);
    for (const char* typed : {"2 2\r\nWB\r\nBB\r\n", "2 2\rWB\rBB\r",
                              "\xEF\xBB\xBF"
                              "2 2\nWB\nBB\n",
                              "2\t2\nWB\nBB\n", " 2  2 \nWB\nBB\n", "\n2 2\n\nWB\nBB\n\n",
                              "2 2\nWB\nBB", "2 2\nwb\nBb\n", "2 2\nW B\nB B\n", "+2 02\nWB\nBB\n",
                              "2\xC2\xA0"
                              "2\nWB\nBB\n"}) {
        EXPECT_EQ(read_board(typed), clean_board) << typed;
        EXPECT_THAT(read_board(typed, kit::Spacing::strict), HasSubstr("expected")) << typed;
    }
}

TEST(Reader, SaysWhereWhatWasExpectedAndWhatWasFound) {
    EXPECT_EQ(read_board("\r\n2 10"), "line 2: expected M (an integer from 1 to 9), found \"10\"");
    EXPECT_EQ(read_board("2"),
              "line 1: expected M (an integer from 1 to 9), found the end of the text");
    EXPECT_EQ(read_board("1 1\nW\n\nB"), "line 4: expected the end of the text, found \"B\"");
    EXPECT_EQ(read_board("1 2\nWX"),
              "line 2: expected a row (Latin letters out of WB, 2 in all), found \"WX\"");
    EXPECT_THAT(read_board("1 18446744073709551617"), HasSubstr("found \"18446744073709551617\""));
    EXPECT_THAT(read_board("1 \x1B[2J"), HasSubstr("found \"\\x1B[2J\""));
    EXPECT_THAT(read_board(std::string("1\0 \0"
                                       "1\0",
                                       6)),
                HasSubstr("UTF-16"));
}

TEST(Reader, WhateverLenientAcceptsBecomesStrictlyValid) {
    kit::Random random(1);
    int accepted = 0;
    for (int round = 0; round < 5000; ++round) {
        std::string typed = clean_board;
        for (int edit = 0; edit < 2; ++edit) {
            const auto piece =
                random.pick<std::string>({"", " ", "\r", "\n", "w", "1", "-", "+", "\xC2", "\xA0"});
            const auto at = random.between(0, 8);
            typed.replace(at, random.between(0, 1), piece);
        }
        const std::string result = read_board(typed);
        if (result.starts_with("line")) continue;
        ++accepted;
        ASSERT_EQ(read_board(result, kit::Spacing::strict), result) << typed;
    }
    EXPECT_GT(accepted, 100);
}

TEST(Reader, NumbersReadAlikeWithOrWithoutTextAfterThem) {
    const auto second_number = [](const std::string& source, kit::Spacing spacing) {
        try {
            kit::Reader reader(source, spacing);
            reader.integer({"A", "A"}, 0, 9);
            const long long value = reader.integer({"B", "B"}, -5, 99'999'999'999'999'999);
            return std::to_string(value) + " " + reader.canonical();
        } catch (const kit::Fault& fault) {
            return fault.reason.en;
        }
    };
    for (const std::string word :
         {"0", "7", "00", "07", "10", "-1", "-0", "+1", "1x", "x", " 1", "99999999999999999",
          "100000000000000000", "99999999999999999999"}) {
        for (const auto spacing : {kit::Spacing::strict, kit::Spacing::lenient}) {
            EXPECT_EQ(second_number("1 " + word + std::string(30, '\n'), spacing),
                      second_number("1 " + word, spacing));
        }
    }
}

TEST(Random, MatchesThePublishedSplitMix64Sequence) {
    kit::Random random(1234567);
    constexpr long long mask = (1LL << 62) - 1;
    EXPECT_EQ(random.between(0, mask), 6457827717110365317LL & mask);
    EXPECT_EQ(random.between(0, mask), 3203168211198807973LL & mask);
}

}  // namespace
}  // namespace olymp::testing
