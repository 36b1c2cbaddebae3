#include "cli/submission.hpp"

#include "cli/prepare.hpp"

namespace olymp::cli {
namespace {

Source read_source(const SubmissionOptions& options, const Problem& problem,
                   const Languages& languages) {
    std::string code = read_file(options.source, max_source_size);
    const Language& language = options.language.empty()
                                   ? usual_language(problem, languages, options.source, code)
                                   : languages.with_id(options.language);
    return Source::of_text(language, std::move(code));
}

}  // namespace

void SubmissionOptions::declare(CLI::App& command) {
    add_problem_argument(command, problem);
    command.add_option("SOURCE", source, "The solution's source file")->required();
    command.add_option("--as", language,
                       "The programming language's id, if the extension does not tell");
    command.add_flag("--json", json, "Print the result as JSON");
    overrides.declare(command);
    add_no_sandbox_flag(command, no_sandbox);
}

Submission::Submission(const SubmissionOptions& options, Console& console)
    : OpenProblem(options.problem, Runs::solutions, options.no_sandbox,
                  [&](Problem read, const Toolchain& tools) {
                      return with_limits(std::move(read), options.overrides, tools, console);
                  }),
      source(read_source(options, problem, toolchain.languages())),
      no_sandbox(options.no_sandbox) {
    for (const std::vector<Text>* notes : {&problem.assumptions, &problem.flaws}) {
        for (const Text& note : *notes) console.note("note: " + console.tr(note));
    }
}

Submission::~Submission() {
    if (const Language* language = toolchain.worth_preparing())
        prepare_in_background(*language, no_sandbox);
}

}  // namespace olymp::cli
