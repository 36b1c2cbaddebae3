#include "judge/judge.hpp"

#include "cli/report_view.hpp"
#include "cli/submission.hpp"
#include "judge/json.hpp"

namespace olymp::cli {
namespace {

struct JudgeOptions : SubmissionOptions {
    bool samples = false;
    bool every_test = false;
    std::string input;
};

// A file, or else the package's test of that name.
TestCase chosen_case(const Submission& submission, const std::string& name, Console& console) {
    const std::vector<Test>& tests = submission.problem.tests;
    const auto named = std::ranges::find(tests, name, &Test::name);
    if (named == tests.end() || fs::exists(name))
        return read_own_case(submission.jury, name, console);
    return TestData(submission.jury, tests.size(), console.progress()).load(named - tests.begin());
}

std::string shell_word(const std::string& word) {
    const bool is_plain = word.find_first_of(" \t\n'\"\\$`&|;<>()*?[]{}#~!") == std::string::npos;
    return printable(is_plain ? word : "'" + replaced(word, "'", "'\\''") + "'");
}

std::string stress_advice(const JudgeOptions& options, const Console& console) {
    const std::string language =
        options.language.empty() ? "" : " --as " + shell_word(options.language);
    return console.tr("To find a small input that fails: ", "Найти маленький ввод с ошибкой: ") +
           styled("olymp stress " + shell_word(options.problem) + " " + shell_word(options.source) +
                      language,
                  Style::bold) +
           "\n";
}

Exit judge_own_input(const Submission& submission, const JudgeOptions& options, Console& console) {
    const TestCase test = chosen_case(submission, options.input, console);
    const auto [report, output] =
        judge_on_input(submission.jury, submission.source, test, console.progress());
    if (options.json) {
        Json json = to_json(report, console.locale());
        if (output) json.update({{"output", output->head(mib)}, {"answer", test.answer.head(mib)}});
        console.print(serialize(json) + "\n");
        return exit_for(report.verdict);
    }
    if (report.verdict == Verdict::ac)
        console.print(captioned(console.tr("Your output", "Ваш вывод"), report.tests[0].output));
    console.print(conclusion(report, console));
    return exit_for(report.verdict);
}

Exit judge_command(const JudgeOptions& options, Console& console) {
    const Submission submission(options, console);
    if (!options.input.empty()) return judge_own_input(submission, options, console);

    const Report report =
        judge(submission.jury, submission.source,
              options.samples ? Coverage::samples : Coverage::by_the_rules, console.progress());
    if (options.json) {
        console.print(serialize(to_json(report, console.locale())) + "\n");
    } else {
        console.print(results_table(submission.problem, report,
                                    options.every_test || options.samples, console) +
                      conclusion(report, console));
        if (report.first_failure() != nullptr && report.verdict != Verdict::je)
            console.print(stress_advice(options, console));
    }
    return exit_for(report.verdict);
}

}  // namespace

void add_judge(Commands& commands) {
    auto [command, options] =
        commands.add("judge", "Judge a solution in the sandbox", judge_command);
    options.declare(command);
    CLI::Option* samples = command.add_flag("--samples", options.samples, "Run only the samples");
    command
        .add_option("--input", options.input,
                    "Run only on this file, or the test of this name; - for standard input")
        ->excludes(samples);
    command.add_flag("-v,--verbose", options.every_test, "Show a row for every test");
}

}  // namespace olymp::cli
