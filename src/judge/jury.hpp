#pragma once

#include <list>
#include <optional>

#include "judge/referee.hpp"
#include "toolchain/toolchain.hpp"

namespace olymp {

// A problem's own programs, each built on first use and run in the sandbox. Their failures are
// JudgeErrors. Safe to use from many threads.
class Jury {
public:
    // Both must outlive the jury.
    Jury(const Problem& problem, const Toolchain& toolchain);

    const Problem& problem() const { return problem_; }
    const Toolchain& toolchain() const { return toolchain_; }

    Source source_of(const JuryProgram& program) const;
    // Changes whenever the program's build would; empty if there is no such program.
    std::string fingerprint(const JuryProgram& program) const;
    // Why the solution cannot be run here, if it cannot.
    std::optional<std::string> obstacle(const JurySolution& solution) const;
    FileNames file_names() const { return {problem_.input_file, problem_.output_file}; }
    // With the package's included code, limits and file names. Throws as Toolchain::build does.
    Program build_solution(const Source& source) const;
    void build_checker() const;
    void build_validators() const;
    // Builds these and the package's own programs on all cores. Failures show up when they are
    // used.
    void build_side_by_side(const std::vector<Source>& solutions) const;
    // The same for all the jury's solutions that can be run here.
    void build_everything() const;
    // Builds side by side what generating a test would build in turn.
    void build_for_generating() const;

    // Why the validators refuse a test, if they do.
    std::optional<std::string> objection(const Blob& input, const Arguments& arguments,
                                         const sandbox::Limits& limits = jury_limits,
                                         const std::stop_token& stop = {}) const;
    // A person's input, spelt as the package's tests are. Throws a UserError, starting with `name`,
    // if it is not valid.
    Blob canonical(const Blob& typed, const std::string& name, Locale locale) const;
    // The same, with the model's answer.
    TestCase case_for_typed(const Blob& typed, const std::string& name, Locale locale) const;

    Blob generate(const Test& test) const;
    Blob solve(const Blob& input) const;

    // A valid input from outside the package, with the model's answer.
    TestCase case_for(const Blob& input) const { return case_with(input, solve(input)); }
    TestCase case_with(const Blob& input, const Blob& answer) const;
    Assessment check(const TestCase& test, const Blob& output) const;
    const Program& model() const { return program(problem_.model, "model solution"); }
    const Program& generator() const { return program(problem_.generator, "generator"); }
    const Referee& checker() const { return referee(problem_.checker, "checker"); }
    const Referee& interactor() const { return referee(problem_.interactor, "interactor"); }
    Mark grade(const std::vector<Mark>& marks, const Arguments& flags) const;
    // An SVG picture of the input with that output.
    std::string draw(const TestCase& test, const Blob& output, Locale locale) const;

private:
    // A program, and the same as a referee if it is one.
    struct Built {
        JuryProgram of;
        Lazy<Program> program;
        Lazy<std::unique_ptr<Referee>> referee;

        Built(const Jury& jury, const JuryProgram& wanted, const std::string& role);
    };

    const Built& built(const JuryProgram& wanted, const std::string& role) const;
    const Program& program(const JuryProgram& wanted, const std::string& role) const {
        return built(wanted, role).program.get();
    }
    const Referee& referee(const JuryProgram& wanted, const std::string& role) const {
        return *built(wanted, role).referee.get();
    }
    Program build(const JuryProgram& wanted, const std::string& role) const;
    Source with_included_code(Source solution) const;
    Blob transcript_of_model(const Blob& input) const;

    const Problem& problem_;
    const Toolchain& toolchain_;
    mutable std::mutex mutex_;
    mutable std::list<Built> built_;
};

// How much a solution may print.
Bytes output_limit(const Problem& problem, const TestCase& test);

// Why the package's rules keep a solution out, whatever it does, if they do.
std::optional<Text> bar_to(const Summary& problem, const Source& solution);

// The language of a solution that names none.
const Language& usual_language(const Summary& problem, const Languages& languages,
                               const fs::path& name, std::string_view text);

}  // namespace olymp
