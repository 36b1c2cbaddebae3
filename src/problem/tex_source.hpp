// LaTeX as a stream of commands and arguments, with no knowledge of what they mean.
#pragma once

#include <string>
#include <string_view>

namespace olymp {

// Whatever is never closed runs to the end of the text.
class TexCursor {
public:
    explicit TexCursor(std::string_view source) : rest_(source) {}

    bool at_end() const { return rest_.empty(); }
    std::string_view rest() const { return rest_; }

    std::string_view take(std::size_t count);
    std::string_view take_character();
    // Takes `expected` if it comes next.
    bool skip(std::string_view expected);
    void skip_spaces();
    // Takes `end` too, but returns what is before it. A backslash hides the next character.
    std::string_view take_until(std::string_view end);
    // The same, where a backslash is a character like any other.
    std::string_view take_verbatim(std::string_view end);
    // After a backslash: a word, or one sign.
    std::string_view take_name();
    // Without its braces; empty if none comes next.
    std::string_view take_argument();
    std::string_view take_option();
    // After \begin{name}, all up to the \end that matches it.
    std::string_view take_environment(std::string_view name);

private:
    std::string_view take_balanced(std::string_view opening, std::string_view closing);

    std::string_view rest_;
};

bool is_verbatim_environment(std::string_view name);

// Without comments, and with the text's own macros written out. It grows by at most 1 MiB.
std::string expanded_tex(std::string_view source);

}  // namespace olymp
