#pragma once

#include "input.hpp"
#include "kit/random.hpp"

namespace copperfield {

inline Input any_input(kit::Random& random) {
    Input input;
    input.side = random.size(min_side, max_side);
    return input;
}

}  // namespace copperfield
