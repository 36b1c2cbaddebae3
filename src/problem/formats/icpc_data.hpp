#pragma once

#include "base/yaml.hpp"
#include "problem/problem.hpp"

namespace olymp::icpc {

// Fills in the tests, groups, samples and validation cases from data/ and olymp.yaml.
void read_data(Problem& problem, const Yaml& metadata, const Yaml& extras, bool legacy);

}  // namespace olymp::icpc
