#include "judge/ejudge_checkers.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace olymp {
namespace {

using ejudge::StandardChecker;
using Item = StandardChecker::Item;

// Cuts a text into the items that a checker compares.
class Items {
public:
    Items(const Blob& blob, Item item) : blob_(blob), item_(item) {
        if (item != Item::byte && blob.head(3) == "\xEF\xBB\xBF") offset_ = 3;
    }

    std::optional<std::string> next() {
        if (item_ == Item::byte || item_ == Item::line) return next_line();
        if (item_ != Item::words) return next_token();
        while (const auto line = next_line()) {
            if (!line->empty()) return fmt::format("{}", fmt::join(split(*line, blanks), " "));
        }
        return std::nullopt;
    }

private:
    static constexpr std::string_view blanks = " \t\n\v\f\r";

    bool has_more() {
        if (!rest_.empty()) return true;
        rest_ = {block_.data(), blob_.read_at(offset_, block_.data(), block_.size())};
        offset_ += rest_.size();
        return !rest_.empty();
    }

    char take() {
        const char byte = rest_[0];
        rest_.remove_prefix(1);
        return byte;
    }

    bool is_blank_next() const { return rest_[0] <= ' ' && blanks.find(rest_[0]) != blanks.npos; }
    bool is_bracket_next() const {
        return item_ == Item::s_expression && (rest_[0] == '(' || rest_[0] == ')');
    }

    std::optional<std::string> next_line() {
        if (!has_more()) return std::nullopt;
        std::string line;
        while (!line.ends_with('\n') && has_more()) line += take();
        if (item_ != Item::byte) line.resize(line.find_last_not_of(blanks) + 1);
        return line;
    }

    std::optional<std::string> next_token() {
        while (has_more() && is_blank_next()) take();
        if (!has_more()) return std::nullopt;
        if (is_bracket_next()) return std::string(1, take());
        std::string token;
        while (has_more() && !is_blank_next() && !is_bracket_next()) token += take();
        return token;
    }

    const Blob& blob_;
    Item item_;
    std::array<char, 16 * kib> block_;
    std::string_view rest_;
    Bytes offset_ = 0;
};

// Without a plus or leading zeros; nothing if it is not a number of the checker's type.
std::optional<std::string> plain_integer(std::string_view token, const StandardChecker& checker) {
    const bool is_negative = token.starts_with('-');
    if (is_negative || token.starts_with('+')) token.remove_prefix(1);
    if (checker.base == 16 && ascii_lower(token.substr(0, 2)) == "0x") token.remove_prefix(2);
    unsigned long long size = 0;
    const auto [end, error] = std::from_chars(token.begin(), token.end(), size, checker.base);
    if (token.empty() || end != token.end() || (is_negative && !checker.is_signed))
        return std::nullopt;
    if (checker.bits > 0) {
        const unsigned long long most = ~0ULL >> (64 - checker.bits + (checker.is_signed ? 1 : 0));
        if (error != std::errc() || size > most + (is_negative ? 1 : 0)) return std::nullopt;
    }
    token.remove_prefix(std::min(token.size(), token.find_first_not_of('0')));
    return (is_negative && !token.empty() ? "-" : "") + ascii_lower(token);
}

std::optional<long double> real_in(const std::string& token, const StandardChecker& checker) {
    char* end = nullptr;
    errno = 0;
    const long double value =
        checker.bits == 64 ? std::strtod(token.c_str(), &end) : std::strtold(token.c_str(), &end);
    return errno == 0 && end == token.c_str() + token.size() ? std::optional(value) : std::nullopt;
}

// Above 1, it is the mantissas that must be near; and ejudge stretches EPS by an eighth.
bool near_reals(long double first, long double second, const StandardChecker& checker) {
    if (!std::isfinite(first) || !std::isfinite(second))
        return first == second || (std::isnan(first) && std::isnan(second));
    long double error = std::abs(first - second);
    if (!checker.absolute && std::max(std::abs(first), std::abs(second)) > 1) {
        if (first * second <= 0 || std::abs(std::ilogb(first) - std::ilogb(second)) > 1)
            return false;
        error = std::ldexp(error, -1 - std::min(std::ilogb(first), std::ilogb(second)));
    }
    return error <= 1.125 * checker.eps;
}

bool is_well_formed(const std::string& item, const StandardChecker& checker) {
    if (checker.item == Item::integer) return plain_integer(item, checker).has_value();
    if (checker.item == Item::real) return real_in(item, checker).has_value();
    return checker.item != Item::yes_or_no || ascii_lower(item) == "yes" ||
           ascii_lower(item) == "no";
}

// Precondition: both are well formed.
bool same_items(const std::string& expected, const std::string& found,
                const StandardChecker& checker) {
    if (expected == found) return true;
    if (checker.item == Item::integer)
        return plain_integer(expected, checker) == plain_integer(found, checker);
    if (checker.item == Item::real)
        return near_reals(*real_in(expected, checker), *real_in(found, checker), checker);
    return checker.ignores_case && ascii_lower(expected) == ascii_lower(found);
}

// Whether the text is one item, or one list in brackets, where the checker reads just one.
bool has_right_shape(const Blob& blob, const StandardChecker& checker) {
    if (checker.is_sequence) return true;
    Items items(blob, checker.item);
    long long depth = 0;
    do {
        const auto item = items.next();
        if (!item) return false;
        if (checker.item == Item::s_expression) depth += item == "(" ? 1 : item == ")" ? -1 : 0;
    } while (depth > 0);
    return depth == 0 && !items.next();
}

bool lacks_last_newline(const Blob& output) {
    char last = '\n';
    if (output.size() > 0) output.read_at(output.size() - 1, &last, 1);
    return last != '\n';
}

Assessment unfit_answer() {
    return {Verdict::je, text("the jury's answer is not what its standard checker reads",
                              "ответ жюри не подходит для выбранного стандартного чекера")};
}

Assessment mismatch(Verdict verdict, long long place, const std::optional<std::string>& expected,
                    const std::optional<std::string>& found, Item item) {
    const auto quoted = [](const std::optional<std::string>& piece) {
        return piece ? kit::in_quotes(*piece) : text("the end of the text", "конец текста");
    };
    const bool by_lines = item == Item::byte || item == Item::line || item == Item::words;
    return {verdict, text("{0} {1}: expected {2}, found {3}", "{0} {1}: ожидается {2}, а здесь {3}",
                          by_lines ? text("line", "строка") : text("value", "значение"), place,
                          quoted(expected), quoted(found))};
}

Assessment compare_items(const StandardChecker& checker, const Blob& answer, const Blob& output) {
    Items answers(answer, checker.item);
    Items outputs(output, checker.item);
    for (long long place = 1;; ++place) {
        const auto expected = answers.next();
        const auto found = outputs.next();
        if (!expected && !found) return {};
        if (expected && !is_well_formed(*expected, checker)) return unfit_answer();
        if (found && !is_well_formed(*found, checker))
            return mismatch(Verdict::pe, place, expected, found, checker.item);
        // Only a line can be empty, and empty lines at the end do not count.
        if (expected && found ? same_items(*expected, *found, checker)
                              : (expected ? expected : found)->empty())
            continue;
        const bool only_case = checker.item == Item::yes_or_no && expected && found &&
                               ascii_lower(*expected) == ascii_lower(*found);
        return mismatch(only_case ? Verdict::pe : Verdict::wa, place, expected, found,
                        checker.item);
    }
}

}  // namespace

Assessment compare_as(const StandardChecker& checker, const Blob& answer, const Blob& output) {
    if (checker.needs_last_newline && lacks_last_newline(output))
        return {Verdict::pe,
                text("the last line is not ended", "нет перевода строки в конце вывода")};
    if (!has_right_shape(answer, checker)) return unfit_answer();
    Assessment assessment = compare_items(checker, answer, output);
    if (assessment.verdict == Verdict::wa && !has_right_shape(output, checker))
        assessment.verdict = Verdict::pe;
    return assessment;
}

}  // namespace olymp
