// The walk through a collection's folders and zips.
#pragma once

#include "problem/archive.hpp"

namespace olymp {

// A package, or the reason why there is none where one was expected.
struct Sighting {
    PackagePlace place;
    std::vector<std::string> trail;  // the names that lead to it from the root; none for the root
    std::optional<Text> refusal;
};

struct Sightings {
    std::vector<Sighting> packages;
    std::vector<ProblemSet> sets;
};

// There is always at least one: a root without packages is itself refused.
Sightings search_for_packages(const fs::path& root);

}  // namespace olymp
