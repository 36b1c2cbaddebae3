// Reads the ICPC problem package format, version 2025-09, with olymp.yaml for what it cannot say.
#pragma once

#include "problem/problem.hpp"

namespace olymp::icpc {

// These throw a UserError that names the file at fault.
Summary read_summary(const fs::path& folder);
Problem read_problem(const fs::path& folder, Reading reading);

}  // namespace olymp::icpc
