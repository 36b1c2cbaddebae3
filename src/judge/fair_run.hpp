#pragma once

#include <functional>

#include "toolchain/program.hpp"

namespace olymp {

// A run just over the time limit is repeated alone, and the repeat stands.
Execution run_fairly(const Program& solution, Invocation invocation,
                     const std::function<Execution(const Invocation&)>& run_once);

}  // namespace olymp
