// Where a problem's fresh inputs come from. None of them is drawn from a hidden test.
#pragma once

#include "stress/wander.hpp"

namespace olymp::stress {

struct Inputs {
    std::vector<Space> spaces;
    std::vector<Family> families;
    Test like;                 // whose arguments the validators and the checker get
    bool are_checked = false;  // whether the validator can be trusted to refuse a spoilt one
    std::optional<Text> lack;  // why there are none, and what would mend that; for a teacher
};

// Builds and asks the package's programs. What it learns is cached.
Inputs inputs_of(const Jury& jury, const Listener& listener = ignore_events);

// Inputs::lack, as far as reading the package can tell.
std::optional<Text> evident_lack_of_inputs(const Problem& problem);

}  // namespace olymp::stress
