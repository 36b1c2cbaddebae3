// One line of a format, taken piece by piece.
#pragma once

#include <algorithm>

#include "model.hpp"

namespace kit::format {

// Undoes what word processors and web pages make of typed signs.
inline std::string in_plain_signs(std::string line) {
    for (const auto& [fancy, plain] :
         std::initializer_list<std::pair<std::string_view, std::string_view>>{
             {"\u00A0", " "}, {"\u202F", " "}, {"\u2009", " "}, {"\t", "    "}, {"\r", ""},
             {"−", "-"},      {"–", "-"},      {"—", "-"},      {"…", ".."},    {"≤", "<="},
             {"⩽", "<="},     {"≥", ">="},     {"⩾", ">="},     {"≠", "!="},    {"·", "*"},
             {"⋅", "*"},      {"×", "*"},      {"«", "\""},     {"»", "\""},    {"“", "\""},
             {"”", "\""},     {"⁰", "^0"},     {"¹⁸", "^18"},   {"¹⁵", "^15"},  {"¹²", "^12"},
             {"¹^0", "^10"},  {"²", "^2"},     {"³", "^3"},     {"⁴", "^4"},    {"⁵", "^5"},
             {"⁶", "^6"},     {"⁷", "^7"},     {"⁸", "^8"},     {"⁹", "^9"}}) {
        for (std::size_t at = 0; (at = line.find(fancy, at)) != std::string::npos;
             at += plain.size())
            line.replace(at, fancy.size(), plain);
    }
    return line;
}

// It is cheap to copy, so a copy looks ahead.
class Scanner {
public:
    // `text` must outlive the scanner.
    Scanner(std::string_view text, int line) : rest_(text), line_(line) {}

    int line() const { return line_; }

    // A # starts a comment.
    std::string_view rest() {
        while (rest_.starts_with(' ')) rest_.remove_prefix(1);
        if (rest_.starts_with('#')) rest_.remove_prefix(rest_.size());
        return rest_;
    }
    bool at_end() { return rest().empty(); }
    bool at_digit() { return !at_end() && is_digit(rest_[0]); }
    bool at_clause_end() { return at_end() || rest_[0] == ',' || rest_[0] == ';'; }
    // These two ask about the very next character, with no space before it.
    bool touches(char sign) const { return rest_.starts_with(sign); }
    bool touches_name() const { return !rest_.empty() && is_letter(rest_[0]); }

    // What has been taken since rest() gave `earlier`.
    std::string since(std::string_view earlier) const {
        earlier.remove_suffix(rest_.size());
        return std::string(earlier.substr(0, earlier.find_last_not_of(' ') + 1));
    }

    bool take(std::string_view sign) {
        if (!rest().starts_with(sign)) return false;
        rest_.remove_prefix(sign.size());
        return true;
    }
    bool sees(std::string_view sign) const { return Scanner(*this).take(sign); }

    std::string_view take_bytes(std::size_t count) {
        const std::string_view taken = rest_.substr(0, count);
        rest_.remove_prefix(taken.size());
        return taken;
    }
    // Even a space or a #. Empty at the end.
    std::string_view take_letter() {
        return rest_.empty() ? rest_ : take_bytes(first_letter(rest_).size());
    }

    // Empty if none is next.
    std::string take_name() {
        std::size_t size = 0;
        for (rest(); size < rest_.size(); ++size) {
            if (!is_letter(rest_[size]) && (size == 0 || !is_digit(rest_[size]))) break;
        }
        return std::string(take_bytes(size));
    }

    // `words` have a space between them.
    bool take_word(std::string_view words) {
        Scanner ahead = *this;
        std::string name = ahead.take_name();
        for (char& letter : name) letter += 'A' <= letter && letter <= 'Z' ? 'a' - 'A' : 0;
        const bool is_listed =
            (" " + std::string(words) + " ").find(" " + name + " ") != std::string::npos;
        if (is_listed) *this = ahead;
        return is_listed;
    }

    std::optional<std::string> take_quoted() {
        if (at_end() || (rest_[0] != '"' && rest_[0] != '\'')) return std::nullopt;
        const std::size_t end = rest_.find(rest_[0], 1);
        if (end == std::string::npos)
            expected(text("a closing quote", "закрывающая кавычка"), "\"add\"");
        return std::string(take_bytes(end + 1).substr(1, end - 1));
    }

    void expect(const std::string& sign, const std::string& example) {
        if (!take(sign)) expected(in_quotes(sign), example);
    }

    [[noreturn]] void expected(const Text& what, const std::string& example) {
        refuse(text("expected {0}, found {1}", "ожидается {0}, а здесь {1}", what,
                    at_end() ? text("the end of the line", "конец строки") : in_quotes(rest_)),
               example);
    }

    [[noreturn]] void refuse(const Text& reason, const std::string& example) const {
        throw Mistake{
            line_, text("{0}. For example:\n    {1}", "{0}. Например:\n    {1}", reason, example)};
    }

    static bool is_digit(char sign) { return '0' <= sign && sign <= '9'; }

private:
    static bool is_letter(unsigned char sign) {
        return sign == '_' || sign >= 0x80 || ('a' <= (sign | 0x20) && (sign | 0x20) <= 'z');
    }

    std::string_view rest_;
    int line_;
};

}  // namespace kit::format
