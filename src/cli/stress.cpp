#include "cli/output_files.hpp"
#include "cli/report_view.hpp"
#include "cli/submission.hpp"
#include "judge/hints.hpp"
#include "stress/json.hpp"

namespace olymp::cli {
namespace {

struct StressOptions : SubmissionOptions {
    std::uint64_t seed = 1;
    double seconds = 10;
    std::string save;
    std::string picture;
    bool without_tests = false;
};

std::string counterexample_lines(const stress::Result& result, const Console& console) {
    const auto& [specimen, test, trial] = *result.failure;
    std::string lines = comparison(with_data(trial, test), console);
    if (!trial.result.errors.empty())
        lines += captioned(console.tr("Standard error", "Поток ошибок"), trial.result.errors);
    return lines + "\n" + verdict_line(trial.result, console) + "\n";
}

std::string dispute_lines(const stress::Dispute& dispute, const Console& console) {
    constexpr std::size_t most_lines = 10;
    return console.tr(text(
        "note: the problem has a fault, for which no solution is to blame: {0}\nOn this "
        "input:\n{1}",
        "замечание: в задаче есть ошибка, и решения в ней не виноваты: {0}\nНа таком вводе:\n{1}",
        dispute.reason, indented(excerpt(dispute.input, most_lines))));
}

// While it shrinks.
void show_so_far(const stress::Result& result, Console& console) {
    constexpr std::size_t most_lines = 8;
    const stress::Failure& failure = *result.failure;
    console.set_preview(console.tr(text("{0} on this input; values in it: {1}\n",
                                        "{0} на таком вводе; значений в нём: {1}\n",
                                        std::string(name_of(failure.trial.result.verdict).code),
                                        failure.specimen.complexity.tokens)) +
                        indented(excerpt(failure.specimen.input, most_lines)));
}

std::string diagnosis_lines(const stress::Diagnosis& diagnosis, const Console& console) {
    return styled(console.tr(text("The likely cause is on line {0}: ",
                                  "Вероятная причина — в строке {0}: ", diagnosis.line)),
                  Style::warning) +
           console.tr(diagnosis.cause) + "\n" + indented(excerpt(diagnosis.code, 1));
}

void offer_to_save(const std::string& input, Console& console) {
    if (::isatty(STDIN_FILENO) == 0 || ::isatty(STDERR_FILENO) == 0 ||
        ::isatty(STDOUT_FILENO) == 0) {
        return console.note(
            console.tr("--save FILE saves the input.", "--save ФАЙЛ сохранит этот ввод."));
    }
    std::string name = "counterexample.txt";
    for (int number = 2; fs::exists(name); ++number)
        name = fmt::format("counterexample-{}.txt", number);
    std::fputs(
        console.tr(text("Save the input as {0}? [y/N] ", "Сохранить ввод в {0}? [д/Н] ", name))
            .c_str(),
        stderr);
    std::array<char, 64> reply{};
    const std::string answer =
        std::fgets(reply.data(), reply.size(), stdin) != nullptr ? folded(reply.data()) : "";
    if (answer.starts_with('y') || answer.starts_with("д")) replace_file(name, input);
}

Exit report_compile_error(const Submission& submission, const CompileError& error, bool json,
                          Console& console) {
    Report report{.verdict = Verdict::ce, .log = error.what()};
    add_hints(submission.source, report);
    console.print(
        json ? serialize(
                   {{"found", false}, {"verdict", "CE"}, {"message", error.what()}, {"tried", 0}}) +
                   "\n"
             : conclusion(report, console));
    return Exit::rejected;
}

Exit report_result(const Submission& submission, const stress::Result& result,
                   const StressOptions& options, Console& console) {
    console.set_preview("");
    if (result.dispute && !options.json) console.note(dispute_lines(*result.dispute, console));
    if (!result.failure) {
        console.print(options.json
                          ? serialize(to_json(result, {}, console.locale())) + "\n"
                          : console.tr(text("No failure on {0} different inputs. That does not "
                                            "prove the solution right.\n",
                                            "Проверено разных вводов: {0}, ошибок не найдено. Это "
                                            "не доказывает, что решение верно.\n",
                                            result.tried)));
        return Exit::done;
    }
    const stress::Failure& failure = *result.failure;
    // The checking build takes a while, so the counterexample is shown first.
    if (!options.json) console.print(counterexample_lines(result, console));
    console.progress()(Progress{text("looking for the cause", "поиск причины")});
    const auto diagnosis = stress::diagnose(submission.jury, submission.source, failure);
    if (options.json) {
        console.print(serialize(to_json(result, diagnosis, console.locale())) + "\n");
    } else if (diagnosis) {
        console.print(diagnosis_lines(*diagnosis, console));
    }
    if (!options.save.empty()) replace_file(options.save, failure.specimen.input);
    save_picture(submission.jury, failure.test, failure.output_to_draw(), options.picture, console);
    if (options.save.empty() && !options.json) offer_to_save(failure.specimen.input, console);
    return Exit::rejected;
}

Exit stress_command(const StressOptions& options, Console& console) {
    refuse_overwriting({options.source}, {options.save, options.picture});
    const Submission submission(options, console);
    expect_visualizer(submission.problem, options.picture);
    try {
        stress::Options search{.seed = options.seed,
                               .budget = from_seconds(options.seconds),
                               .use_tests = !options.without_tests};
        if (search.use_tests) search.most_values = 5'000'000;  // no server shares this memory
        if (Console::has_status())
            search.show = [&console](const stress::Result& so_far) {
                show_so_far(so_far, console);
            };
        return report_result(
            submission,
            find_counterexample(submission.jury, submission.source, search, console.progress()),
            options, console);
    } catch (const CompileError& error) {
        return report_compile_error(submission, error, options.json, console);
    }
}

}  // namespace

void add_stress(Commands& commands) {
    auto [command, options] =
        commands.add("stress", "Find a small input on which a solution fails", stress_command);
    options.declare(command);
    command.add_option("--seed", options.seed, "The same seed gives the same inputs")
        ->capture_default_str();
    command.add_option("--time", options.seconds, "Seconds to search for")
        ->capture_default_str()
        ->check(CLI::Range(0.1, 86400.0));
    command.add_flag("--without-tests", options.without_tests,
                     "Draw nothing from the hidden tests, as for a pupil on a server");
    command.add_option("--save", options.save, "Write the failing input to this file");
    add_picture_option(command, options.picture);
}

}  // namespace olymp::cli
