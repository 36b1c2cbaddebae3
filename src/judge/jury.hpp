#pragma once

#include <deque>
#include <optional>

#include "base/parallel.hpp"
#include "judge/report.hpp"
#include "toolchain/toolchain.hpp"

namespace olymp {

struct TestCase {
    Blob input;
    Blob answer;
    Arguments checker_arguments;
};

// A problem's own programs, each built on first use and run in the sandbox. Their failures are
// JudgeErrors. Safe to use from many threads.
class Jury {
public:
    // Both must outlive the jury.
    Jury(const Problem& problem, const Toolchain& toolchain);

    const Problem& problem() const { return problem_; }
    const Toolchain& toolchain() const { return toolchain_; }

    Source source_of(const fs::path& program) const;
    FileNames file_names() const { return {problem_.input_file, problem_.output_file}; }
    void build_checker() const;
    void build_validators() const;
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
    Blob solve(const Blob& input) const;

    // A valid input from outside the package, with the model's answer.
    TestCase case_for(const Blob& input) const { return case_with(input, solve(input)); }
    Assessment check(const TestCase& test, const Blob& output) const;
    // An SVG picture of the input with that output.
    std::string draw(const TestCase& test, const Blob& output, Locale locale) const;

private:
    TestCase case_with(const Blob& input, const Blob& answer) const;

    Program build(const fs::path& program, const std::string& role,
                  const std::optional<FileNames>& names = {}) const;

    const Problem& problem_;
    const Toolchain& toolchain_;
    std::deque<Lazy<Program>> validators_;
    Lazy<Program> generator_;
    Lazy<Program> model_;
    Lazy<Program> checker_;
    Lazy<Program> visualizer_;
    Pool<Workspace> feedback_folders_;
};

// How much a solution may print, given the size of the jury's answer.
Bytes output_limit(const Problem& problem, const Blob& answer);

}  // namespace olymp
