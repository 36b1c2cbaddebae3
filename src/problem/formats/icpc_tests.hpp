// What all versions of the ICPC format share in reading tests and their settings.
#pragma once

#include "base/yaml.hpp"
#include "problem/problem.hpp"

namespace olymp::icpc {

// The keys that a test may have, and that a group or a folder hands down to its tests.
constexpr auto test_keys =
    "args input_validator_args output_validator_args input_visualizer_args output_visualizer_args "
    "input_validator_flags output_validator_flags full_feedback hint description ";

// Without those that the format says to ignore.
std::vector<fs::path> package_entries(const fs::path& folder);

// The inputs and the folders among `entries`, in the order in which they are judged.
std::vector<fs::path> parts_in_order(std::vector<fs::path> entries);

// `inherited`, with the arguments that the settings give in its place.
Test configured(Test inherited, const Yaml& settings);

// From `pass-fail`, `sum` or `min`, or else the default for the group's name.
void set_rule(Group& group, const Yaml& aggregation);

// The test whose files are called `stem` and an extension, under its own settings if it has any.
// `siblings` are the entries of its folder.
Test test_at(Problem& problem, const fs::path& stem, const std::vector<fs::path>& siblings,
             const Test& inherited);

}  // namespace olymp::icpc
