// BAPCtools' contest.yaml and problems.yaml. Its problems are ICPC packages.
#pragma once

#include "problem/problem.hpp"

namespace olymp::bapctools {

// Nothing if the folder has no readable list of problems, which judging does not need.
std::optional<ProblemSet> problem_set(const fs::path& folder);

}  // namespace olymp::bapctools
