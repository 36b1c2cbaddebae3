#include "problem/formats/ejudge.hpp"

#include "kit/random.hpp"
#include "problem/formats/ejudge_config.hpp"
#include "problem/formats/ejudge_statement.hpp"
#include "problem/formats/ejudge_valuer.hpp"
#include "tests/problem/small_packages.hpp"

namespace olymp::testing {
namespace {

// One problem, A+B, whose test i of 5 has A = i.
class EjudgeContest : public Folder {
public:
    explicit EjudgeContest(const std::string& own = "", const std::string& system = "kirov") {
        set(own, system);
        for (int i = 1; i <= 5; ++i)
            write_sum_test(*this, fmt::format("problems/sum/tests/0{}", i),
                           fmt::format("problems/sum/tests/0{}.a", i), i);
    }

    void set(const std::string& own, const std::string& system = "kirov") const {
        write("conf/serve.cfg", "score_system = " + system + R"(
advanced_layout
[problem]
abstract
short_name = "Generic"
input_file = "%lPs-%PL.in"
test_pat = "%02d"
corr_pat = "%02d.a"
use_corr
time_limit = 4
max_vm_size = 64M
standard_checker = cmp_int
[problem]
super = Generic
short_name = "B"
internal_name = "sum"
)" + own + "\n");
    }
    void set_groups(const std::string& groups, const std::string& own = "") const {
        set("valuer_cmd = ../gvaluer\n" + own);
        write("problems/sum/valuer.cfg", groups);
    }

    std::string problem() const { return path("problems/sum"); }
    Json printing(const std::string& sum) const {
        return judged(problem(), "a.c", replaced(sum_in_c, "a + b", sum));
    }
    Json failing_on(int test) const { return judged(problem(), "a.c", sum_failing_on(test)); }
};

TEST(Ejudge, InheritsItsSettingsAndOutranksALeftoverProblemXml) {
    const EjudgeContest contest("open_tests = \"1-2:full, 3-5:brief\"\nlang_time_adj = python3=2",
                                "acm");
    contest.write("problems/sum/problem.xml", "<problem><input-path-pattern/></problem>");
    const Problem problem = open_problem(contest.problem());
    EXPECT_EQ(problem.limits.time, std::chrono::seconds(4));
    EXPECT_EQ(problem.limits.slow_time, std::chrono::seconds(6));
    EXPECT_EQ(problem.limits.memory, 64 * mib);
    EXPECT_EQ(problem.input_file, "b-sum.in");
    EXPECT_EQ(problem.samples.size(), 2);
    EXPECT_EQ(problem.tests.size(), 5);
    EXPECT_FALSE(problem.scoring);
    EXPECT_THAT(problem.outside_files, ::testing::ElementsAre(contest.path("conf/serve.cfg")));
    EXPECT_EQ(ejudge::problem_set(contest.path())->entries.at(0).letter, "B");
    EXPECT_FALSE(ejudge::problem_set(contest.problem()));
}

TEST(Ejudge, TakesTheModelAndTheValidatorThatAnImportFromPolygonLeft) {
    const EjudgeContest contest;
    contest.write("problems/sum/sols/a.c", sum_failing_on(1));
    const std::string model = contest.write("problems/sum/sols/b.c", sum_in_c);
    contest.write("problems/sum/sols/b.c.desc", "File name: b.c\nTag: MAIN\n");
    const std::string validator = contest.write("problems/sum/files/validate.cpp", "int main() {}");
    const Problem problem = open_problem(contest.problem());
    EXPECT_EQ(problem.model.path, model);
    EXPECT_EQ(problem.validators.at(0).path, validator);
}

TEST(Ejudge, ASlipInAKeyThatChangesVerdictsIsRefused) {
    const EjudgeContest contest("time_limt = 5");
    EXPECT_THAT(refusal_of(contest.problem()), HasSubstr("did you mean time_limit?"));
    contest.set("max_run_size = 64K\nstand_column = 2");
    EXPECT_EQ(open_problem(contest.problem()).tests.size(), 5);
}

TEST(Ejudge, ReadsTheOldLayoutInKoi8) {
    const Folder contest;
    contest.write(
        "conf/serve.cfg",
        "# -*- coding: koi8-r -*-\ntest_sfx = .dat\ncorr_sfx = .ans\n@include more.cfg\n");
    contest.write(
        "conf/more.cfg",
        "[problem]\nlong_name = \"\xF3\xD5\xCD\xCD\xC1\"\ncheck_cmd = check_%lPs\nuse_corr\n");
    contest.write("checkers/check_a.c", testlib_checker);
    write_sum_test(contest, "tests/A/001.dat", "tests/A/001.ans", 1);
    const Problem problem = open_problem(contest.path("tests/A"));
    EXPECT_EQ(problem.title.ru, "Сумма");
    EXPECT_EQ(problem.outside_files.size(), 3);
    EXPECT_THAT(judged(contest.path("tests/A"), "a.c", sum_in_c), HasVerdict("AC"));
}

TEST(Ejudge, ALoneProblemCfgWillDo) {
    const Folder package;
    package.write("problem.cfg",
                  "[problem]\ntime_limit_millis = 500\ntest_pat = %d\ncorr_pat = "
                  "%d.a\nstandard_checker = cmp_file\n");
    write_sum_test(package, "tests/1", "tests/1.a", 1);
    EXPECT_EQ(open_problem(package.path()).limits.time, std::chrono::milliseconds(500));
}

TEST(Ejudge, ScoresByTestsSetsAndTheFullScore) {
    const EjudgeContest contest(
        "test_score = 2\ntest_score_list = \"0 10 [5] 30\"\ntest_sets = \"1 2 3 4 = 7\"");
    EXPECT_EQ(contest.failing_on(0)["score"], 100);
    EXPECT_EQ(contest.failing_on(3)["score"], 42);
    EXPECT_EQ(contest.failing_on(5)["score"], 7);
}

TEST(Ejudge, ScoresGroupsAsGvaluerDoes) {
    const EjudgeContest contest;
    contest.set_groups(
        "group 0 { tests 1; score 0; } group 1 { tests 2-3; test_score 10; requires 0; }"
        "group 2 { tests 4-5; score 80; requires 1; offline; }",
        "open_tests = 1");
    for (const auto& [failing, score] : {std::pair{0, 100}, {1, 0}, {3, 10}, {5, 20}})
        EXPECT_EQ(contest.failing_on(failing)["score"], score) << failing;
    const Problem problem = open_problem(contest.problem());
    std::vector<Feedback> shown;
    for (const Group* group : problem.root.leaves()) shown.push_back(group->feedback);
    using enum Feedback;
    EXPECT_THAT(shown, ::testing::ElementsAre(full, full, every_test, points));

    contest.set_groups(
        "group a { tests 1-3; test_score 10; pass_if_count 2; 0_if 1,2; }"
        "group b { tests 4; score 5; requires a; } group c { tests 5; score 9; skip; }");
    for (const auto& [failing, score] : {std::pair{5, 35}, {1, 25}, {3, 5}})
        EXPECT_EQ(contest.failing_on(failing)["score"], score) << failing;
}

constexpr auto checker_on_ejudges_library = R"(#define NEED_CORR 1
#include "checker.h"
int checker_main(int count, char** words) { int found, right;
    checker_read_team_int("sum", 1, &found); checker_team_eof();
    checker_read_corr_int("sum", 1, &right);
    if (found == 7) fatal_CF("seven");
    printf("%d\n", found == right ? 20 : found == right + 1 ? 5 : 0);
    if (!checker_eq_double(found, right, 1e-9)) fatal_WA("not %d", right);
    checker_OK(); })";

TEST(Ejudge, UnderstandsItsCheckers) {
    const EjudgeContest contest("check_cmd = check\ntest_score = 20");
    contest.write("problems/sum/check.c", checker_on_ejudges_library);
    for (const auto& [sum, verdict] :
         {std::pair{"a + b", "AC"}, {"a + b + 1", "WA"}, {"b << 40", "PE"}, {"7LL", "JE"}})
        EXPECT_THAT(contest.printing(sum), HasVerdict(verdict));
    contest.set("check_cmd = check\ntest_score = 20\nscoring_checker\ndisable_pe");
    EXPECT_EQ(contest.printing("a + b + (a == 3)")["score"], 85);
    EXPECT_THAT(contest.printing("b << 40"), HasVerdict("WA"));
    contest.set_groups("group 1 { tests 1-2; score 30; } group 2 { tests 3-5; score 70; }",
                       "check_cmd = check\ntest_score = 20\nscoring_checker");
    EXPECT_EQ(contest.printing("a + b + (a == 3)")["score"], 30);
}

TEST(Ejudge, AStandardCheckerReadsWhatTheInteractorWrites) {
    const EjudgeContest contest("interactor_cmd = talk\nignore_exit_code", "acm");
    contest.write("problems/sum/talk.c", R"(#include <stdio.h>
int main(int n, char** files) { int a, b, sum;
    if (n != 4) return 6;
    fscanf(fopen(files[1], "r"), "%d %d", &a, &b); printf("%d %d\n", a, b); fflush(stdout);
    if (scanf("%d", &sum) != 1) return 4;
    fprintf(fopen(files[2], "w"), "%d", sum); })");
    EXPECT_THAT(judged(contest.problem(), "a.c", replaced(sum_in_c, "return 0", "return 3")),
                HasVerdict("AC"));
    EXPECT_THAT(contest.failing_on(3), HasVerdict("WA"));
}

TEST(Ejudge, RefusesOnlyWhatWouldChangeAVerdict) {
    const EjudgeContest contest(
        "spelling = \"never closed\n@if host == \"a\"\ndeadline = 1\n@endif\nopen_tests = what");
    EXPECT_EQ(refusal_of(contest.problem()), "no error");
    for (const auto& [setting, cause] : {std::pair{"valuer_cmd = mine", "no valuer.cfg"},
                                         {"source_header = h.c", "source_header"},
                                         {"type = output-only", "takes no program"},
                                         {"check_cmd = gone", "no source"},
                                         {"standard_checker = cmp_double", "EPS"},
                                         {"time_limit = soon", "whole number"},
                                         {"super = Other", "no abstract problem"},
                                         {"@if host\ntime_limit = 9\n@endif", "@if"},
                                         {"test_pat = ../%02d", "file's name"},
                                         {"?", "line 17"}}) {
        contest.set(setting);
        EXPECT_THAT(refusal_of(contest.problem()), HasSubstr(cause));
    }
    contest.set("");
    fs::remove(contest.path("problems/sum/tests/03"));
    EXPECT_THAT(refusal_of(contest.problem()), HasSubstr("03 is missing"));
}

TEST(Ejudge, RetellsItsStatement) {
    const EjudgeContest contest;
    const fs::path file =
        contest.write("problems/sum/statement.xml", R"(<problem><statement language="ru_RU">
<title>Сумма</title><description><p>Найдите <b>a*b</b>,
 где $a_1 &lt; 5$.</p></description><input_format>Два числа.</input_format></statement>
<examples><example><input>1 1000</input><output>1001</output></example></examples>
<review_notes>secret</review_notes></problem>)");
    const Retelling retold = ejudge::retell_statement(file, Locale::en);
    EXPECT_EQ(retold.markdown,
              "Найдите **a\\*b**, где $a_1 < 5$.\n\n## Входные данные\n\nДва числа.\n");
    EXPECT_EQ(retold.examples.at(0).output, "1001");
    const Problem problem = open_problem(contest.problem());
    EXPECT_EQ(problem.title.ru, "Сумма");
    EXPECT_EQ(problem.sample_count, 1);
    EXPECT_THAT(
        olymp({"show", contest.problem()}).out,
        ::testing::AllOf(HasSubstr("Два числа"), HasSubstr("1001"), Not(HasSubstr("secret"))));
}

std::vector<ejudge::Section> sections_in(const std::string& config) {
    return ejudge::parse_config(config, "serve.cfg",
                                [](const std::string&) { return "@include itself"; });
}

// A parser may refuse it, but only with a UserError.
template <typename Parse>
void parse_damaged(std::string source, kit::Random& random, Parse parse) {
    for (int i = 0; i < 3; ++i)
        source[random.between(0, source.size() - 1)] = static_cast<char>(random.between(0, 255));
    error_from<UserError>([&] { parse(source.substr(0, random.between(0, source.size()))); });
}

TEST(Ejudge, SettingsReadAlikeHoweverTheyAreSaved) {
    using Spellings = std::vector<std::pair<std::string, std::string>>;
    const Spellings letters{{"a", "a"},     {" ", " "},     {"#", "#"},
                            {"я", "я"},     {"\"", "\\\""}, {"A", "\\x41"},
                            {"B", "\\102"}, {"\\", "\\\\"}, {"'", "'"}};
    for (int seed = 0; seed < 300; ++seed) {
        kit::Random random(seed);
        const auto any = [&random](const std::vector<std::string>& ways) {
            return random.pick(ways);
        };
        const std::string end = any({"\n", "\r\n", " \t\n", " # note\n", "\n\n; note\n"});
        std::string config = any({"", "\xEF\xBB\xBF"}) + any({"[problem]", " [ Problem ]"}) + end;
        std::vector<std::string> values(random.between(1, 4));
        for (std::string& value : values) {
            config += any({"key", "  KEY"}) + any({"=", " = ", "\t=  "}) + '"';
            for (long long i = random.between(0, 8); i > 0; --i) {
                const auto [meant, spelt] = random.pick(letters);
                value += meant;
                config += spelt;
            }
            config += '"' + end;
        }
        const auto sections = sections_in(config);
        ASSERT_EQ(sections.at(1).name, "problem");
        std::vector<std::string> found;
        for (const auto& setting : sections[1].settings.at("key")) found.push_back(setting.value);
        ASSERT_EQ(found, values) << config;
        parse_damaged(config, random, sections_in);
    }
    for (const std::string& endless : {std::string("@include itself"), std::string(5 * mib, '\n')})
        EXPECT_THAT(error_from<UserError>([&] { sections_in(endless); }), HasSubstr("too long"));
}

TEST(Ejudge, GroupsReadAlikeHoweverTheyAreSaved) {
    const auto parse = [](const std::string& source) {
        return ejudge::parse_valuer(source, "valuer.cfg");
    };
    for (int seed = 0; seed < 300; ++seed) {
        kit::Random random(seed);
        std::vector<ejudge::ValuerGroup> groups;
        std::vector<std::string> blocks;
        for (long long left = random.between(1, 5); left > 0; --left) {
            ejudge::ValuerGroup group{.name = fmt::format("g{}", left),
                                      .first = groups.empty() ? 1 : groups.back().last + 1};
            group.last = group.first + random.between(0, 9);
            group.score = random.between(0, 100);
            std::vector<std::string> rules{fmt::format("tests {} - {};", group.first, group.last),
                                           fmt::format("score {};", group.score),
                                           "user_status OK;"};
            if (!groups.empty()) {
                group.needs = {random.pick(groups).name};
                rules.push_back("requires " + group.needs[0] + ";");
            }
            random.shuffle(rules);
            blocks.push_back(fmt::format("group {} {{ {} }}", group.name, fmt::join(rules, " ")));
            groups.push_back(group);
        }
        random.shuffle(blocks);
        std::string source = replaced(fmt::format("{}", fmt::join(blocks, " ")), " ",
                                      random.pick<std::string>({" ", "\r\n\t", " # note }\n"}));
        if (random.chance(30)) source = "\xEF\xBB\xBF" + ascii_upper(source);
        ASSERT_TRUE(parse(source) == groups) << source;
        parse_damaged(source, random, parse);
    }
    EXPECT_THAT(error_from<UserError>([&] { parse("group 1 " + std::string(mib, '{')); }),
                HasSubstr("a group's rule"));
    EXPECT_THAT(error_from<UserError>([&] { parse("group 1 { tests 2-3; }"); }),
                HasSubstr("must start at test 1"));
}

}  // namespace
}  // namespace olymp::testing
