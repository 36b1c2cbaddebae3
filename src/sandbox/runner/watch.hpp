// Holds a started program to its limits.
#pragma once

#include <string>

#include "sandbox/runner/child.hpp"

namespace olymp::sandbox {

struct Watched {
    Reply reply;
    std::string errors;
};

// Returns once the child and all its descendants are gone. Anything on the control socket, its
// closing included, cancels the run.
Watched watch(const Job& job, const Child& child, const Fd& listener);

}  // namespace olymp::sandbox
