// Messages for pupils, in English and Russian.
#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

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
        if (pattern[at] == '{' && at + 2 < pattern.size() && pattern[at + 2] == '}') {
            filled += values.begin()[pattern[at + 1] - '0'].*language;
            at += 2;
        } else {
            filled += pattern[at];
        }
    }
    return filled;
}

}  // namespace detail

// Puts the values (numbers, strings or other Texts) in place of {0}, {1}, ... in both patterns.
template <typename... Values>
Text text(std::string_view en, std::string_view ru, const Values&... values) {
    const std::initializer_list<Text> texts{detail::as_text(values)...};
    return {detail::fill(en, texts, &Text::en), detail::fill(ru, texts, &Text::ru)};
}

// A solution may print anything, so the quote is short and holds no control characters.
inline Text in_quotes(std::string_view word) {
    constexpr std::size_t longest = 120;
    std::string shown;
    for (const unsigned char byte : word.substr(0, longest)) {
        if (byte < ' ' || byte == 0x7F) {
            shown += {'\\', 'x', "0123456789ABCDEF"[byte / 16], "0123456789ABCDEF"[byte % 16]};
        } else {
            shown += static_cast<char>(byte);
        }
    }
    if (word.size() > longest) shown += "…";
    return text("\"{0}\"", "«{0}»", shown);
}

// Why an input or an answer is refused.
struct Fault {
    Text reason;
    bool malformed = false;  // unreadable, as opposed to readable and wrong
};

template <typename... Values>
[[noreturn]] void reject(std::string_view en, std::string_view ru, const Values&... values) {
    throw Fault{text(en, ru, values...)};
}

}  // namespace kit
