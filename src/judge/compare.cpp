#include "judge/compare.hpp"

#include <array>

#include <cmath>

#include "base/error.hpp"
#include "judge/ejudge_checkers.hpp"

namespace olymp {
namespace {

// A longer token is compared piece by piece, and never as a number.
constexpr std::size_t longest_piece = 4 * kib;

bool is_space(char byte) {
    return byte == ' ' || ('\t' <= byte && byte <= '\r');
}

struct Rules {
    bool case_sensitive = false;
    bool space_sensitive = false;
    bool line_sensitive = false;
    std::optional<double> absolute;
    std::optional<double> relative;
};

Rules parse_rules(const Arguments& flags) {
    Rules rules;
    for (auto flag = flags.begin(); flag != flags.end(); ++flag) {
        const std::string& name = *flag;
        const bool absolute = name == "float_tolerance" || name == "float_absolute_tolerance";
        const bool relative = name == "float_tolerance" || name == "float_relative_tolerance";
        if (name == "case_sensitive") {
            rules.case_sensitive = true;
        } else if (name == "space_change_sensitive") {
            rules.space_sensitive = true;
        } else if (name == "lines") {
            rules.line_sensitive = true;
        } else if (absolute || relative) {
            const auto tolerance = ++flag == flags.end() ? std::nullopt : parse_number(*flag);
            if (!tolerance)
                throw UserError(text("{0} needs a number after it", "после {0} нужно число", name));
            if (absolute) rules.absolute = tolerance;
            if (relative) rules.relative = tolerance;
        } else {
            throw UserError(text("the default checker has no flag \"{0}\"; mend or remove it",
                                 "у стандартного чекера нет флага «{0}»; исправьте или удалите его",
                                 name));
        }
    }
    return rules;
}

// Cuts a text into runs of spaces and runs of anything else.
class Pieces {
public:
    Pieces(const Blob& blob, bool keep_spaces) : blob_(blob), keep_spaces_(keep_spaces) {}

    // Empty at the end. Lasts until the next call.
    std::string_view next() {
        for (;;) {
            if (rest_.size() <= longest_piece) refill();
            if (rest_.empty()) return {};
            const bool spaces = is_space(rest_[0]);
            const std::size_t most = std::min(rest_.size(), longest_piece);
            std::size_t length = 1;
            while (length < most && is_space(rest_[length]) == spaces) ++length;
            const std::string_view piece = rest_.substr(0, length);
            rest_.remove_prefix(length);
            is_continuation_ = goes_on_;
            goes_on_ = !rest_.empty() && is_space(rest_[0]) == spaces;
            if (spaces) line_ += std::ranges::count(piece, '\n');
            if (!spaces || keep_spaces_) return piece;
        }
    }

    long long line() const { return line_; }
    bool goes_on() const { return goes_on_; }
    bool is_whole() const { return !goes_on_ && !is_continuation_; }

private:
    void refill() {
        if (drained_) return;
        std::ranges::copy(rest_, block_.begin());
        const std::size_t count =
            blob_.read_at(offset_, &block_[rest_.size()], block_.size() - rest_.size());
        offset_ += count;
        rest_ = {block_.data(), rest_.size() + count};
        drained_ = rest_.size() < block_.size();
    }

    const Blob& blob_;
    bool keep_spaces_;
    std::array<char, 64 * kib> block_;
    std::string_view rest_;
    Bytes offset_ = 0;
    bool drained_ = false;
    bool goes_on_ = false;
    bool is_continuation_ = false;
    long long line_ = 1;
};

bool same_words(std::string_view expected, std::string_view found, const Rules& rules) {
    return expected == found ||
           (!rules.case_sensitive && ascii_lower(expected) == ascii_lower(found));
}

bool near_numbers(std::string_view expected, std::string_view found, const Rules& rules) {
    if (!rules.absolute && !rules.relative) return false;
    const auto target = parse_number(expected);
    const auto value = parse_number(found);
    if (!target || !value) return false;
    const double error = std::abs(*value - *target);
    return (rules.absolute && error <= *rules.absolute) ||
           (rules.relative && error <= *rules.relative * std::abs(*target));
}

Text describe_piece(std::string_view piece) {
    return piece.empty() ? text("the end of the text", "конец текста") : kit::in_quotes(piece);
}

}  // namespace

Assessment compare_tokens(const Blob& answer, const Blob& output, const Arguments& flags) {
    if (const auto checker = ejudge::standard_checker(flags))
        return compare_as(*checker, answer, output);
    const Rules rules = parse_rules(flags);
    if (answer == output) return {};
    Pieces answers(answer, rules.space_sensitive);
    Pieces outputs(output, rules.space_sensitive);
    for (;;) {
        const std::string_view expected = answers.next();
        const std::string_view found = outputs.next();
        if (expected.empty() && found.empty()) return {};
        if (rules.line_sensitive && answers.line() != outputs.line() && !expected.empty() &&
            !found.empty())
            return {Verdict::wa, text("{0} is expected on line {1}, but line {2} has {3}",
                                      "{0} ожидается в строке {1}, а выведено {3} в строке {2}",
                                      describe_piece(expected), answers.line(), outputs.line(),
                                      describe_piece(found))};
        if (same_words(expected, found, rules) && answers.goes_on() == outputs.goes_on()) continue;
        if (answers.is_whole() && outputs.is_whole() && near_numbers(expected, found, rules))
            continue;
        return {Verdict::wa,
                text("line {0}: expected {1}, found {2}", "строка {0}: ожидается {1}, а здесь {2}",
                     outputs.line(), describe_piece(expected), describe_piece(found))};
    }
}

}  // namespace olymp
