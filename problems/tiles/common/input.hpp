#pragma once

#include <string>
#include <vector>

#include "kit/reader.hpp"

namespace tiles {

constexpr int min_side = 2;
constexpr int max_side = 200;

using Grid = std::vector<std::vector<int>>;

struct Input {
    int colours = 0;
    Grid rows;  // of colours, from 1

    int side() const { return rows.size(); }
};

inline Input read_input(kit::Reader& reader) {
    const int side =
        reader.integer({"the side of the yard N", "сторона двора N"}, min_side, max_side);
    Input input;
    input.colours = reader.integer({"the number of colours K", "число цветов K"}, 1, side - 1);
    reader.end_line();
    input.rows.assign(side, std::vector<int>(side));
    for (std::vector<int>& row : input.rows) {
        for (int& tile : row) {
            tile = reader.integer({"a tile's colour", "цвет плитки"}, 1, input.colours);
        }
        reader.end_line();
    }
    return input;
}

inline std::string write_input(const Input& input) {
    std::string text = std::to_string(input.side()) + " " + std::to_string(input.colours) + "\n";
    for (const std::vector<int>& row : input.rows) {
        for (const int tile : row) {
            text += std::to_string(tile);
            text += ' ';
        }
        text.back() = '\n';
    }
    return text;
}

}  // namespace tiles
