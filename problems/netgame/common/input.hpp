#pragma once

#include <algorithm>
#include <cstdlib>
#include <string>
#include <vector>

#include "kit/reader.hpp"

namespace netgame {

constexpr int max_ropes = 50;
constexpr int max_ropes_in_subtask_1 = 13;
constexpr int max_coordinate = 50;

struct Point {
    int x = 0;
    int y = 0;

    bool operator==(const Point&) const = default;
};

struct Rope {
    Point from;
    Point to;

    // The order of the ends does not matter.
    bool operator==(const Rope& other) const {
        return (from == other.from && to == other.to) || (from == other.to && to == other.from);
    }
};

struct Input {
    std::vector<Rope> ropes;
};

// The sides of the cell with this lower left corner.
inline std::vector<Rope> sides_of(Point corner) {
    const Point right{corner.x + 1, corner.y};
    const Point above{corner.x, corner.y + 1};
    const Point opposite{corner.x + 1, corner.y + 1};
    return {{corner, right}, {corner, above}, {right, opposite}, {above, opposite}};
}

inline std::string write_rope(const Rope& rope) {
    return std::to_string(rope.from.x) + " " + std::to_string(rope.from.y) + " " +
           std::to_string(rope.to.x) + " " + std::to_string(rope.to.y);
}

inline Rope read_rope(kit::Reader& reader) {
    Rope rope;
    rope.from.x = reader.integer({"the coordinate x1", "координата x1"}, 0, max_coordinate);
    rope.from.y = reader.integer({"the coordinate y1", "координата y1"}, 0, max_coordinate);
    rope.to.x = reader.integer({"the coordinate x2", "координата x2"}, 0, max_coordinate);
    rope.to.y = reader.integer({"the coordinate y2", "координата y2"}, 0, max_coordinate);
    if (std::abs(rope.from.x - rope.to.x) + std::abs(rope.from.y - rope.to.y) != 1) {
        reader.reject("expected a rope of length 1 parallel to an axis, found \"{0}\"",
                      "ожидается: верёвочка длины 1, параллельная оси; найдено: «{0}»",
                      write_rope(rope));
    }
    return rope;
}

inline Input read_input(kit::Reader& reader) {
    const int count = reader.integer({"the number of ropes N", "число верёвочек N"}, 1, max_ropes);
    reader.end_line();
    Input input;
    for (int i = 0; i < count; ++i) {
        const Rope rope = read_rope(reader);
        const auto twin = std::ranges::find(input.ropes, rope);
        if (twin != input.ropes.end()) {
            reader.reject("expected a new rope, found \"{0}\", which repeats rope {1}",
                          "ожидается: новая верёвочка; найдено: «{0}» — повтор верёвочки {1}",
                          write_rope(rope), twin - input.ropes.begin() + 1);
        }
        input.ropes.push_back(rope);
        reader.end_line();
    }
    return input;
}

// Subtask 2 adds no constraints.
inline void check_subtask(const Input& input, int subtask) {
    if (subtask == 1 && std::ssize(input.ropes) > max_ropes_in_subtask_1) {
        kit::reject("subtask 1 needs N ≤ {0}, found N = {1}",
                    "в подзадаче 1 должно быть N ≤ {0}; найдено: N = {1}", max_ropes_in_subtask_1,
                    std::ssize(input.ropes));
    }
}

inline std::string write_input(const Input& input) {
    std::string text = std::to_string(input.ropes.size()) + "\n";
    for (const Rope& rope : input.ropes) text += write_rope(rope) + "\n";
    return text;
}

}  // namespace netgame
