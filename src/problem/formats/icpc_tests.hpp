// What all versions of the ICPC format share in reading tests and their settings.
#pragma once

#include "base/yaml.hpp"
#include "problem/problem.hpp"

namespace olymp::icpc {

// Refuses a slip for one of the `vital` keys, which would change verdicts unseen. Any other unknown
// key is a flaw.
void note_unknown_keys(Problem& problem, const Yaml& settings, std::string_view vital,
                       std::string_view harmless);
// The same for a test's settings, or for those of a group or a folder with its `own` keys too.
void check_test_keys(Problem& problem, const Yaml& settings, std::string_view own = "");
// The setting's words in lower case. Refuses one that is not among those known.
Arguments words_among(const Yaml& setting, std::string_view known);
// For what judging does not need: a refusal becomes a note.
void read_or_note(std::vector<Text>& notes, const std::function<void()>& read);

// Why a pass-fail problem may not give points.
Text points_need_scoring();
Text unbounded_score();

// Without those that the format says to ignore.
std::vector<fs::path> package_entries(const fs::path& folder);

// The inputs and the folders among `entries`, in the order in which they are judged.
std::vector<fs::path> parts_in_order(std::vector<fs::path> entries);

// `inherited`, with the arguments that the settings give in its place.
Test configured(Problem& problem, Test inherited, const Yaml& settings);

// From `pass-fail`, `sum` or `min`, or else the default for the group's name.
void set_rule(Group& group, const Yaml& aggregation);

// The test whose files are called `stem` and an extension, under its own settings if it has any.
// `siblings` are the entries of its folder.
Test test_at(Problem& problem, const fs::path& stem, const std::vector<fs::path>& siblings,
             const Test& inherited);

}  // namespace olymp::icpc
