#include "cli/output_files.hpp"

namespace olymp::cli {
namespace {

struct SolveOptions {
    std::string problem;
    std::string input = "-";
    std::string output = "-";
    std::string picture;
    bool no_sandbox = false;
};

Exit solve(const SolveOptions& options, Console& console) {
    refuse_overwriting({options.input}, {options.output, options.picture});
    const OpenProblem open(options.problem, OpenProblem::Runs::model, options.no_sandbox);
    expect_visualizer(open.problem, options.picture);
    const TestCase test = read_own_case(open.jury, options.input, console);
    save_picture(open.jury, test, test.answer, options.picture, console);
    const std::string answer = test.answer.str();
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
    add_picture_option(command, options.picture);
    add_no_sandbox_flag(command, options.no_sandbox);
}

}  // namespace olymp::cli
