// What the commands share. Each has its own file, with an add_ function that declares it.
#pragma once

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <functional>
#include <memory>

#include "cli/terminal.hpp"
#include "judge/jury.hpp"
#include "judge/time_limit.hpp"

namespace olymp::cli {

enum class Exit { done = 0, rejected = 1, bad_usage = 2, judge_failed = 3 };

Exit exit_for(Verdict verdict);

class Commands {
public:
    explicit Commands(CLI::App& app) : app_(app) { add_language_option(app); }

    // Returns the command, for its options to be bound to `options`, which `run` then gets.
    template <typename Options>
    std::pair<CLI::App&, Options&> add(const char* name, const char* summary,
                                       Exit (*run)(const Options&, Console&)) {
        const auto options = std::make_shared<Options>();
        return {add_command(name, summary,
                            [options, run](Console& console) { return run(*options, console); }),
                *options};
    }

    // Precondition: the command line is parsed, and names a command.
    Exit run_chosen() const;

private:
    void add_language_option(CLI::App& command);
    CLI::App& add_command(const char* name, const char* summary, std::function<Exit(Console&)> run);

    CLI::App& app_;
    std::string language_;
    std::function<Exit(Console&)> chosen_;
};

void add_list(Commands& commands);
void add_show(Commands& commands);
void add_solve(Commands& commands);
void add_check(Commands& commands);
void add_judge(Commands& commands);
void add_stress(Commands& commands);
void add_verify(Commands& commands);
void add_new(Commands& commands);
void add_export(Commands& commands);
void add_serve(Commands& commands);
void add_worker(Commands& commands);
void add_data_commands(Commands& commands);
void add_complete(Commands& commands);
void add_demo(Commands& commands);
void add_doctor(Commands& commands);
void add_prepare(Commands& commands);

void add_problem_argument(CLI::App& command, std::string& problem);
void add_no_sandbox_flag(CLI::App& command, bool& no_sandbox);

sandbox::Protection protection(bool no_sandbox);

// For a package that lacks them, or to try others.
struct Overrides {
    double time_limit = 0;  // seconds
    int memory_limit = 0;   // MiB
    std::string input_file;
    std::string output_file;

    void declare(CLI::App& command);
};

// Applies the overrides, infers the time limit if need be, and tells the user what was not given.
Problem with_limits(Problem problem, const Overrides& overrides, const Toolchain& toolchain,
                    Console& console, Reports* passed = nullptr);

// A problem, ready to run programs on.
struct OpenProblem {
    // Where only the package's own programs will run, the bundled ones need no sandbox.
    enum class Runs { model, jury, solutions };
    using Adjust = std::function<Problem(Problem, const Toolchain&)>;
    OpenProblem(
        const std::string& name, Runs runs, bool no_sandbox,
        const Adjust& adjust = [](Problem&& read, const Toolchain&) { return std::move(read); });

    const Toolchain toolchain;  // first, so that its runner starts while the package is read
    const Problem problem;
    const Jury jury;
};

// Reads a file, or standard input for "-", up to `limit` + 1 bytes.
Blob read_argument(const std::string& path, Bytes limit, Console& console);
// The same, checked by the problem's validator, and with the model's answer.
TestCase read_own_case(const Jury& jury, const std::string& path, Console& console);

}  // namespace olymp::cli
