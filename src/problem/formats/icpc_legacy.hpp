#pragma once

#include "problem/problem.hpp"

namespace olymp::icpc {

constexpr auto grading_keys = "on_reject grading grader_flags accept_score reject_score range";

// Fills in the tests and the tree of groups from the testdata.yaml files of the legacy format.
void read_legacy_groups(Problem& problem);

}  // namespace olymp::icpc
