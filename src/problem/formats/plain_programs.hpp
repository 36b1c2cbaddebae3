// Tells the checker, the solutions and the generators in a jury's folder apart by their names.
#pragma once

#include "base/yaml.hpp"
#include "problem/problem.hpp"

namespace olymp::plain {

bool is_source(const fs::path& file);

// The best version of a program with one of the `stems`. Anything that is named so counts, so that
// it can never be passed over in silence.
fs::path find_named(const fs::path& folder, std::string_view stems);
fs::path find_checker(const fs::path& folder);

// The programs, scripts and archives from which the jury makes tests.
std::vector<fs::path> find_test_makers(const fs::path& folder);

// The checker, the interactor and the validator, unless they are set already, and what they are
// built with. Throws a UserError if some program that would change verdicts would go unused.
void add_jury_programs(Problem& problem, const Location& location, const Yaml& extras);

}  // namespace olymp::plain
