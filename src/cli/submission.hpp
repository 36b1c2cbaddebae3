// The options and set-up of commands that run a user's solution.
#pragma once

#include "cli/command.hpp"

namespace olymp::cli {

struct SubmissionOptions {
    std::string problem;
    std::string source;
    std::string language;
    Overrides overrides;
    bool json = false;
    bool no_sandbox = false;

    void declare(CLI::App& command);
};

struct Submission : OpenProblem {
    Submission(const SubmissionOptions& options, Console& console);
    // Leaves behind a job that makes the next compilation quicker, if there is one to do.
    ~Submission();

    const Source source;
    const bool no_sandbox;
};

}  // namespace olymp::cli
