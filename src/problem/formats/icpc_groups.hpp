#pragma once

#include "base/yaml.hpp"
#include "problem/problem.hpp"

namespace olymp::icpc {

// Fills in the tests and the groups of version 2025-09, with the `generated` tests of olymp.yaml.
void read_groups(Problem& problem, const Yaml& generated);

// The tests in a folder of data/ that is not a group, and in the folders within it.
std::vector<Test> tests_under(Problem& problem, const std::string& name, const Test& inherited);

}  // namespace olymp::icpc
