#pragma once

#include <algorithm>

#include "input.hpp"
#include "kit/random.hpp"

namespace legowall {

constexpr long long largest_square_side = 54772;  // of an area up to 3 * max_bricks

// The first count from `count` on that is congruent to `residue`, or else the last one in bounds.
inline long long round_count(long long count, long long residue, long long modulus) {
    const long long above = count + ((residue - count) % modulus + modulus) % modulus;
    return above <= max_bricks ? above : std::max(above - modulus, 0LL);
}

// Draws A and B, and then in most cases moves them to an edge. No step makes a count fall as its
// own choice rises, so a shrinker can lower either by binary search.
inline Input any_input(kit::Random& random) {
    enum Shape : char {
        plain,
        no_short,
        one_long_at_most,
        near_width,
        near_height,
        stretched,
        wall
    };
    long long a = random.size(0, max_bricks);
    long long b = random.size(0, max_bricks);
    switch (random.pick<Shape>({plain, plain, plain, no_short, one_long_at_most, near_width,
                                near_width, near_height, stretched, stretched, wall, wall})) {
        case plain:
            break;
        case no_short:
            a = 0;
            break;
        case one_long_at_most:
            b = random.between(0, 1);
            break;
        case near_width: {  // B, B + 1 or B + 2 divides the area
            const long long width = std::max(b + random.between(0, 2), 1LL);
            a = round_count(a, -2 * b, width);
            break;
        }
        case near_height: {  // the area is an odd multiple of A or A + 2
            const long long lack = random.between(0, 1);
            b = round_count(b, lack, std::max(a + 2 * lack, 1LL));
            break;
        }
        case stretched: {  // reaches the limits well before the full scale
            const long long factor = random.size(1, max_bricks);
            a = std::min(a * factor, max_bricks);
            b = std::min(b * factor, max_bricks);
            break;
        }
        case wall: {  // the area of a given wall, often a square one, which chance would miss
            const long long width = random.size(1, largest_square_side);
            const long long height =
                random.chance(50) ? width : random.size(1, largest_square_side);
            const long long area = width * height;
            b = std::clamp(b, (std::max(area - max_bricks, 0LL) + 1) / 2,
                           std::min(area / 2, max_bricks));
            a = area - 2 * b;
            break;
        }
    }
    return {b == 0 ? std::max(a, 1LL) : a, b};
}

}  // namespace legowall
