// The limits of one run, and how it went.
#pragma once

#include <optional>

#include "base/units.hpp"

namespace olymp::sandbox {

struct Limits {
    Duration cpu{};
    Duration wall{};          // CPU time and idle time together, so load does not count
    Bytes memory = 0;         // resident, swapped out, or held for it by the kernel
    Bytes address_space = 0;  // a backstop between two looks at resident memory; 0 for none
    Bytes stack = 0;
    Bytes output = 0;  // of each file

    // Of its writable folder in all: room for an object file, an executable and the rest.
    constexpr Bytes folder() const { return 3 * output; }
};

constexpr int max_threads = 64;
constexpr int max_open_files = 256;
constexpr int max_folder_entries = 10'000;

enum class Role {
    program,   // may start threads
    driven,    // may also start processes, which share its limits
    compiler,  // may start processes, each with a memory limit of its own
};

// The first that applies, from the top.
enum class Ending {
    cancelled,
    output_limit,
    folder_limit,
    memory_limit,
    cpu_limit,
    wall_limit,
    thread_limit,
    signalled,
    exited,
};

// A hard limit that olymp has inherited, and cannot raise.
struct HostLimit {
    char option = 0;          // of ulimit
    std::uint64_t value = 0;  // in bytes, seconds or items
};

struct Usage {
    Ending ending = Ending::exited;
    int status = 0;  // the exit status, or the signal
    Duration cpu{};
    Duration wall{};
    Bytes peak_memory = 0;
    // Left the run less than it was due, so that a crash or a failing status proves nothing.
    std::optional<HostLimit> hindered_by;

    bool exited_with(int expected) const { return ending == Ending::exited && status == expected; }
};

}  // namespace olymp::sandbox
