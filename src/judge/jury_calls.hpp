// How jury programs are called and understood, in the ICPC protocol and in testlib's.
#pragma once

#include "judge/report.hpp"
#include "toolchain/program.hpp"

namespace olymp {

struct TestCase {
    Blob input;
    Blob answer;
    Arguments checker_arguments;
};

constexpr sandbox::Limits jury_limits{.cpu = std::chrono::seconds(60),
                                      .wall = std::chrono::seconds(120),
                                      .memory = 2 * gib,
                                      .address_space = 64 * gib,
                                      .stack = gib,
                                      .output = gib};
constexpr Bytes longest_message = 2 * kib;

std::string failure_of(const std::string& role, const Execution& run);
// Throws a JudgeError unless it exited with 0.
Blob output_of(const std::string& role, const Execution& run);

// For a checker, an interactive one or a visualizer; the caller connects its standard streams.
Invocation icpc_call(const TestCase& test, const Workspace& feedback, const Arguments& arguments);
Assessment icpc_verdict(const Execution& run, const Workspace& feedback);

// `output` is what a checker reads, or what an interactor writes.
Invocation testlib_call(const TestCase& test, const Blob& output);
Assessment testlib_verdict(const std::string& role, const Execution& run, const Problem& problem);

}  // namespace olymp
