// Finds the jury's programs in an ICPC package. One that cannot be run is refused only if judging
// needs it.
#pragma once

#include "base/yaml.hpp"
#include "problem/problem.hpp"

namespace olymp::icpc {

// Such a validator is a script that describes the input, and ignores any arguments.
bool is_checktestdata(const fs::path& validator);

// Legacy packages say part of their type under `validation`.
bool has_type(const Yaml& metadata, const std::string& type);

void find_programs(Problem& problem, const Yaml& metadata, const Yaml& extras, bool legacy);

}  // namespace olymp::icpc
