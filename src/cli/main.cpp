#include "base/error.hpp"
#include "cli/command.hpp"
#include "cli/command_line.hpp"
#include "sandbox/host.hpp"

namespace olymp::cli {
namespace {

void refuse_unknown_command(const CLI::App& app, const std::string& word) {
    std::vector<std::string> names;
    for (const CLI::App* command : app.get_subcommands({})) names.push_back(command->get_name());
    if (word.starts_with('-') || std::ranges::count(names, word) > 0) return;
    const std::string meant = closest(word, names);
    throw UserError("unknown command \"{}\"; {}", word,
                    meant.empty() ? "see olymp --help" : "did you mean " + meant + "?");
}

Exit run(const CommandLine& line) {
    CLI::App app("An olympiad problem archive and judge.", "olymp");
    app.set_version_flag("--version", "olymp " OLYMP_VERSION);
    app.footer(
        "Exit status: 0 accepted or done, 1 rejected, 2 bad usage or input, 3 the judge failed.");
    app.require_subcommand(1);
    app.failure_message([&line](const CLI::App* failed, const CLI::Error& error) {
        return line.censored(CLI::FailureMessage::simple(failed, error));
    });
    Commands commands(app);
    for (const auto add : {add_list, add_show, add_solve, add_check, add_judge, add_stress,
                           add_verify, add_new, add_export, add_serve, add_worker,
                           add_data_commands, add_demo, add_doctor, add_prepare, add_complete})
        add(commands);

    if (line.words().empty()) {
        fmt::print(stderr, "{}", app.help());
        return Exit::bad_usage;
    }
    refuse_unknown_command(app, line.words()[0]);
    try {
        app.parse(std::vector(line.words().rbegin(), line.words().rend()));
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? Exit::done : Exit::bad_usage;
    }
    sandbox::adapt_to_host_limits();
    return commands.run_chosen();
}

}  // namespace
}  // namespace olymp::cli

int main(int argc, char** argv) {
    using olymp::cli::Exit;
    const olymp::cli::CommandLine line(argc, argv);
    try {
        return static_cast<int>(olymp::cli::run(line));
    } catch (const std::exception& error) {
        fmt::print(stderr, "olymp: {}\n", olymp::cli::printable(line.censored(error.what())));
        const bool users_fault = dynamic_cast<const olymp::UserError*>(&error) != nullptr;
        return static_cast<int>(users_fault ? Exit::bad_usage : Exit::judge_failed);
    }
}
