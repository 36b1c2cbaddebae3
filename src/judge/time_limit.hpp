#pragma once

#include "judge/report.hpp"
#include "toolchain/toolchain.hpp"

namespace olymp {

// If the package leaves its time limit to be inferred, times the jury's solutions that must never
// be too slow. The result is cached until they or the tests change.
Problem with_time_limit(Problem problem, const Toolchain& toolchain,
                        const Listener& listener = ignore_events);

}  // namespace olymp
