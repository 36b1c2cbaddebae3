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

struct Search {
    Explanation explanation;
    std::optional<stress::Dispute> dispute;
};

// Publishes each explanation so far. Unless it may `use_tests`, the result reveals none of them.
Search explain_submission(const Toolchain& toolchain, const Supply& supply,
                          const store::Assignment& work, bool use_tests, Slots::Place& place,
                          const LiveReport::Publish& publish);

}  // namespace olymp::service
