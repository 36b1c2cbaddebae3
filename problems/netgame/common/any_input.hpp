#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include "input.hpp"
#include "kit/random.hpp"

namespace netgame {

// Adds those of the ropes that are new, or none if they do not all fit. Returns whether they fit.
inline bool add_ropes(Input& input, std::vector<Rope> ropes) {
    std::erase_if(ropes,
                  [&](const Rope& rope) { return std::ranges::count(input.ropes, rope) > 0; });
    if (input.ropes.size() + ropes.size() > max_ropes) return false;
    input.ropes.insert(input.ropes.end(), ropes.begin(), ropes.end());
    return true;
}

// Adds a rectangle of cells, or as much of it as fits. A width or height of 0 gives one rope.
inline void add_patch(Input& input, Point corner, int width, int height) {
    corner.x = std::min(corner.x, max_coordinate - width);
    corner.y = std::min(corner.y, max_coordinate - height);
    if (width * height == 0) add_ropes(input, {{corner, {corner.x + width, corner.y + height}}});
    for (int i = 0; i < width * height; ++i) {
        add_ropes(input, sides_of({corner.x + i % width, corner.y + i / width}));
    }
}

// Carries a rope from an edge of the table to the opposite edge, a step along. A solution that
// packs two coordinates into one number with too small a multiplier takes it for the same rope.
inline void wrap_a_rope(Input& input, kit::Random& random) {
    const bool across_x = random.chance(50);
    const int step = random.between(-1, 1);
    const auto across = across_x ? &Point::x : &Point::y;
    const auto along = across_x ? &Point::y : &Point::x;
    for (Rope& rope : input.ropes) {
        Rope moved = rope;
        bool fits = true;
        for (Point* end : {&moved.from, &moved.to}) {
            fits = fits && end->*across % max_coordinate == 0;
            end->*across = max_coordinate - end->*across;
            end->*along += step;
            fits = fits && 0 <= end->*along && end->*along <= max_coordinate;
        }
        if (!fits || std::ranges::count(input.ropes, moved) > 0) continue;
        rope = moved;
        return;
    }
}

// Changes how the net is written down, but not the game.
inline void disguise(Input& input, kit::Random& random) {
    const bool mirror_x = random.chance(30);
    const bool mirror_y = random.chance(30);
    for (Rope& rope : input.ropes) {
        for (Point* end : {&rope.from, &rope.to}) {
            if (mirror_x) end->x = max_coordinate - end->x;
            if (mirror_y) end->y = max_coordinate - end->y;
        }
        if (random.chance(50)) std::swap(rope.from, rope.to);
    }
    random.shuffle(input.ropes);
}

// Adds a rope, a cell or a patch, or tears a rope out. Makes the same choices whichever it does.
inline void edit(Input& input, kit::Random& random, int reach) {
    enum Kind { rope_along_x, patch, cell, rope_along_y, tear };
    const auto kind = random.pick<Kind>({rope_along_x, patch, cell, rope_along_y, tear, cell});
    Point corner;
    corner.x = random.size(0, reach);
    corner.y = random.size(0, reach);
    const int width = random.size(1, 4);
    const int height = random.size(1, 4);
    const int torn = random.between(0, max_ropes - 1);

    if (kind == patch) {
        add_patch(input, corner, width, height);
    } else if (kind == tear && input.ropes.size() > 1) {
        input.ropes.erase(input.ropes.begin() + torn % std::ssize(input.ropes));
    } else {
        add_patch(input, corner, kind == rope_along_y ? 0 : 1, kind == rope_along_x ? 0 : 1);
    }
}

// The lowest choices give one rope. Raising the kind of that edit by one gives a cell, and then
// raising its width gives two.
inline Input any_input(kit::Random& random) {
    constexpr int densest = 9;  // out of reach at a small scale
    const bool starts_full = random.size(0, densest) == densest;
    const int reach = random.chance(20) ? max_coordinate : 4;
    const int most_edits = random.chance(15) ? max_ropes : 10;

    Input input;
    if (starts_full) {
        const int width = random.between(4, 5);
        add_patch(input, {0, 0}, width, 9 - width);
    }
    const int edits = starts_full ? random.between(0, 5) : random.size(1, most_edits);
    for (int i = 0; i < edits; ++i) edit(input, random, reach);
    disguise(input, random);
    if (random.chance(20)) wrap_a_rope(input, random);
    return input;
}

}  // namespace netgame
