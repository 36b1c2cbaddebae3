// Reads the ICPC problem package format: 2025-09, the 2023-07 draft and legacy.
#pragma once

#include "problem/problem.hpp"

namespace olymp::icpc {

bool recognizes(const Location& location);

// These throw a UserError that names the file at fault, or the feature that is not supported.
Summary read_summary(const Location& location);
Problem read_problem(const Location& location, Reading reading);

}  // namespace olymp::icpc
