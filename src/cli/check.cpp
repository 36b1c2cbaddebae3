#include "base/error.hpp"
#include "cli/output_files.hpp"
#include "cli/report_view.hpp"
#include "kit/reader.hpp"

namespace olymp::cli {
namespace {

struct CheckOptions {
    std::string problem;
    std::string input;
    std::string output;
    std::string picture;
    bool no_sandbox = false;
};

// A file that an editor saved as UTF-16 is bad input, not a wrong answer.
void refuse_utf16(const Blob& output, const std::string& name, const Console& console) {
    try {
        const std::string start = output.head(4);
        const kit::Reader reader(start, kit::Spacing::lenient);
    } catch (const kit::Fault& fault) {
        throw UserError("{}, {}", name, console.tr(fault.reason));
    }
}

Exit check(const CheckOptions& options, Console& console) {
    if (options.input == "-" && options.output == "-")
        throw UserError("INPUT and OUTPUT cannot both be standard input");
    refuse_overwriting({options.input, options.output}, {options.picture});
    const OpenProblem open(options.problem, OpenProblem::Runs::jury, options.no_sandbox);
    expect_visualizer(open.problem, options.picture);
    const TestCase test = read_own_case(open.jury, options.input, console);
    const Bytes limit = output_limit(open.problem, test);
    const Blob output = read_argument(options.output, limit, console);
    refuse_utf16(output, options.output, console);

    const Assessment assessment =
        output.size() <= limit
            ? open.jury.check(test, output)
            : Assessment{Verdict::ole, text("the output is larger than {0}", "вывод больше {0}",
                                            describe_size(limit))};
    console.print(verdict_line(assessment, console) + "\n");
    save_picture(open.jury, test, output, options.picture, console);
    return exit_for(assessment.verdict);
}

}  // namespace

void add_check(Commands& commands) {
    auto [command, options] =
        commands.add("check", "Say whether an output is a right answer, and if not, why", check);
    add_problem_argument(command, options.problem);
    command.add_option("INPUT", options.input, "The input file; - for standard input")->required();
    command.add_option("OUTPUT", options.output, "The output to check; - for standard input")
        ->required();
    add_picture_option(command, options.picture);
    add_no_sandbox_flag(command, options.no_sandbox);
}

}  // namespace olymp::cli
