// Reads the problems of an ejudge contest. A problem's folder is problems/NAME in the advanced
// layout, and its folder of tests in the old one.
#pragma once

#include "problem/problem.hpp"

namespace olymp::ejudge {

// From the folder's conf/serve.cfg; nothing if it has none that can be read.
std::optional<ProblemSet> problem_set(const fs::path& contest_folder);

}  // namespace olymp::ejudge
