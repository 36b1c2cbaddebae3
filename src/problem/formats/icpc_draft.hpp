#pragma once

#include "problem/problem.hpp"

namespace olymp::icpc {

// Fills in the tests and the tree of groups as the 2023-07 draft had them until March 2025: every
// folder is a group, with its points under `scoring` in a file called `settings_name`.
void read_draft_groups(Problem& problem, const std::string& settings_name);

}  // namespace olymp::icpc
