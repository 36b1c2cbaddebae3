// A package's links may lead anywhere within its boundary. Those that lead out of it or round in a
// circle, and devices and pipes, are strays: never read, and a fault only if judging needs them.
#pragma once

#include "problem/problem.hpp"

namespace olymp {

// Whether it has the files of a repository or a contest.
bool is_marked_as_collection(const fs::path& folder);
// The repository or contest that holds `folder`, or else `folder`, which is canonical.
fs::path boundary_around(const fs::path& folder);

// Visits each file that `start` is or holds, through links too, and returns the strays. Throws a
// UserError if there are too many files, or they lie too deep.
std::vector<fs::path> walk_files(const fs::path& start, const fs::path& boundary,
                                 const std::function<void(const fs::path&)>& visit);

std::vector<const JuryProgram*> programs_needed_to_judge(const Problem& problem);

// Takes the solutions, validators and documents that are strays out of the problem, each with a
// flaw, and throws a UserError if judging needs one. `withheld` is what its reader asked for.
void shed_strays(Problem& problem, const std::vector<fs::path>& withheld);

// Throws a UserError unless all that was withheld belongs with solutions or documents.
void expect_unneeded(const std::vector<fs::path>& withheld, const fs::path& folder);

}  // namespace olymp
