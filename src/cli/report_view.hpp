// Shows judging results in a terminal.
#pragma once

#include "cli/terminal.hpp"

namespace olymp::cli {

std::string styled_code(Verdict verdict);
std::string verdict_line(const Assessment& assessment, const Console& console);

// "1.2 ms of 2 s" and "1.5 MiB of 64 MiB".
std::string time_used(const Report& report, const Console& console);
std::string memory_used(const Report& report, const Console& console);

// A caption over the start of a text.
std::string captioned(const std::string& caption, std::string_view content);

// What a solution printed, between the input and a right answer.
std::string comparison(const TestResult& test, const Console& console);

// A row for each group and, under it, for each failed test, or for each test if `every_test`.
std::string results_table(const Problem& problem, const Report& report, bool every_test,
                          const Console& console);

// The compiler's log or the first failure's standard error, then hints and the verdict.
std::string conclusion(const Report& report, const Console& console);

}  // namespace olymp::cli
