// Reads a jury's folder that has the problem.xml of PCMS2, the judge of ITMO University.
#pragma once

#include "problem/problem.hpp"

namespace olymp::pcms {

bool recognizes(const Location& location);

// These throw a UserError that names the file at fault, or the feature that is not supported.
Summary read_summary(const Location& location);
Problem read_problem(const Location& location, Reading reading);

}  // namespace olymp::pcms
