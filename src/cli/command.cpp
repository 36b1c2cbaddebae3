#include "cli/command.hpp"

#include "base/error.hpp"

#include "problem/archive.hpp"
#include "problem/formats/common.hpp"

namespace olymp::cli {
namespace {

// The variables that choose the language of messages, in POSIX's order.
Locale locale_of_environment() {
    for (const char* variable : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
        const char* value = std::getenv(variable);
        if (value != nullptr && value[0] != 0)
            return std::string_view(value).starts_with("ru") ? Locale::ru : Locale::en;
    }
    return Locale::en;
}

}  // namespace

Exit exit_for(Verdict verdict) {
    if (verdict == Verdict::ac) return Exit::done;
    return verdict == Verdict::je ? Exit::judge_failed : Exit::rejected;
}

void Commands::add_language_option(CLI::App& command) {
    command
        .add_option("--lang", language_, "Language of statements and feedback; follows the locale")
        ->check(CLI::IsMember({"en", "ru"}));
}

CLI::App& Commands::add_command(const char* name, const char* summary,
                                std::function<Exit(Console&)> run) {
    CLI::App& command = *app_.add_subcommand(name, summary);
    add_language_option(command);
    command.callback([this, run = std::move(run)] { chosen_ = run; });
    return command;
}

Exit Commands::run_chosen() const {
    Console console(language_.empty()   ? locale_of_environment()
                    : language_ == "ru" ? Locale::ru
                                        : Locale::en);
    return chosen_(console);
}

void add_problem_argument(CLI::App& command, std::string& problem) {
    command.add_option("PROBLEM", problem, "A bundled problem's id, or a package's path")
        ->required();
}

void add_no_sandbox_flag(CLI::App& command, bool& no_sandbox) {
    command.add_flag("--no-sandbox", no_sandbox,
                     "Keep the limits but not the confinement; only for code that you trust");
}

sandbox::Protection protection(bool no_sandbox) {
    return no_sandbox ? sandbox::Protection::off : sandbox::Protection::required;
}

void Overrides::declare(CLI::App& command) {
    command.add_option("--time-limit", time_limit, "In seconds, in place of the package's")
        ->check(CLI::Range(0.001, 3600.0));
    command.add_option("--memory-limit", memory_limit, "In MiB, in place of the package's")
        ->check(CLI::Range(1, 65536));
    command.add_option("--input-file", input_file,
                       "The name of the input file, in place of input.txt");
    command.add_option("--output-file", output_file,
                       "The name of the output file, in place of output.txt");
}

Problem with_limits(Problem problem, const Overrides& overrides, const Toolchain& toolchain,
                    Console& console, Reports* passed) {
    if (overrides.time_limit > 0) {
        problem.limits.set_time(from_seconds(overrides.time_limit));
        problem.limits.slow_time.reset();
    }
    if (overrides.memory_limit > 0) problem.limits.set_memory(overrides.memory_limit * mib);
    if (!overrides.input_file.empty()) problem.input_file = checked_file_name(overrides.input_file);
    if (!overrides.output_file.empty())
        problem.output_file = checked_file_name(overrides.output_file);
    problem = with_time_limit(std::move(problem), toolchain, console.progress(), passed);

    const ProblemLimits& limits = problem.limits;
    const std::string time = describe_time(limits.time).en;
    if (limits.time_inferred)
        console.note(
            fmt::format("note: {} sets no time limit; its solutions give {}", problem.id, time));
    if (limits.time_assumed)
        console.note(fmt::format("note: {} sets no time limit; using {} (see --time-limit)",
                                 problem.id, time));
    if (limits.memory_assumed)
        console.note(fmt::format("note: {} sets no memory limit; using {} (see --memory-limit)",
                                 problem.id, describe_size(limits.memory).en));
    return problem;
}

OpenProblem::OpenProblem(const std::string& name, Runs runs, bool no_sandbox, const Adjust& adjust)
    : toolchain(runs != Runs::solutions && !no_sandbox && is_bundled(name)
                    ? sandbox::Protection::if_available
                    : protection(no_sandbox)),
      problem(adjust(
          open_problem(name, runs == Runs::model ? Reading::enough_to_solve : Reading::everything),
          toolchain)),
      jury(problem, toolchain) {}

Blob read_argument(const std::string& path, Bytes limit, Console& console) {
    if (path != "-") return Blob::of_stream(open_for_reading(path).get(), limit);
    if (::isatty(STDIN_FILENO) == 1)
        console.note(console.tr("Type the text, then press Ctrl-D on a new line.",
                                "Введите текст и нажмите Ctrl-D с новой строки."));
    return Blob::of_stream(STDIN_FILENO, limit);
}

TestCase read_own_case(const Jury& jury, const std::string& path, Console& console) {
    constexpr Bytes largest_input = 256 * mib;
    const std::string name = path == "-" ? console.tr("standard input", "стандартный ввод") : path;
    const Blob typed = read_argument(path, largest_input, console);
    if (typed.size() > largest_input)
        throw UserError("{} is larger than {}", name, describe_size(largest_input).en);
    console.progress()(Progress{text("preparing", "подготовка")});
    return jury.case_for_typed(typed, name, console.locale());
}

}  // namespace olymp::cli
