// Small string helpers, and the two languages that pupils read.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/units.hpp"
#include "kit/text.hpp"

namespace olymp {

using kit::Text;
using kit::text;

enum class Locale { en, ru };

// Falls back on the other language: a foreign package may have only one.
const std::string& localized(const Text& message, Locale locale);

// For words that are the same in both languages, such as a compiler's.
inline Text verbatim(const std::string& words) {
    return {words, words};
}

// Leaves out empty parts.
std::vector<std::string> split(std::string_view whole, std::string_view separators = " \t\r\n");
std::string_view trimmed(std::string_view whole);
std::string ascii_lower(std::string_view whole);
std::string ascii_upper(std::string_view whole);
// For searching: lower case in both alphabets, and е for ё.
std::string folded(std::string_view whole);
std::string replaced(std::string whole, std::string_view from, std::string_view to);

inline bool contains(std::string_view whole, std::string_view part) {
    return whole.find(part) != std::string_view::npos;
}

// A decimal number that fits in a double, perhaps with an exponent, and nothing else.
std::optional<double> parse_number(std::string_view token);

std::size_t character_count(std::string_view utf8);

// How many bytes at the start are whole UTF-8 characters.
std::size_t valid_utf8_length(std::string_view bytes);

// The candidate that `typed` is most likely a slip for, or nothing if none is close.
std::string closest(std::string_view typed, const std::vector<std::string>& candidates);
// The same where most words that are not `known` are proper too: it must be a letter or two off.
std::string slip_for(std::string_view typed, const std::vector<std::string>& known);

Text describe_time(Duration time);
Text describe_size(Bytes size);
// Up to three decimals, without trailing zeros.
std::string describe_score(double score);

}  // namespace olymp
