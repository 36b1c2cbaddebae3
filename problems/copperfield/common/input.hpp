#pragma once

#include <string>

#include "kit/reader.hpp"

namespace copperfield {

constexpr int min_side = 2;
constexpr int max_side = 100;
constexpr int max_moves = 10000;

struct Input {
    int side = min_side;
};

inline Input read_input(kit::Reader& reader) {
    Input input;
    input.side = reader.integer({"the side of the board N", "сторона поля N"}, min_side, max_side);
    reader.end_line();
    return input;
}

inline std::string write_input(const Input& input) {
    return std::to_string(input.side) + "\n";
}

}  // namespace copperfield
