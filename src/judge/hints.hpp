#pragma once

#include "judge/report.hpp"
#include "toolchain/source.hpp"

namespace olymp {

// The entries whose words appear, in any case, in the source and in what it or its compiler
// printed.
std::vector<Text> matching_hints(const std::vector<fs::path>& files, std::string_view source,
                                 std::string_view errors, bool compiled = true);

// The language table's advice on a failed solution, such as a habit from Windows or a dialect.
void add_hints(const Source& source, Report& report);

}  // namespace olymp
