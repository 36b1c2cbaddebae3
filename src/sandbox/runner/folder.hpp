// Holds a run to the quota of its writable folders.
#pragma once

#include "sandbox/runner/processes.hpp"
#include "sandbox/runner/view.hpp"

namespace olymp::sandbox {

// Also counts the files that have been removed, but that `processes` still hold.
bool folders_overflow(const View& view, const std::vector<Process>& processes,
                      const Limits& limits);

}  // namespace olymp::sandbox
