#pragma once

#include "judge/report.hpp"
#include "sandbox/outcome.hpp"

namespace olymp {

// The verdict and the reason for a run that did not end well; AC if it exited with status 0.
Assessment assess_ending(const sandbox::Usage& usage);

}  // namespace olymp
