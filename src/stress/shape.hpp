// A grammar of lines that an input may follow, and the reading of an input by it.
#pragma once

#include <optional>
#include <string_view>

#include "stress/outline.hpp"

namespace olymp::stress {

struct Shape {
    enum class Kind {
        line,
        any_line,  // such as a query, whose first word or length tells what the rest is
        rounds,
    };

    Kind kind = Kind::line;
    // A line has `fixed` tokens, with roles from `role` on, and then perhaps a row of `stride`
    // each.
    Role role = 0;
    int fixed = 0;
    int stride = 0;
    Count count{};  // of the row, or of the rounds
    std::vector<Shape> body{};
    std::size_t spare_lines = 0;  // that rounds without a count leave at the end

    static constexpr int roles_of_any_line = 128;
};

using Tokens = std::vector<std::string_view>;
using Lines = std::vector<Tokens>;
// They point into the text.
Lines lines_of(std::string_view text);

// A place in an input, and the latest whole number in each role before it.
struct Cursor {
    std::size_t line = 0;
    std::map<Role, long long> numbers;
};

// Moves past the shape, if it is there.
bool skip(const Shape& shape, const Lines& lines, Cursor& cursor);

// The outlines of those texts that have these shapes, by their places. With `measures_words`, an
// earlier number that equals a token's length is taken for its count, even if the token is all
// digits.
std::map<std::size_t, Node> outlines_of(const std::vector<Shape>& shapes,
                                        const std::vector<Lines>& texts, bool measures_words);

}  // namespace olymp::stress
