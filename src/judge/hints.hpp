#pragma once

#include "judge/report.hpp"
#include "toolchain/source.hpp"

namespace olymp {

// The language table's advice on a failed solution, such as a habit from Windows or a dialect.
void add_hints(const Source& source, Report& report);

}  // namespace olymp
