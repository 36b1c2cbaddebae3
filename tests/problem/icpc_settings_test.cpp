// Every setting that bears on a verdict is honoured, or refused by name.
#include "tests/problem/small_packages.hpp"

namespace olymp::testing {
namespace {

const std::string header_2025 = "problem_format_version: 2025-09\n";
const std::string nearly_sum = replaced(sum_in_c, R"(%lld\n", a + b)", R"(%lld.001\n", a + b)");
constexpr auto tolerance = "output_validator_args: [float_tolerance, '0.01']\n";

TEST(IcpcSettings, ATolerancePlacedAnywhereReachesTheTests) {
    for (const auto& [file, settings] : std::vector<std::pair<std::string, std::string>>{
             {"data/test_group.yaml", tolerance},
             {"data/secret/test_group.yaml", tolerance},
             {"data/secret/a/b/test_group.yaml", tolerance},
             {"data/secret/a/b/1.yaml", tolerance},
             {"data/secret/a/b/1.yaml", "output_validator_flags: float_tolerance 0.01"},
             {"olymp.yaml.txt", "compare: float_tolerance 0.01"},
             {"olymp.yaml", "compare: float_tolerance 0.01"},
             {"problem.yaml",
              header_2025 + "limits: {time_limit: 1}\nvalidator_flags: float_tolerance 0.01"}}) {
        const Folder package;
        package.write("problem.yaml", header_2025 + "limits: {time_limit: 1}");
        write_sum_test(package, "data/secret/a/b/1.in", "data/secret/a/b/1.ans", 1);
        package.write(file, settings);
        EXPECT_THAT(judged(package.path(), "a.c", nearly_sum), HasVerdict("AC")) << file;
    }
}

TEST(IcpcSettings, WhatCannotBeHonouredIsNamed) {
    struct Case {
        std::string file, settings, named;
    };
    for (const auto& [file, settings, named] : std::vector<Case>{
             {"data/secret/1.yaml", "output_validator_arg: []",
              "did you mean output_validator_args"},
             {"data/test_group.yaml", "max_score: 5", "max_score: only `secret`"},
             {"data/sample/inner/test_group.yaml", "require_pass: sample", "require_pass: only"},
             {"data/secret/01.yaml", tolerance, "belongs to no test or group"},
             {"data/secret/test_group.yaml.txt", tolerance, "belongs to no test or group"},
             {"test_group.yaml", tolerance, "belongs to no test or group"},
             {"data/secret/test_group.yml", tolerance, "must end in .yaml"},
             {"data/secret/testgroup.yaml", tolerance, "did you mean test_group.yaml"},
             {"data/secret/test_group.yaml", "scoring: {score: 5}", "2023-07 draft"},
             {"olymp.yaml", "groups: {secret/none: {feedback: points}}", "no such test group"},
             {"problem.yaml", header_2025 + "embargo_until: soon", "expected a date"},
             {"problem.yaml", header_2025 + "limits: {time_multipliers: {ac_to_timelimit: 3}}",
              "did you mean ac_to_time_limit"}}) {
        const SumPackage package;
        write_sum_test(package, "data/secret/1.in", "data/secret/1.ans", 1);
        package.write(file, settings);
        EXPECT_THAT(refusal_of(package.path()), HasSubstr(named));
    }
}

TEST(IcpcSettings, NamesThatStartWithADashAreIgnored) {
    const SumPackage package;
    for (const std::string stem : {"data/secret/-old", "data/secret/-unused/1"}) {
        package.write(stem + ".in", "1 1");
        package.write(stem + ".ans", "3");
    }
    package.write("output_validator/-notes.txt", "");
    EXPECT_THAT(judged(package.path(), "a.c", sum_in_c), HasVerdict("AC"));
}

TEST(IcpcSettings, LanguagesAndTheSizeOfTheCodeAreLimited) {
    const SumPackage package;
    package.write("problem.yaml",
                  header_2025 + "languages: [c, java]\nlimits: {time_limit: 1, code: 1}");
    EXPECT_THAT(judged(package.path(), "a.c", sum_in_c), HasVerdict("AC"));
    const Json python = judged(package.path(), "a.py", "print(sum(map(int, input().split())))");
    EXPECT_THAT(python, HasVerdict("CE"));
    EXPECT_THAT(python["message"].get<std::string>(), HasSubstr("Its languages: c, java"));
    EXPECT_THAT(judged(package.path(), "a.c", sum_in_c + std::string(1024, ' ')), HasVerdict("CE"));
}

TEST(IcpcSettings, AValidatorOverItsLimitIsAJudgeError) {
    const SumPackage package;
    package.write("output_validator/hungry.c",
                  "char kept[40 << 20];\nint main() { for (int i = 0; i < sizeof kept; i += 4096) "
                  "((volatile char*)kept)[i] = 1; return 42; }");
    EXPECT_THAT(judged(package.path(), "a.c", sum_in_c), HasVerdict("AC"));
    package.write("problem.yaml", header_2025 + "limits: {time_limit: 1, validation_memory: 16}");
    EXPECT_THAT(judged(package.path(), "a.c", sum_in_c), HasVerdict("JE"));
}

TEST(IcpcSettings, TheModelIsBuiltWithItsEntryPointAndLanguage) {
    const Folder package;
    package.write("problem.yaml", header_2025 + "limits: {time_limit: 1}");
    package.write("data/secret/1.in", "1 2\n");
    package.write("submissions/accepted/model/add.py", "def add(a, b): return a + b");
    package.write("submissions/accepted/model/start.py",
                  "import __pypy__, add\nprint(add.add(*map(int, input().split())))");
    package.write("submissions/submissions.yaml",
                  "accepted/model: {entrypoint: start.py, language: pypy}");
    EXPECT_THAT(judged(package.path(), "a.c", sum_in_c), HasVerdict("AC"));
}

TEST(IcpcSettings, AnInferredTimeLimitFollowsTheGeneratorsRecipe) {
    const Folder package;
    package.write("problem.yaml", header_2025 + "limits: {time_resolution: 0.5}");
    package.write("generators/generate.c",
                  "#include <stdio.h>\nint main(int n, char** v) { printf(\"%s 1\\n\", v[2]); }");
    package.write("submissions/accepted/sum.c",
                  "#include <time.h>\n" +
                      replaced(sum_in_c, "printf", "while (clock() < a * 1000) {} printf"));
    for (const auto& [milliseconds, limit] : {std::pair{1, 500}, {300, 1000}}) {
        package.write("olymp.yaml", fmt::format("generated: {{secret/1: '{}'}}", milliseconds));
        EXPECT_EQ(judged(package.path(), "a.c", sum_in_c)["time_limit_ms"], limit);
    }
}

// Test i has A = i. The groups are worth 30 together, 50 by test, and what is left.
void write_draft(const Folder& package, const std::string& settings) {
    package.write("problem.yaml",
                  "problem_format_version: 2023-07-draft\ntype: scoring\nlimits: {time_limit: 1}");
    int a = 0;
    for (const std::string name : {"a/1", "a/2", "b/3", "b/inner/4", "c/5"})
        write_sum_test(package, "data/secret/" + name + ".in", "data/secret/" + name + ".ans", ++a);
    package.write("data/" + settings, tolerance);
    package.write("data/secret/a/" + settings, "scoring: {score: 30}");
    package.write("data/secret/b/" + settings, "scoring: {score: 50, aggregation: sum}");
    package.write("data/secret/c/" + settings, "scoring: {require-pass: secret/a/1}");
}

TEST(IcpcDraft, ScoresAsItSaidBeforeMarch2025) {
    for (const char* settings : {"testdata.yaml", "test_group.yaml"}) {
        const Folder package;
        write_draft(package, settings);
        EXPECT_EQ(judged(package.path(), "a.c", nearly_sum)["score"], 100);
        for (const auto& [failing, score] : {std::pair{1, 50}, {2, 70}, {3, 75}, {4, 75}, {5, 80}})
            EXPECT_EQ(judged(package.path(), "a.c", sum_failing_on(failing))["score"], score)
                << failing;
    }
}

}  // namespace
}  // namespace olymp::testing
