#pragma once

#include "base/yaml.hpp"
#include "problem/problem.hpp"

namespace olymp::icpc {

// Fills in the tests and the tree of groups from the testdata.yaml files of the legacy format.
void read_legacy_groups(Problem& problem, const Yaml& metadata);

}  // namespace olymp::icpc
