#pragma once

#include <string>

#include "kit/reader.hpp"

namespace legowall {

constexpr long long max_bricks = 1'000'000'000;
constexpr long long max_area = 3 * max_bricks;
constexpr long long few_bricks = 1000;  // the bound in subtasks 1 to 3

struct Input {
    long long short_bricks = 0;
    long long long_bricks = 0;

    long long area() const { return short_bricks + 2 * long_bricks; }
};

inline Input read_input(kit::Reader& reader) {
    Input input;
    input.short_bricks =
        reader.integer({"the number of short bricks A", "число коротких деталей A"}, 0, max_bricks);
    input.long_bricks =
        reader.integer({"the number of long bricks B", "число длинных деталей B"}, 0, max_bricks);
    if (input.area() == 0) {
        reader.reject("there must be at least one brick, but A = B = 0",
                      "нужна хотя бы одна деталь, а здесь A = B = 0");
    }
    reader.end_line();
    return input;
}

inline std::string write_input(const Input& input) {
    return std::to_string(input.short_bricks) + " " + std::to_string(input.long_bricks) + "\n";
}

inline void check_subtask(const Input& input, int subtask) {
    const auto require = [subtask](const std::string& name, long long value, long long low,
                                   long long high) {
        if (low <= value && value <= high) return;
        const kit::Text range = low == high
                                    ? kit::text("= {0}", "= {0}", low)
                                    : kit::text("from {0} to {1}", "от {0} до {1}", low, high);
        kit::reject("subtask {0} needs {1} {2}, found {3}",
                    "в подзадаче {0} требуется {1} {2}; найдено: {3}", subtask, name, range, value);
    };
    const auto [a, b] = input;
    switch (subtask) {
        case 1:
            if (a > 0 && b > 0) {
                kit::reject("subtask 1 needs A = 0 or B = 0",
                            "в подзадаче 1 требуется A = 0 или B = 0");
            }
            require("A + B", a + b, 1, few_bricks);
            break;
        case 2:
            require("A", a, 1, few_bricks);
            require("B", b, 1, 1);
            break;
        case 3:
            require("A", a, 1, few_bricks);
            require("B", b, 2, few_bricks);
            break;
        case 4:
            require("A", a, 1, max_bricks);
            require("B", b, 2, max_bricks);
            break;
        default:
            kit::reject("there is no subtask {0}", "подзадачи {0} нет", subtask);
    }
}

}  // namespace legowall
