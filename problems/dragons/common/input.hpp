#pragma once

#include <string>

#include "kit/reader.hpp"

namespace dragons {

constexpr int max_dragons = 100;

struct Input {
    int two_headed = 0;
    int three_headed = 0;
};

inline Input read_input(kit::Reader& reader) {
    Input input;
    input.two_headed = reader.integer(
        {"the number of two-headed dragons N", "число двухголовых драконов N"}, 0, max_dragons);
    input.three_headed = reader.integer(
        {"the number of three-headed dragons M", "число трёхголовых драконов M"}, 0, max_dragons);
    reader.end_line();
    return input;
}

inline std::string write_input(const Input& input) {
    return std::to_string(input.two_headed) + " " + std::to_string(input.three_headed) + "\n";
}

}  // namespace dragons
