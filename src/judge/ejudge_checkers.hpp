// ejudge's standard checkers, with the verdicts that it gives.
#pragma once

#include "base/blob.hpp"
#include "judge/report.hpp"
#include "problem/formats/ejudge_standard.hpp"

namespace olymp {

// The verdict is JE if the answer is not of the kind that the checker reads.
Assessment compare_as(const ejudge::StandardChecker& checker, const Blob& answer,
                      const Blob& output);

}  // namespace olymp
