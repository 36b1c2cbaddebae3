// The two things that a worker does with a submission. Neither throws: a failure is the result.
#pragma once

#include "service/catalog.hpp"
#include "service/live.hpp"
#include "service/record.hpp"
#include "store/submissions.hpp"
#include "toolchain/toolchain.hpp"

namespace olymp::service {

store::Judging judge_submission(const Toolchain& toolchain, const Shelf& shelf,
                                const store::Submission& submission, const store::Upload& upload,
                                const std::function<void(const PartialReport&)>& publish);

// Draws only on the generator, never on the tests, so the result is safe to show to a pupil.
Explanation explain_submission(const Toolchain& toolchain, const Shelf& shelf,
                               const store::Submission& submission, const store::Upload& upload);

}  // namespace olymp::service
