#pragma once

#include "stress/examiner.hpp"

namespace olymp::stress {

// Edits the failure's choices for as long as that gives a simpler input that fails in the same
// way, or until the deadline. It knows nothing of any problem. Unless the deadline cuts it short,
// the result depends only on the failure and the seed.
Failure shrink(Examiner& examiner, const Space& space, Failure failure, std::uint64_t seed,
               Clock::time_point deadline, const Listener& listener);

}  // namespace olymp::stress
