#pragma once

#include "stress/examiner.hpp"

namespace olymp::stress {

struct Diagnosis {
    int line = 0;
    std::string code;  // that line of the source
    Text cause;
};

// Where and why a solution goes wrong, by its runtime's own report or, if its language has a
// checking build, by running that. Nothing if there is no line to name. Never changes a verdict.
std::optional<Diagnosis> diagnose(const Jury& jury, const Source& source, const Failure& failure);

}  // namespace olymp::stress
