// check INPUT OUTPUT ANSWER [ARGUMENTS], with the verdict in the exit status and a last line of
// report.
#pragma once

#include "judge/jury_calls.hpp"

namespace olymp {

Invocation testlib_call(const TestCase& test, const Blob& output, const fs::path& feedback);
Assessment testlib_verdict(const std::string& role, const Execution& run, const fs::path& feedback);
Assessment testlib_verdict_in_percent(const std::string& role, const Execution& run,
                                      const fs::path& feedback);

}  // namespace olymp
