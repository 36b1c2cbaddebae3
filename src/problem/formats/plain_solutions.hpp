// A jury's solutions, which are called like sum_ab.cpp, sum_ab_wa.dpr or sum_ab_40.java.
#pragma once

#include "problem/problem.hpp"

namespace olymp::plain {

// Each with what its name implies. One whose name claims that it is right becomes the model.
void add_solutions(Problem& problem);
// What a name such as sum_ab_wa or sum_ab_40 promises.
std::vector<Expectation> implied_by_name(const fs::path& solution, const Problem& problem);

struct FilesInUse {
    std::string input;
    std::string output;
};

// Those that most of the solutions open, if any do.
std::optional<FilesInUse> files_in_use(const Problem& problem);

}  // namespace olymp::plain
