#include "base/error.hpp"
#include "notation/recipes.hpp"
#include "tests/testing.hpp"

namespace olymp::testing {
namespace {

using notation::InputFormat;

InputFormat format_of(const std::string& written) {
    return InputFormat({written, "f.md", 10});
}

struct FormatExample {
    std::string format;
    Words valid;
    Words invalid;
};

const std::vector<FormatExample> format_examples{
    {"a, b: -10^18..10^18",
     {"0 -1000000000000000000"},
     {"1", "1 2 3", "1\n2", "0 1000000000000000001", "a b"}},
    {"n: 2..300\na[n]: 1..10^9 distinct",
     {"2\n5 1", "2  \r\n5\t1\n\n"},
     {"2\n5 5", "2\n5", "1\n5", "2 5 1"}},
    {"n: 0..200\na[n]: 1..5, sorted\nk: 0..n",
     {"0\n\n0", "0\n0", "3\n1 1 2\n3"},
     {"2\n2 1\n0", "1\n1\n2"}},
    {"n: 1..100\np[n]: permutation", {"3\n2 3 1"}, {"3\n2 3 3", "3\n2 3 4"}},
    {"n: 1..100\na[n]: 1..20 decreasing", {"2\n3 1"}, {"2\n3 3", "2\n1 3"}},
    {"n: 1..99\nn lines: t: 1..10^6 increasing, x: -5..5, x != 0",
     {"2\n1 -5\n2 5"},
     {"2\n1 1\n1 2", "1\n1 0"}},
    {"n: 1..30, m: 0..n*(n-1)/2\nm lines: u: 1..n, v: 1..n, u != v",
     {"1 0", "2 1\n2 1"},
     {"2 1\n1 1", "2 2\n1 2\n1 2"}},
    {"n: 1..200\nn-1 lines: u: 1..n, v: 1..n, w: 1..9, tree",
     {"1", "3\n1 2 1\n3 2 1"},
     {"3\n1 2 1\n2 1 1", "2\n1 1 1"}},
    {"n: 2..40, m: 1..300\nm lines: u: 0..n-1, v: u+1..n-1, connected graph",
     {"3 3\n0 1\n1 2\n0 2"},
     {"3 1\n0 1", "4 3\n0 1\n1 2\n0 2", "2 2\n0 1\n0 1", "2 1\n1 0"}},
    {"n: 1..50\nn lines: x: 0..3, y: 0..20, distinct", {"2\n1 2\n1 3"}, {"2\n1 2\n1 2"}},
    {"n, m: 1..10^5, 2 <= n * m <= 400\nn lines: [.#SF]{m}, exactly one S, exactly one F",
     {"2 2\nS.\n#F"},
     {"2 2\nS.\n#.", "2 2\nSS\n#F", "2 2\nS.F\n#.", "1 1\nS"}},
    {"n: 1..9, m: 1..9\nn lines: a[m]: 0..1", {"2 2\n0 1\n1 1"}, {"2 2\n0 1 1\n1"}},
    {"x: -1.5..2.50, y: real 0..1",
     {"-0.25 0.000001", "2.5 1"},
     {"2.51 0", "0.125 0", ".5 0", "1. 0", "1e0 0"}},
    {"s: [a-z]{1,100}\nk: 1..len(s)", {"ab\n2"}, {"ab\n3", "aB\n1", "a b\n1"}},
    {"s: [а-яё ]{1,40}\nt: [a]{0,3}", {"ёж и уж\naa", "я\n\n"}, {"Я\na", "я\nb"}},
    {"time: [01][0-9]\":\"[0-5][0-9]", {"09:59"}, {"09:60", "9:59"}},
    {"x: [1-9][0-9]{0,99}", {"7", "1234567890123456789012345"}, {"07"}},
    {"n: 1..40\nn lines: name: [ab]{1,6} distinct, mark: 2..5", {"2\na 2\nb 2"}, {"2\na 2\na 3"}},
    {"t: 1..1000\nt cases:\n    n: 1..500\n    a[n]: 1..n\nsum(n) <= 600",
     {"2\n1\n1\n2\n2 1"},
     {"2\n1\n1"}},
    {"n: 1..20\na[n]: 0..100, a % 2 == 0\nsum(a) == 100", {"2\n40 60"}, {"2\n40 40", "2\n41 59"}},
    {"q: 1..50\nq lines: one of:\n    \"+\", x: 1..9\n    2, l: 1..9, r: l..9\n    op: min | max",
     {"3\n+ 1\n2 3 3\nmax"},
     {"1\n- 1", "1\n2 3 2", "1\nmin 1"}},
    {"a: 1..10^9, b: 1..10^9, c: 1..10^9, a + b > c and a + c > b and b + c > a",
     {"1 1 1"},
     {"1 1 2"}},
    {"n: 1 … 10⁵ # число\nk: −1..100 000; 2k ≤ n или k = 7", {"4\n2", "1\n7"}, {"4\n3"}},
    {"1 <= n, k <= 50, n, k != 7\n0.5 <= x[n] <= 9",
     {"1 2\n0.5"},
     {"7 1\n1 1 1 1 1 1 1", "1 7\n1", "1 1\n0"}},
    {"n: от 2 до 60\np[n-1]: 1..i\nn lines: x: i..n",
     {"3\n1 2\n1\n3\n3"},
     {"3\n2 2\n3\n3\n3", "2\n1\n1\n1"}},
    {"n: 2..6, m: 0..30\nm lines: u, v: 1..n, directed graph",
     {"2 2\n1 2\n2 1"},
     {"2 2\n1 2\n1 2"}},
    {"s: [+-*]{3,5}", {"+-*"}, {"+,*"}},
    {"н: 1..9\nн строк: а: 1..9, б: 1..9, различные", {"1\n1 1"}, {"2\n1 1\n1 1"}},
};

TEST(Notation, TellsValidInputsFromInvalid) {
    for (const auto& [written, valid, invalid] : format_examples) {
        const InputFormat format = format_of(written);
        for (const std::string& input : valid)
            EXPECT_EQ(format.objection(input).value_or(Text()).en, "") << written << "\n" << input;
        for (const std::string& input : invalid) {
            const Text reason = format.objection(input).value_or(Text());
            EXPECT_THAT(reason.en, ::testing::StartsWith("line ")) << written << "\n" << input;
            EXPECT_THAT(reason.ru, ::testing::StartsWith("строка ")) << written << "\n" << input;
        }
    }
}

TEST(Notation, DrawsOnlyValidInputsAndReplaysThem) {
    for (const FormatExample& example : format_examples) {
        const InputFormat format = format_of(example.format);
        std::set<std::string> inputs;
        kit::Random random(1);
        for (std::uint64_t seed = 1; seed <= 40; ++seed) {
            auto drawn = format.draw({{}, seed, static_cast<int>(seed < 40 ? seed * 3 / 2 : 100)});
            if (!drawn) continue;
            inputs.insert(drawn->input);
            ASSERT_EQ(format.canonical(drawn->input), drawn->input) << example.format;
            ASSERT_EQ(format.draw({drawn->choices}).value_or(notation::Drawn()).input, drawn->input)
                << example.format;
            drawn->choices[random.up_to(std::ssize(drawn->choices) - 1)].value /= 2;
            if (const auto edited = format.draw({drawn->choices})) {
                ASSERT_EQ(format.objection(edited->input).value_or(Text()).en, "")
                    << example.format;
            }
        }
        EXPECT_GE(inputs.size(), 20) << example.format;
        for (const std::string& recipe : recipes_for(format))
            ASSERT_EQ(format.objection(make_test(format, recipe)).value_or(Text()).en, "")
                << example.format << recipe;
    }
}

TEST(Notation, TestsRunFromTheSmallestToTheLargest) {
    const InputFormat format = format_of("n: 2..1000\na[n]: -9..10^9");
    EXPECT_EQ(make_test(format, "smallest"), "2\n0 0\n");
    EXPECT_EQ(make_test(format, "lowest"), "2\n-9 -9\n");
    EXPECT_EQ(make_test(format, "highest"), "2\n1000000000 1000000000\n");
    EXPECT_EQ(split(make_test(format, "largest")).size(), 1001);
    const InputFormat cases =
        format_of("t: 1..100\nt cases:\n  n: 1..500\n  a[n]: 0..1\nsum(n) <= 500");
    EXPECT_THAT(make_test(cases, "uneven-1"), ::testing::StartsWith("1\n500\n"));
    EXPECT_EQ(split(make_test(cases, "largest")).size(), 601);
    const std::string word = split(make_test(format_of("s: [a-z]{99}"), "mirrored-1"))[0];
    EXPECT_EQ(word, std::string(word.rbegin(), word.rend()));
    EXPECT_GT(std::set(word.begin(), word.end()).size(), 10);
    EXPECT_EQ(recipes_for(format_of("n: 1..2")).size(), 2);
}

TEST(Notation, ASubtaskNarrowsIt) {
    const InputFormat whole = format_of("n: 2..1000\na[n]: 1..10^9\ns: [a-z]{1,9}");
    const InputFormat subtask = whole.narrowed({"n: 1..5\na <= n\na: distinct\ns: [ab]{2}"});
    EXPECT_THAT(make_test(subtask, "largest"),
                ::testing::MatchesRegex("5\n[1-5]( [1-5]){4}\n[ab]{2}\n"));
    EXPECT_TRUE(subtask.objection("1\n1\nab"));
    EXPECT_TRUE(subtask.objection("2\n1 1\nab"));
    EXPECT_FALSE(whole.objection("2\n1 1\nab"));
    EXPECT_THAT(subtask.further_constraints(Locale::en),
                HasSubstr("$1 \\le n \\le 5$; $a_{i}$: all different; $a_{i} \\le n$"));
}

TEST(Notation, AMistakeGetsItsLineAndAnExample) {
    for (const auto& [written, complaint] : std::vector<std::pair<std::string, std::string>>{
             {"n: 1..9\nm: 1-9", "line 11: expected \"..\""},
             {"n: 1..9\n\na[m]: 1..9", "line 12: m is unknown"},
             {"n 1..9", "line 10: n is unknown"},
             {"n: 1..9\nn: 1..9", "line 11: n is taken by line 10"},
             {"x: 1..10^100", "write a longer one as a pattern"},
             {"s: [a-z]+", "a length in braces"},
             {"s: [a-z{1,5}", "square brackets"},
             {"n: 1..9\nn lines:", "say what is repeated"},
             {"n: 1..9\ng[n][n]: 0..1", "line by line"},
             {"n: 1..9 distinct", "only a list or a column"},
             {"n: 1..9\na[n]: 1..9\nk: 1..a", "a has many values"},
             {"n: 1..9\nn lines: u: 1..n, tree", "two vertices"},
             {"n: 1..9 a: 1..9", "expected a comma"},
             {"", "a name and its range"},
             {"n: 1.." + std::string(99, '(') + "1", "too many brackets"},
             {"n: 9..1", "the lower bound comes first"},
             {"x: 0,5..9", "with a point"},
             {"n: 5..9\na[n]: 1..3 distinct", "line 11: no input"},
             {"a: 1..10^9, b: 1..10^9, a < b, b < a", "no input"},
             {"n: 1..10^9\na[n]: 0..1", "line 11: the largest input would have over"},
             {"n: 1..10^5\nn lines: [01]{n}", "line 11: the largest input would have over"}}) {
        const std::string message =
            error_from<UserError>([&written = written] { expect_drawable(format_of(written)); });
        EXPECT_THAT(message,
                    AllOf(HasSubstr("f.md, "), HasSubstr(complaint), HasSubstr("For example:")))
            << written;
    }
}

TEST(Notation, DamagedFormatsAreRefusedOrStillSound) {
    kit::Random random(7);
    int sound = 0;
    for (int round = 0; round < 1500; ++round) {
        std::string written = random.pick(format_examples).format;
        const std::size_t at = random.up_to(std::ssize(written) - 1);
        written.replace(at, random.up_to(2),
                        random.pick<std::string>(
                            {"", "n", "0", "-", ",", "[", "]", ":", "\n", "/", "\"", "^", "9"}));
        try {
            const InputFormat format = format_of(written);
            EXPECT_NE(format.description(Locale::ru), "");
            if (const auto drawn = format.draw({{}, 1U + round, 30})) {
                ASSERT_EQ(format.objection(drawn->input).value_or(Text()).en, "") << written << "\n"
                                                                                  << drawn->input;
                ++sound;
            }
        } catch (const UserError& error) {
            EXPECT_THAT(error.what(), HasSubstr("f.md, line 1"));
        }
    }
    EXPECT_GT(sound, 50);
}

TEST(Notation, DescribesItselfInBothLanguages) {
    const InputFormat format =
        format_of("n: 1..200000, m: 0..n*(n-1)/2\nm lines: u: 1..n, v: 1..n, u != v");
    EXPECT_EQ(format.description(Locale::en),
              "- The first line has an integer $n$ ($1 \\le n \\le 2 \\cdot 10^{5}$), then an "
              "integer $m$ ($0 \\le m \\le n \\cdot (n - 1) / 2$).\n"
              "- Each of the next $m$ lines has an integer $u$ ($1 \\le u \\le n$), then an "
              "integer $v$ ($1 \\le v \\le n$; $u \\ne v$).\n");
    EXPECT_EQ(format_of("x, y: 0..9").description(Locale::ru),
              "- В первой строке — целые числа $x, y$ ($0 \\le x, y \\le 9$).\n");
}

}  // namespace
}  // namespace olymp::testing
