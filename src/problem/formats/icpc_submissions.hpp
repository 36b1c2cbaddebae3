#pragma once

#include "problem/problem.hpp"

namespace olymp::icpc {

// Fills in the jury's solutions, what each is declared to earn, and which is the model.
void read_submissions(Problem& problem, bool legacy);

}  // namespace olymp::icpc
