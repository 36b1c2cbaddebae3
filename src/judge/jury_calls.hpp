// How jury programs are called and understood: one call and one reading for each protocol.
#pragma once

#include "judge/report.hpp"
#include "toolchain/program.hpp"

namespace olymp {

struct TestCase {
    // A person's own input says nothing of its answer: how a run on it ends must not either.
    enum class Origin { jury, person };

    Blob input;
    Blob answer;
    Arguments checker_arguments;
    Origin origin = Origin::jury;
};

constexpr sandbox::Limits jury_limits{.cpu = std::chrono::seconds(60),
                                      .wall = std::chrono::seconds(120),
                                      .memory = 2 * gib,
                                      .address_space = 64 * gib,
                                      .stack = gib,
                                      .output = gib};
constexpr Bytes longest_message = 2 * kib;

std::string role_in_russian(const std::string& role);
std::string failure_of(const std::string& role, const Execution& run);
// Throws a JudgeError unless it exited with 0.
Blob output_of(const std::string& role, const Execution& run);

// What a protocol asks of a validator, a checker, an interactor or a visualizer.
struct Convention {
    int accepting_status;
    // `output` is what a checker reads, or where an interactor writes for the checker.
    Invocation (*call)(const TestCase& test, const Blob& output, const fs::path& feedback);
    Assessment (*read)(const std::string& role, const Execution& run, const fs::path& feedback);
};

const Convention& convention_of(Protocol protocol);

}  // namespace olymp
