#pragma once

#include <map>
#include <optional>

#include "base/parallel.hpp"

#include "judge/jury_calls.hpp"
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

    Source source_of(const fs::path& program) const;
    Source source_of(const JurySolution& solution) const;
    // Why the solution cannot be run here, if it cannot.
    std::optional<std::string> obstacle(const JurySolution& solution) const;
    FileNames file_names() const { return {problem_.input_file, problem_.output_file}; }
    Source with_included_code(Source solution) const;
    // With that, and the package's file names. Throws as Toolchain::build does.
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
    std::optional<std::string> objection(const Blob& input, const Arguments& arguments) const;
    // A person's input, spelt as the package's tests are. Throws a UserError, starting with `name`,
    // if it is not valid.
    Blob canonical(const Blob& typed, const std::string& name, Locale locale) const;
    // The same, with the model's answer.
    TestCase case_for_typed(const Blob& typed, const std::string& name, Locale locale) const;

    Blob generate(const Arguments& arguments, const std::optional<Blob>& input = {}) const;
    Blob generate(const Test& test) const;
    Blob solve(const Blob& input) const;

    // A valid input from outside the package, with the model's answer.
    TestCase case_for(const Blob& input) const { return case_with(input, solve(input)); }
    Assessment check(const TestCase& test, const Blob& output) const;
    // The same in a feedback folder that the caller keeps between passes.
    Assessment check(const TestCase& test, const Blob& output, const Workspace& feedback) const;
    // Lends an empty feedback folder. Precondition: there is a checker, in the ICPC protocol.
    void with_feedback(const std::function<void(const Workspace&)>& use) const;
    // The program that talks to a solution.
    const Program& interactor() const {
        return problem_.testlib ? program(problem_.interactor, "interactor")
                                : program(problem_.checker, "checker");
    }
    Mark grade(const std::vector<Mark>& marks, const Arguments& flags) const;
    // An SVG picture of the input with that output.
    std::string draw(const TestCase& test, const Blob& output, Locale locale) const;

private:
    TestCase case_with(const Blob& input, const Blob& answer) const;

    const Program& program(const fs::path& path, const std::string& role) const;
    const Program& model() const { return program(problem_.model, "model solution"); }
    Program build(const fs::path& path, const std::string& role) const;

    const Problem& problem_;
    const Toolchain& toolchain_;
    mutable std::mutex mutex_;
    mutable std::map<fs::path, Lazy<Program>> programs_;
    Pool<Workspace> feedback_folders_;
};

// How much a solution may print, given the size of the jury's answer.
Bytes output_limit(const Problem& problem, const Blob& answer);

// The language of a solution that names none.
const Language& usual_language(const Summary& problem, const Languages& languages,
                               const fs::path& name, std::string_view text);

}  // namespace olymp
