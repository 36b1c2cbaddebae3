#include "base/error.hpp"
#include "cli/command.hpp"

namespace olymp::cli {
namespace {

struct SolveOptions {
    std::string problem;
    std::string input = "-";
    std::string output = "-";
    bool no_sandbox = false;
};

Exit solve(const SolveOptions& options, Console& console) {
    std::error_code absent;
    if (fs::is_regular_file(options.output, absent) &&
        fs::equivalent(options.input, options.output, absent)) {
        throw UserError("the answer would overwrite the input, {}", options.input);
    }
    const OpenProblem open(options.problem, OpenProblem::Runs::model, options.no_sandbox);
    const std::string answer = read_own_case(open.jury, options.input, console).answer.str();
    if (options.output == "-") {
        console.print(answer);
    } else {
        replace_file(options.output, answer);
    }
    return Exit::done;
}

}  // namespace

void add_solve(Commands& commands) {
    auto [command, options] =
        commands.add("solve", "Answer an input with the model solution", solve);
    add_problem_argument(command, options.problem);
    command.add_option("INPUT", options.input, "The input file; - or nothing for standard input");
    command.add_option("-o,--output", options.output, "Write the answer to this file");
    add_no_sandbox_flag(command, options.no_sandbox);
}

}  // namespace olymp::cli
