// The input's limits and grammar, stated once for the validator, the checker and the generator.
#pragma once

#include <string>
#include <vector>

#include "kit/reader.hpp"

constexpr int max_count = 100'000;
constexpr int max_value = 1'000'000'000;

struct Input {
    std::vector<int> values;
};

inline Input read_input(kit::Reader& reader) {
    Input input;
    input.values.resize(reader.integer({"the count N", "количество чисел N"}, 2, max_count));
    reader.end_line();
    for (int& value : input.values) value = reader.integer({"a number", "число"}, 0, max_value);
    reader.end_line();
    return input;
}

inline std::string write_input(const Input& input) {
    std::string text = std::to_string(input.values.size()) + "\n";
    for (const int value : input.values) text += std::to_string(value) + " ";
    text.back() = '\n';
    return text;
}
