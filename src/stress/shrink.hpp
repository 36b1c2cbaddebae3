// The two ways of making a failing input simpler. Neither knows anything of any problem.
#pragma once

#include "stress/descent.hpp"

namespace olymp::stress {

// Edits the choices by which `space` made it.
void shrink_choices(Descent& descent, const Space& space, std::uint64_t seed);

// Edits its own lists and values, and leaves it to the validator to refuse what that spoils. Does
// nothing if it has more numbers and letters than `most_values`.
void shrink_text(Descent& descent, std::uint64_t seed, std::size_t most_values);

}  // namespace olymp::stress
