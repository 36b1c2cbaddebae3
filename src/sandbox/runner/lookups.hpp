// Answers the system calls that take a path. Outside the run's view, every answer is ENOENT.
#pragma once

#include "sandbox/runner/call.hpp"
#include "sandbox/runner/view.hpp"

namespace olymp::sandbox {

// Whether a call whose path has been checked may be left to the kernel, which reads the path anew.
// If not, the runner makes the call itself.
enum class Trust {
    none,       // another thread could swap the path in between
    processes,  // likewise, but it must be able to start programs, which only the kernel can do
    full,
};

void answer_lookup(Call& call, const View& view, Trust trust);

}  // namespace olymp::sandbox
