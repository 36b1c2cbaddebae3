// Reads inputs and answers, so that each problem states its grammar once.
#pragma once

#include <charconv>
#include <string>
#include <string_view>

#include "text.hpp"

namespace kit {

enum class Spacing {
    strict,   // test data: one space between values, one \n after each line, nothing else
    lenient,  // what a person types or a solution prints
};

// What a value is called in messages: a noun phrase in the nominative case.
struct Name {
    std::string_view en;
    std::string_view ru;
};

// Without a byte order mark, digits and Latin letters alternate with zero bytes.
inline bool is_utf16(std::string_view start) {
    if (start.starts_with("\xFF\xFE") || start.starts_with("\xFE\xFF")) return true;
    const auto is_zero = [start](int at) { return start[at] == 0; };
    return start.size() >= 4 && is_zero(0) != is_zero(1) && is_zero(0) == is_zero(2) &&
           is_zero(1) == is_zero(3);
}

// Every method throws a Fault that gives the line, what was expected and what was found.
class Reader {
public:
    // `source` must outlive the reader.
    Reader(std::string_view source, Spacing spacing)
        : rest_(source), lenient_(spacing == Spacing::lenient) {
        if (is_utf16(source)) {
            malformed(text("expected UTF-8 text, found UTF-16; save the file as UTF-8",
                           "ожидается текст в UTF-8, а не в UTF-16; сохраните файл в UTF-8"));
        }
        if (lenient_) skip("\xEF\xBB\xBF");
        canonical_.reserve(source.size() + 1);
    }

    long long integer(Name name, long long low, long long high) {
        if (long long value = 0; take_plain_integer(low, high, value)) return value;
        const std::string_view word = next_word();
        const std::string_view digits = is_plus_signed(word) ? word.substr(1) : word;
        long long value = 0;
        const auto [end, error] = std::from_chars(digits.begin(), digits.end(), value);
        const bool is_number = !digits.empty() && end == digits.end();
        if (is_number && error == std::errc() && low <= value && value <= high) {
            const std::string spelling = std::to_string(value);
            if (!lenient_ && spelling != word) expected(in_quotes(spelling), word, true);
            canonical_ += spelling;
            return value;
        }
        expected(text("{0} (an integer from {1} to {2})", "{0} (целое число от {1} до {2})",
                      as_text(name), low, high),
                 word, !is_number);
    }

    // A row of `count` capitals out of `alphabet`. A person may use lower case and spaces.
    std::string letters(Name name, std::size_t count, std::string_view alphabet) {
        std::string found(next_word());
        while (lenient_ && found.size() < count && !at_line_end()) found += take_word();
        std::string row = found;
        for (char& letter : row) {
            if (lenient_ && 'a' <= letter && letter <= 'z') letter += 'A' - 'a';
        }
        if (row.size() == count && row.find_first_not_of(alphabet) == std::string::npos) {
            canonical_ += row;
            return row;
        }
        expected(text("{0} (Latin letters out of {1}, {2} in all)",
                      "{0} (латинские буквы из набора {1}, всего {2})", as_text(name),
                      std::string(alphabet), static_cast<long long>(count)),
                 found, true);
    }

    // Empty at the end of a strict line, or of the text.
    std::string_view word() {
        const std::string_view found = next_word();
        canonical_ += found;
        return found;
    }

    // The first word of the next line, which stays unread.
    std::string_view upcoming() {
        at_end();
        return peek();
    }

    // Text that may have spaces inside, or be empty.
    std::string_view rest_of_line() {
        if (lenient_ && at_line_start() && !canonical_.empty() && at_line_end()) next_line();
        if (!at_line_end()) start_value();
        value_line_ = line_;
        std::string_view found = rest_.substr(0, rest_.find_first_of("\r\n"));
        found = found.substr(0, found.find_last_not_of(" \t") + 1);
        rest_.remove_prefix(found.size());
        canonical_ += found;
        return found;
    }

    [[noreturn]] void refuse_word(const Text& what, std::string_view found) const {
        expected(what, found, true);
    }

    // Marks where the grammar ends a line. A lenient reader takes line breaks anywhere.
    void end_line() {
        if (!lenient_) {
            if (!skip("\n")) expected(text("the end of the line", "конец строки"), peek(), true);
            ++line_;
        }
        canonical_ += '\n';
    }

    void end() {
        if (at_end()) return;
        expected(text("the end of the text", "конец текста"), peek(), true);
    }

    // Passes blank lines, so ask at_line_end() first where line breaks carry meaning.
    bool at_end() {
        while (lenient_ && at_line_end() && !rest_.empty()) next_line();
        return rest_.empty();
    }

    bool at_line_end() {
        while (lenient_ && blank_length() > 0) rest_.remove_prefix(blank_length());
        return rest_.empty() || rest_[0] == '\n' || rest_[0] == '\r';
    }

    // Refuses the value read last, naming its line.
    template <typename... Values>
    [[noreturn]] void reject(std::string_view en, std::string_view ru,
                             const Values&... values) const {
        reject_at({}, en, ru, values...);
    }

    template <typename... Values>
    [[noreturn]] void reject_at(std::vector<long long> where, std::string_view en,
                                std::string_view ru, const Values&... values) const {
        throw Fault{on_line(value_line_, text(en, ru, values...)), false, std::move(where)};
    }

    // All that was read, as strict test data.
    const std::string& canonical() const { return canonical_; }

private:
    static Text as_text(Name name) { return {std::string(name.en), std::string(name.ru)}; }

    static Text on_line(int line, const Text& message) {
        return text("line {0}: {1}", "строка {0}: {1}", line, message);
    }

    // The common case at a few nanoseconds: one space, then a short number spelt the usual way.
    bool take_plain_integer(long long low, long long high, long long& value) {
        constexpr std::size_t longest = 18;
        if (rest_.size() <= longest || rest_[0] != ' ' || at_line_start()) return false;
        std::size_t end = 1;
        for (; end < longest && '0' <= rest_[end] && rest_[end] <= '9'; ++end)
            value = 10 * value + (rest_[end] - '0');
        const bool is_plain =
            (end == 2 || (end > 2 && rest_[1] != '0')) && (rest_[end] == ' ' || rest_[end] == '\n');
        if (!is_plain || value < low || value > high) return false;
        for (std::size_t at = 0; at < end; ++at) canonical_ += rest_[at];
        rest_.remove_prefix(end);
        value_line_ = line_;
        return true;
    }

    bool at_line_start() const { return canonical_.empty() || canonical_.back() == '\n'; }

    static bool is_plus_signed(std::string_view word) {
        return word.starts_with('+') && !word.starts_with("+-");
    }

    bool skip(std::string_view prefix) {
        if (!rest_.starts_with(prefix)) return false;
        rest_.remove_prefix(prefix.size());
        return true;
    }

    // Text copied from a web page brings no-break spaces.
    std::size_t blank_length() const {
        if (rest_.starts_with(' ') || rest_.starts_with('\t')) return 1;
        return rest_.starts_with("\xC2\xA0") ? 2 : 0;
    }

    std::string_view take_word() {
        const std::string_view start = rest_;
        while (!rest_.empty() && rest_[0] != '\n' && rest_[0] != '\r' && blank_length() == 0) {
            rest_.remove_prefix(1);
        }
        return start.substr(0, start.size() - rest_.size());
    }

    std::string_view peek() {
        const std::string_view start = rest_;
        const std::string_view word = take_word();
        rest_ = start;
        return word;
    }

    void next_line() {
        if (!skip("\r\n")) rest_.remove_prefix(rest_.empty() ? 0 : 1);
        ++line_;
    }

    void start_value() {
        if (at_line_start()) return;
        if (!lenient_ && !skip(" ")) expected(text("a space", "пробел"), peek(), true);
        canonical_ += ' ';
    }

    std::string_view next_word() {
        start_value();
        if (!at_end()) value_line_ = line_;
        return take_word();
    }

    [[noreturn]] void malformed(const Text& message) const {
        throw Fault{on_line(line_, message), true};
    }

    Text describe(std::string_view word) const {
        if (!word.empty()) return in_quotes(word);
        if (rest_.empty()) return text("the end of the text", "конец текста");
        return rest_[0] == '\n' ? text("a line break", "перевод строки")
                                : in_quotes(rest_.substr(0, 1));
    }

    [[noreturn]] void expected(const Text& what, std::string_view word, bool unreadable) const {
        const Text message =
            text("expected {0}, found {1}", "ожидается {0}, а здесь {1}", what, describe(word));
        throw Fault{on_line(line_, message), unreadable};
    }

    std::string_view rest_;
    bool lenient_;
    int line_ = 1;
    int value_line_ = 1;
    std::string canonical_;
};

}  // namespace kit
