// Messages for pupils, in English and Russian.
#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace kit {

struct Text {
    std::string en;
    std::string ru;
};

namespace detail {

inline Text as_text(const Text& text) {
    return text;
}
inline Text as_text(const std::string& word) {
    return {word, word};
}
inline Text as_text(long long number) {
    return as_text(std::to_string(number));
}

inline std::string fill(std::string_view pattern, std::initializer_list<Text> values,
                        std::string Text::*language) {
    std::string filled;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        const bool is_braced =
            pattern[at] == '{' && at + 2 < pattern.size() && pattern[at + 2] == '}';
        const std::size_t index =
            is_braced ? std::string_view("0123456789").find(pattern[at + 1]) : values.size();
        if (index < values.size()) {
            filled += values.begin()[index].*language;
            at += 2;
        } else {
            filled += pattern[at];
        }
    }
    return filled;
}

}  // namespace detail

// Puts the values (numbers, strings or other Texts) in place of {0}, {1}, ... in both patterns.
// Any other braces stay as they are.
template <typename... Values>
Text text(std::string_view en, std::string_view ru, const Values&... values) {
    const std::initializer_list<Text> texts{detail::as_text(values)...};
    return {detail::fill(en, texts, &Text::en), detail::fill(ru, texts, &Text::ru)};
}

// A solution may print anything, so the quote is short, and spells out every byte that is not part
// of a printable ASCII character or a two-byte letter, such as a Russian one.
inline Text in_quotes(std::string_view word) {
    constexpr std::size_t longest = 120;
    constexpr std::string_view hex = "0123456789ABCDEF";
    std::string shown;
    std::size_t at = 0;
    for (; at < word.size() && shown.size() < longest; ++at) {
        const unsigned char byte = word[at];
        if (' ' <= byte && byte < 0x7F) {
            shown += word[at];
        } else if (0xC3 <= byte && byte <= 0xDF && at + 1 < word.size() &&
                   (word[at + 1] & 0xC0) == 0x80) {
            shown += word.substr(at++, 2);
        } else {
            shown += {'\\', 'x', hex[byte / 16], hex[byte % 16]};
        }
    }
    if (at < word.size()) shown += "…";
    return text("\"{0}\"", "«{0}»", shown);
}

// Why an input or an answer is refused.
struct Fault {
    Text reason;
    bool malformed = false;          // unreadable, as opposed to readable and wrong
    std::vector<long long> where{};  // for a picture to mark; each problem gives it its own meaning
};

template <typename... Values>
[[noreturn]] void reject(std::string_view en, std::string_view ru, const Values&... values) {
    throw Fault{text(en, ru, values...)};
}

template <typename... Values>
[[noreturn]] void reject_at(std::vector<long long> where, std::string_view en, std::string_view ru,
                            const Values&... values) {
    throw Fault{text(en, ru, values...), false, std::move(where)};
}

}  // namespace kit
