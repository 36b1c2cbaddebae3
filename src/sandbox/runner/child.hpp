// Starts one confined program.
#pragma once

#include <sys/types.h>

#include <vector>

#include "base/fd.hpp"
#include "sandbox/protocol.hpp"

namespace olymp::sandbox {

struct Job {
    Request request;
    const char* folder = nullptr;
    std::vector<char*> arguments;  // these two end with a null pointer
    std::vector<char*> environment;
    std::vector<char*> view;
    std::vector<Fd> files;
    Fd partner;
    Fd ruleset;  // none when the sandbox is off
};

struct Child {
    pid_t pid = 0;  // also its process group
    Fd exit_notice;
    Fd errors;
    Fd errors_writer;  // held, so that the pipe never reports a hang-up
    int start_error = 0;
};

// Gives up, for the runner and all that it starts, what no run may have. Returns the descriptor
// at which their referred calls arrive, if calls are filtered.
Fd confine_runner(bool filter_calls);

Child start(const Job& job);

}  // namespace olymp::sandbox
