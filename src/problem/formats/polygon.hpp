// Reads Polygon's packages, full or standard.
#pragma once

#include "problem/problem.hpp"

namespace olymp::polygon {

bool recognizes(const fs::path& folder);

// These throw a UserError that names the file at fault, or the feature that is not supported.
Summary read_summary(const fs::path& folder);
Problem read_problem(const fs::path& folder, Reading reading);

}  // namespace olymp::polygon
