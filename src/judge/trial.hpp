#pragma once

#include "judge/test_data.hpp"

namespace olymp {

// The problem's limits as they apply to a language.
Duration time_limit(const Problem& problem, const Language& language);
Bytes memory_limit(const Problem& problem, const Language& language);

// One solution on one test.
struct Trial {
    TestResult result;  // without a name
    Blob output;
};

// The trial's result, with the start of the input, the output and the answer.
TestResult with_data(const Trial& trial, const TestCase& test);

// Runs the solution under the problem's limits. The result is AC if it ended well, whatever it
// printed.
Trial run_solution(const Problem& problem, const Program& solution, const TestCase& test,
                   const std::stop_token& stop = {});

// Gives a trial that ended well the checker's verdict.
void check_output(const Jury& jury, const TestCase& test, Trial& trial);

// Both of the above, or the whole dialogue if the problem is interactive or multi-pass.
Trial try_solution(const Jury& jury, const Program& solution, const TestCase& test,
                   const std::stop_token& stop = {});

// Builds and runs the language's empty program, if it has one. Throws a JudgeError if that fails.
TestResult probe(const Toolchain& toolchain, const Language& language);

}  // namespace olymp
