#pragma once

#include <map>

#include "judge/report.hpp"
#include "toolchain/toolchain.hpp"

namespace olymp {

using Reports = std::map<std::string, Report>;  // by the name of a jury's solution

// If the package leaves its time limit to be inferred, times the jury's solutions that must never
// be too slow. The result is cached until they or the tests change. `passed` gets the reports of
// those that were run and passed every test, which hold under the new limit too.
Problem with_time_limit(Problem problem, const Toolchain& toolchain,
                        const Listener& listener = ignore_events, Reports* passed = nullptr);

}  // namespace olymp
