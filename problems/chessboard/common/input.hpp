#pragma once

#include <string>
#include <vector>

#include "kit/reader.hpp"

namespace chessboard {

constexpr int max_side = 100;

struct Input {
    std::vector<std::string> rows;  // of the letters W and B

    int height() const { return rows.size(); }
    int width() const { return rows[0].size(); }
};

inline char opposite(char colour) {
    return colour == 'W' ? 'B' : 'W';
}

// A cell's colour on the proper board whose corner is white.
inline char pattern(int row, int column) {
    return (row + column) % 2 == 0 ? 'W' : 'B';
}

inline Input read_input(kit::Reader& reader) {
    const int height = reader.integer({"the number of rows N", "число строк N"}, 1, max_side);
    const int width = reader.integer({"the number of columns M", "число столбцов M"}, 1, max_side);
    reader.end_line();
    Input input;
    for (int row = 0; row < height; ++row) {
        input.rows.push_back(reader.letters({"a row of the board", "строка доски"}, width, "WB"));
        reader.end_line();
    }
    return input;
}

inline std::string write_input(const Input& input) {
    std::string text = std::to_string(input.height()) + " " + std::to_string(input.width()) + "\n";
    for (const std::string& row : input.rows) text += row + "\n";
    return text;
}

}  // namespace chessboard
