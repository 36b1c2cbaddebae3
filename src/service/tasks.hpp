// The two things that a worker does with a submission. A failure is the result, unless it is a
// DatabaseError.
#pragma once

#include "service/live_report.hpp"
#include "service/slots.hpp"
#include "service/supply.hpp"
#include "store/submissions.hpp"
#include "toolchain/toolchain.hpp"

namespace olymp::service {

store::Judging judge_submission(const Toolchain& toolchain, const Supply& supply,
                                const store::Assignment& work, Slots::Place& place,
                                const LiveReport::Publish& publish);

// Draws only on the generator, never on the tests, so the result is safe to show to a pupil.
Explanation explain_submission(const Toolchain& toolchain, const Supply& supply,
                               const store::Assignment& work, Slots::Place& place);

}  // namespace olymp::service
