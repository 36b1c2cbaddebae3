// Reads Polygon's packages, full or standard.
#pragma once

#include "problem/problem.hpp"

namespace olymp::polygon {

bool recognizes(const Location& location);

// These throw a UserError that names the file at fault, or the feature that is not supported.
Summary read_summary(const Location& location);
Problem read_problem(const Location& location, Reading reading);

// From the folder's contest.xml; nothing if it has none of Polygon's.
std::optional<ProblemSet> problem_set(const fs::path& folder);

}  // namespace olymp::polygon
