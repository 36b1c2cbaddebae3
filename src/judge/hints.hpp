#pragma once

#include "judge/report.hpp"
#include "toolchain/source.hpp"

namespace olymp {

// The language table's advice on a failed solution, such as a habit from Windows or a dialect.
std::vector<Text> hints_for(const Source& source, const Report& report);

}  // namespace olymp
