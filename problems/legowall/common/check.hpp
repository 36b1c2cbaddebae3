#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "input.hpp"

namespace legowall {

struct Wall {
    long long width = 0;
    long long height = 0;

    std::string name() const { return std::to_string(width) + "×" + std::to_string(height); }
};

// Each row of an odd width holds a short brick. With an even width from 4, the row that joins
// columns 2 and 3 holds two.
inline long long least_short_bricks(Wall wall) {
    if (wall.width % 2 == 1) return wall.height;
    return wall.width == 2 ? 0 : 2;
}

// Why the bricks make no such wall, if they do not. Precondition: no side exceeds max_area.
inline std::optional<kit::Text> obstacle(const Input& input, Wall wall) {
    if (wall.width * wall.height != input.area()) {
        return kit::text("a {0} wall has area {1}, but the bricks cover {2}",
                         "площадь стены {0} равна {1}, а площадь деталей — {2}", wall.name(),
                         wall.width * wall.height, input.area());
    }
    if (wall.width == 1 && input.long_bricks > 0) {
        return kit::text("a {0} wall is too narrow for a long brick",
                         "стена {0} слишком узка для длинной детали", wall.name());
    }
    if (wall.width > 1 && input.long_bricks == 0) {
        return kit::text("a {0} wall falls apart without long bricks",
                         "без длинных деталей стена {0} распадается", wall.name());
    }
    if (input.long_bricks < wall.width - 1) {
        return kit::text("a {0} wall needs at least {1} long bricks",
                         "на стену {0} не хватает длинных деталей: нужно хотя бы {1}", wall.name(),
                         wall.width - 1);
    }
    if (input.short_bricks < least_short_bricks(wall)) {
        return kit::text("a {0} wall needs at least {1} short bricks",
                         "на стену {0} не хватает коротких деталей: нужно хотя бы {1}", wall.name(),
                         least_short_bricks(wall));
    }
    return std::nullopt;
}

inline std::vector<Wall> possible_walls(const Input& input) {
    std::vector<Wall> walls;
    const long long area = input.area();
    for (long long side = 1; side * side <= area; ++side) {
        if (area % side != 0) continue;
        walls.push_back({side, area / side});
        if (side * side < area) walls.push_back({area / side, side});
    }
    std::erase_if(walls, [&](Wall wall) { return obstacle(input, wall).has_value(); });
    std::ranges::sort(walls, {}, &Wall::width);
    return walls;
}

inline long long read_count(kit::Reader& output) {
    return output.integer({"the number of walls", "число стен"}, 0, max_area);
}

inline Wall read_wall(kit::Reader& output) {
    Wall wall;
    wall.width = output.integer({"a wall's width", "ширина стены"}, 1, max_area);
    wall.height = output.integer({"a wall's height", "высота стены"}, 1, max_area);
    return wall;
}

// Fault::where holds the wall's place in the list, from 0, and for a missing wall also its width.
inline void check(const Input& input, kit::Reader& output) {
    const long long count = read_count(output);
    std::vector<Wall> listed;
    for (long long i = 0; i < count; ++i) {
        const Wall wall = read_wall(output);
        if (const auto reason = obstacle(input, wall)) throw kit::Fault{*reason, false, {i}};
        if (std::ranges::binary_search(listed, wall.width, {}, &Wall::width)) {
            kit::reject_at({i}, "the {0} wall is listed twice", "стена {0} указана дважды",
                           wall.name());
        }
        if (!listed.empty() && wall.width < listed.back().width) {
            kit::reject_at({i}, "widths must rise, but the {0} wall comes after the {1} wall",
                           "ширина должна возрастать, а стена {0} идёт после стены {1}",
                           wall.name(), listed.back().name());
        }
        listed.push_back(wall);
    }
    output.end();
    for (const Wall wall : possible_walls(input)) {
        const auto place = std::ranges::lower_bound(listed, wall.width, {}, &Wall::width);
        if (place == listed.end() || place->width != wall.width) {
            kit::reject_at({place - listed.begin(), wall.width}, "the {0} wall is missing",
                           "пропущена стена {0}", wall.name());
        }
    }
}

}  // namespace legowall
