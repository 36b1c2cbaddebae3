// Reads the problems of an ejudge contest. A problem's folder is problems/NAME in the advanced
// layout, and its folder of tests in the old one.
#pragma once

#include "problem/problem.hpp"

namespace olymp::ejudge {

bool recognizes(const Location& location);

// These throw a UserError that names the setting at fault, or the feature that is not supported.
Summary read_summary(const Location& location);
Problem read_problem(const Location& location, Reading reading);

// From the folder's conf/serve.cfg; nothing if it has none that can be read.
std::optional<ProblemSet> problem_set(const fs::path& contest_folder);

}  // namespace olymp::ejudge
