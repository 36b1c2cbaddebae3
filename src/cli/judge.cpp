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

Exit judge_own_input(const Submission& submission, const JudgeOptions& options, Console& console) {
    const TestCase test = read_own_case(submission.jury, options.input, console);
    const auto [report, output] =
        judge_on_input(submission.jury, submission.source, test, console.progress());
    if (options.json) {
        Json json = to_json(report, console.locale());
        if (output) json.update({{"output", output->head(mib)}, {"answer", test.answer.head(mib)}});
        console.print(serialize(json) + "\n");
        return exit_for(report.verdict);
    }
    if (output) console.print(captioned(console.tr("Your output", "Ваш вывод"), *output));
    if (output && report.verdict != Verdict::ac) {
        console.print(captioned(console.tr("A right answer", "Верный ответ"), test.answer) +
                      captioned(console.tr("Why", "Причина"), console.tr(report.tests[0].message)));
    }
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
    }
    return exit_for(report.verdict);
}

}  // namespace

void add_judge(Commands& commands) {
    auto [command, options] =
        commands.add("judge", "Judge a solution in the sandbox", judge_command);
    options.declare(command);
    CLI::Option* samples = command.add_flag("--samples", options.samples, "Run only the samples");
    command.add_option("--input", options.input, "Run only on this file; - for standard input")
        ->excludes(samples);
    command.add_flag("-v,--verbose", options.every_test, "Show a row for every test");
}

}  // namespace olymp::cli
