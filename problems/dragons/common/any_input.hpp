#pragma once

#include "input.hpp"
#include "kit/random.hpp"

namespace dragons {

inline Input any_input(kit::Random& random) {
    Input input;
    input.two_headed = random.size(0, max_dragons);
    input.three_headed = random.size(0, max_dragons);
    return input;
}

}  // namespace dragons
