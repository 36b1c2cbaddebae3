// check INPUT OUTPUT ANSWER, with the verdict in the exit status: ejudge's own, or testlib's, which
// ejudge takes too. So it does not matter whether testlib was built with -DEJUDGE.
#pragma once

#include "judge/jury_calls.hpp"

namespace olymp {

Invocation ejudge_call(const TestCase& test, const Blob& output, const fs::path& feedback);
Assessment ejudge_verdict(const std::string& role, const Execution& run, const fs::path& feedback);
// A scoring checker prints its points, and calls anything short of full marks a wrong answer.
Assessment ejudge_verdict_with_points(const std::string& role, const Execution& run,
                                      const fs::path& feedback);

}  // namespace olymp
