// check INPUT ANSWER FEEDBACK/ [ARGUMENTS] < OUTPUT, with the verdict in the exit status and all
// else in the feedback folder.
#pragma once

#include "judge/jury_calls.hpp"

namespace olymp {

Invocation icpc_call(const TestCase& test, const Blob& output, const fs::path& feedback);
Assessment icpc_verdict(const std::string& role, const Execution& run, const fs::path& feedback);
Assessment kit_verdict(const std::string& role, const Execution& run, const fs::path& feedback);

}  // namespace olymp
