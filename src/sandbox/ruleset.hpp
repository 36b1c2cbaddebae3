#pragma once

#include <string>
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

// An Access in the forms that enforce it, made once and used for any number of runs.
struct Ruleset {
    Fd landlock;                    // none when the sandbox is off
    std::vector<std::string> view;  // the paths that exist for the run, each after its Sight
};

Ruleset make_ruleset(const Access& access);

}  // namespace olymp::sandbox
