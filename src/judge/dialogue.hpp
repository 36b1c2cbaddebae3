#pragma once

#include "toolchain/program.hpp"

namespace olymp {

struct Dialogue {
    Execution solution;
    Execution interactor;
    bool interactor_ended_first = false;
};

// Runs two programs, each reading what the other writes. Neither sees the end of the other before
// it has been noted, so their order is certain, and neither dies of a broken pipe. If the
// interactor ends first and not with `happy_status`, the solution is cancelled. Time spent
// waiting for the other side to compute is not idleness.
Dialogue converse(
    const Program& solution, Invocation for_solution,
    const std::function<Execution(const Pipes&, const std::stop_token&)>& run_interactor,
    int happy_status);

}  // namespace olymp
