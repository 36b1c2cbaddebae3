#pragma once

#include "problem/problem.hpp"

namespace olymp::icpc {

// Fills in the cases with which a package tests its own validators, and names those that cannot be
// run. Judging needs none of them, so nothing here is refused.
void read_validation_cases(Problem& problem);

}  // namespace olymp::icpc
