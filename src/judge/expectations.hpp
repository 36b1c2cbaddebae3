#pragma once

#include "judge/report.hpp"

namespace olymp {

// Each way in which a report differs from what the solution declares.
std::vector<std::string> unmet_expectations(const JurySolution& solution, const Report& report);

}  // namespace olymp
