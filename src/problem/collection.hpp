// Finds the packages in a tree of folders and zips: a contest, or years of olympiads.
#pragma once

#include <map>

#include "problem/archive.hpp"

namespace olymp {

// A package, or something that should have been one.
struct Member {
    Summary summary;  // if it is refused, only the id, the title, the origin and the package
    std::optional<Text> refusal;
    std::string letter;  // in its contest, if it has one
};

struct Collection {
    std::vector<Member> members;  // by id, except that a contest's are together and in its order
    std::vector<ProblemSet> sets;
};

// The package that each id was given to, by a hash of its path.
using IdOwners = std::map<std::string, std::string>;

// Each root is a package, or a folder or a zip of them. Reads only summaries, and throws for no
// fault of theirs. An id is a package's path below its root, such as 2019.day1.sum, and never that
// of a bundled problem. A package keeps the id that `owners` gives it, and new ones are added.
Collection open_collection(const std::vector<fs::path>& roots, IdOwners& owners);
Collection open_collection(const std::vector<fs::path>& roots);

}  // namespace olymp
