#pragma once

#include <cstdint>
#include <numeric>
#include <utility>
#include <vector>

#include "input.hpp"
#include "kit/random.hpp"

namespace triangles {

enum class Shape : std::uint8_t {
    irregular,  // any triangulation at all
    fan,
    zigzag,
    balanced  // as many ears and inner triangles as can be
};

// Cuts ears off one by one, starting next to vertex `first`; the shape says how far along the
// boundary the next ear is. Makes one choice for each diagonal, and puts its lower end first.
inline Input triangulation(kit::Random& random, int vertices, Shape shape, int first) {
    std::vector<int> ring(vertices);
    std::iota(ring.begin(), ring.end(), 1);
    Input input{vertices, {}};
    int ear = first;
    for (int left = vertices; left > 3; --left) {
        const int jump = random.between(0, left - 1);
        ear = (ear + (shape == Shape::irregular ? jump : 0)) % left;
        const Segment cut{ring[(ear + left - 1) % left], ring[(ear + 1) % left]};
        input.diagonals.push_back({cut.low(), cut.high()});
        ring.erase(ring.begin() + ear);
        if (shape == Shape::balanced) ++ear;
        if (shape == Shape::zigzag && left % 2 == 0) ear += left - 2;
    }
    return input;
}

// Shuffles the diagonals, and swaps the ends of about `swap_percent` of them.
inline void mix(kit::Random& random, Input& input, int swap_percent) {
    for (Segment& diagonal : input.diagonals) {
        if (random.chance(swap_percent)) std::swap(diagonal.from, diagonal.to);
    }
    random.shuffle(input.diagonals);
}

inline Input any_input(kit::Random& random) {
    const int vertices = random.size(min_vertices, max_vertices);
    const auto shape = random.pick<Shape>(
        {Shape::irregular, Shape::irregular, Shape::fan, Shape::zigzag, Shape::balanced});
    const int first = random.between(1, vertices);
    const bool mixed = random.chance(80);
    const int swap_percent = random.pick<int>({0, 50, 50, 100});
    Input input = triangulation(random, vertices, shape, first);
    if (mixed) mix(random, input, swap_percent);
    return input;
}

}  // namespace triangles
