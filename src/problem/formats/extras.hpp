// olymp.yaml, which overrides what a package's own format says.
#pragma once

#include "base/yaml.hpp"
#include "problem/problem.hpp"

namespace olymp {

// Checked for unknown keys.
Yaml load_extras(const fs::path& folder);

void apply_extras(Summary& summary, const Yaml& extras);
// The keys that speak of tests, groups and programs.
void apply_judging_extras(Problem& problem, const Yaml& extras);

}  // namespace olymp
