// The limits of one run, and how it went.
#pragma once

#include "base/units.hpp"

namespace olymp::sandbox {

struct Limits {
    Duration cpu{};
    Duration wall{};          // time spent waiting for a free core does not count
    Bytes memory = 0;         // resident
    Bytes address_space = 0;  // a backstop between two looks at resident memory; 0 for none
    Bytes stack = 0;
    Bytes output = 0;  // of each file
};

constexpr int max_threads = 64;

enum class Role {
    program,   // may start threads
    driven,    // may also start processes, which share its limits
    compiler,  // may start processes, each with limits of its own
};

// The first that applies, from the top.
enum class Ending {
    cancelled,
    output_limit,
    memory_limit,
    cpu_limit,
    wall_limit,
    thread_limit,
    signalled,
    exited,
};

struct Usage {
    Ending ending = Ending::exited;
    int status = 0;  // the exit status, or the signal
    Duration cpu{};
    Duration wall{};
    Bytes peak_memory = 0;

    bool exited_with(int expected) const { return ending == Ending::exited && status == expected; }
};

}  // namespace olymp::sandbox
