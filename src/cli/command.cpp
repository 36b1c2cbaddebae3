#include "cli/command.hpp"

#include "base/error.hpp"
#include "problem/archive.hpp"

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

OpenProblem::OpenProblem(const std::string& name, Runs runs, bool no_sandbox)
    : toolchain(runs != Runs::solutions && !no_sandbox && is_bundled(name)
                    ? sandbox::Protection::if_available
                    : protection(no_sandbox)),
      problem(
          open_problem(name, runs == Runs::model ? Reading::enough_to_solve : Reading::everything)),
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
