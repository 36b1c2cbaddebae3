// Tells the host's doing from the program's: limits that olymp has inherited, and outside kills.
#pragma once

#include <optional>
#include <string>

#include "base/error.hpp"
#include "sandbox/sandbox.hpp"

namespace olymp::sandbox {

// Lifts olymp's own soft limits, and makes a write past `ulimit -f` fail aloud rather than kill it.
// Throws a JudgeError if no run could start under the hard ones.
void adapt_to_host_limits();

// As one would type it, such as "ulimit -s 8192".
std::string describe(const HostLimit& limit);

JudgeError start_failure(const std::string& program, int error);

// The limit of the host that may be why the run failed. Throws a JudgeError if the run never
// started or the host certainly spoilt it, and for a compiler also if the host may have.
std::optional<HostLimit> hindrance(const Command& command, const Reply& reply,
                                   const std::string& errors);

}  // namespace olymp::sandbox
