#pragma once

#include <vector>

#include "base/files.hpp"

namespace olymp::sandbox {

// The paths that a program may use, with all that lies below them. Missing ones are ignored.
struct Access {
    std::vector<fs::path> readable;
    std::vector<fs::path> writable;
};

// 0 if this kernel has no Landlock.
int landlock_version();

// A Landlock ruleset, made once and used for any number of runs.
Fd make_ruleset(const Access& access);

}  // namespace olymp::sandbox
