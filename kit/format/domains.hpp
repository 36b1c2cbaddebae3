// Parses what follows a name's colon: a range, a pattern or a list of words.
#pragma once

#include <cctype>

#include "expressions.hpp"
#include "values.hpp"

namespace kit::format {

constexpr auto words_for_distinct = "distinct unique different различные различны разные";

class DomainParser {
public:
    DomainParser(Scanner& scanner, Scope& scope) : scanner_(scanner), scope_(scope) {}

    void domain(Variable& variable) {
        if (scanner_.take_word("permutation перестановка")) {
            if (!variable.count)
                scanner_.refuse(text("a permutation is a list", "перестановка — это список"),
                                "p[n]: permutation");
            variable.domain = Range{constant(1), *variable.count};
            variable.distinct = true;
        } else if (at_pattern()) {
            variable.domain = pattern();
        } else if (at_words()) {
            variable.domain = words();
        } else {
            variable.domain = range();
        }
    }

    bool at_pattern() const {
        Scanner ahead = scanner_;
        ahead.take_quoted();
        return ahead.sees("[");
    }

    // Returns whether there was one.
    bool property(Variable& variable) {
        if (scanner_.take_word(words_for_distinct)) {
            variable.distinct = true;
        } else if (scanner_.take_word("increasing возрастают возрастающие")) {
            variable.order = Order::rising;
            variable.distinct = true;
        } else if (scanner_.take_word("decreasing убывают убывающие")) {
            variable.order = Order::falling;
            variable.distinct = true;
        } else if (scanner_.take_word("sorted nondecreasing ascending отсортированы неубывающие")) {
            variable.order = scanner_.take_word("descending") ? Order::falling : Order::rising;
        } else if (scanner_.take_word("nonincreasing descending невозрастающие")) {
            variable.order = Order::falling;
        } else if (scanner_.take_word("exactly ровно")) {
            variable.letters_met_once.push_back(only_letter());
        } else {
            return false;
        }
        return true;
    }

    // With at least so many decimals.
    Range settled(Range range, int decimals) const {
        range.decimals = decimals;
        for (const Expression* bound : {&range.low, &range.high}) {
            bound->for_each(Expression::Kind::variable, [&](std::size_t index) {
                const Range* other = scope_.format.variables[index].range();
                if (other != nullptr) range.decimals = std::max(range.decimals, other->decimals);
            });
        }
        expect_in_64_bits(range);
        const std::optional<Number> low = fixed_value(range.low);
        const std::optional<Number> high = fixed_value(range.high);
        if (low && high && *low > *high)
            scanner_.refuse(text("the lower bound comes first", "сначала пишется нижняя граница"),
                            "n: 1..100");
        if (low && high) range.fixed = Values(scope_.format).bounds(range);
        return range;
    }

    void mark_sizes(const Expression& count) const {
        count.for_each(Expression::Kind::variable, [this](std::size_t index) {
            scope_.format.variables[index].is_size = true;
        });
    }

private:
    std::string only_letter() {
        if (!scanner_.take_word("one один одна") && !scanner_.take("1"))
            scanner_.expected(text("the word one", "слово «одна»"),
                              "n lines: [.#S]{m}, exactly one S");
        std::string letter = scanner_.take_quoted().value_or("");
        if (letter.empty() && !scanner_.at_end()) return std::string(scanner_.take_letter());
        if (letters_of(letter).size() == 1) return letter;
        scanner_.expected(text("one letter", "один символ"),
                          "n lines: [.#S]{m}, exactly one \"#\"");
    }

    Range range() {
        ExpressionParser numbers(scanner_, scope_);
        const bool is_real = scanner_.take_word("real float вещественное");
        scanner_.take_word("from от");
        Range parsed{numbers.single_number(), {}};
        if (Scanner ahead = scanner_; ahead.touches(',') && ahead.take(",") && ahead.at_digit())
            scanner_.refuse(
                text("a fraction is written with a point", "дробную часть отделяет точка"),
                "x: 0.5..9.5");
        if (!scanner_.take("...") && !scanner_.take_word("to до"))
            scanner_.expect("..", "n: 1..100");
        parsed.high = numbers.single_number();
        constexpr int usual_decimals = 6;
        return settled(std::move(parsed),
                       std::max(numbers.decimals(), is_real ? usual_decimals : 0));
    }

    std::optional<Number> fixed_value(const Expression& bound) const {
        bool varies = last_variable_of(bound).has_value();
        bound.for_each(Expression::Kind::total, [&varies](std::size_t) { varies = true; });
        return varies ? std::nullopt : std::optional(Values(scope_.format).of(bound));
    }

    void expect_in_64_bits(const Range& range) const {
        constexpr int most_decimals = 18;
        for (const Expression* bound : {&range.low, &range.high}) {
            const Number size = std::abs(fixed_value(*bound).value_or(0));
            if (range.decimals <= most_decimals && size * power_of_ten(range.decimals) <= 0x1p63L)
                continue;
            scanner_.refuse(text("a number may have 18 digits; write a longer one as a pattern",
                                 "в числе может быть 18 цифр; более длинное задайте шаблоном"),
                            "x: [1-9][0-9]{0,99}");
        }
    }

    static std::string take_plain_word(Scanner& scanner) {
        if (auto quoted = scanner.take_quoted()) return *quoted;
        const std::string_view rest = scanner.rest();
        return std::string(scanner.take_bytes(rest.find_first_of(" |,;")));
    }

    bool at_words() const {
        Scanner ahead = scanner_;
        if (ahead.take_quoted()) return true;
        return !take_plain_word(ahead).empty() && ahead.sees("|");
    }

    Words words() {
        Words all;
        do {
            all.push_back(take_plain_word(scanner_));
            if (all.back().empty() || all.back().find(' ') != std::string::npos)
                scanner_.expected(text("a word without spaces", "слово без пробелов"),
                                  "op: add | remove");
        } while (scanner_.take("|"));
        return all;
    }

    Pattern pattern() {
        Pattern parts;
        for (scanner_.rest(); scanner_.touches('[') || scanner_.touches('"');) {
            if (const auto quoted = scanner_.take_quoted()) {
                for (const std::string_view letter : letters_of(*quoted))
                    parts.push_back(
                        {.allowed = {std::string(letter)}, .source = std::string(letter)});
            } else {
                parts.push_back(letters());
                count(parts.back());
            }
        }
        return parts;
    }

    Letters letters() {
        const std::string_view start = scanner_.rest();
        scanner_.take("[");
        if (scanner_.touches('^')) refuse_letters();
        Letters part;
        while (!scanner_.touches(']')) {
            const std::string first = next_letter();
            Scanner ahead = scanner_;
            // Between signs, as in [+-*], it stands for itself.
            const bool is_span =
                ahead.take_letter() == "-" && !ahead.touches(']') &&
                (std::ispunct(static_cast<unsigned char>(first[0])) == 0 || ahead.touches('~'));
            if (is_span) scanner_ = ahead;
            add_span(part.allowed, first, is_span ? next_letter() : first);
        }
        scanner_.take("]");
        if (part.allowed.empty()) refuse_letters();
        part.as_written = part.allowed;
        std::ranges::sort(part.allowed);
        part.allowed.erase(std::unique(part.allowed.begin(), part.allowed.end()),
                           part.allowed.end());
        part.source = scanner_.since(start);
        return part;
    }

    std::string next_letter() {
        std::string_view letter = scanner_.take_letter();
        if (letter == "\\") letter = scanner_.take_letter();
        if (letter.empty()) refuse_letters();
        return std::string(letter);
    }

    // Spans are of ASCII, or of two-byte letters such as Russian ones.
    void add_span(std::vector<std::string>& allowed, std::string letter, const std::string& last) {
        if (letter != last && (letter.size() != last.size() || letter.size() > 2 || letter > last))
            refuse_letters();
        for (allowed.push_back(letter); letter < last; allowed.push_back(letter)) {
            const bool carries = letter.size() == 2 && letter[1] == '\xBF';
            letter.back() = carries ? '\x80' : static_cast<char>(letter.back() + 1);
            if (carries) ++letter[0];
        }
    }

    [[noreturn]] void refuse_letters() const {
        scanner_.refuse(text("list the allowed characters in square brackets",
                             "перечислите допустимые символы в квадратных скобках"),
                        "s: [a-z0-9_]{1,100}");
    }

    void count(Letters& part) {
        const std::string example = "s: [a-z]{1,100}";
        if (scanner_.touches('+') || scanner_.touches('*'))
            scanner_.expected(text("a length in braces", "длина в фигурных скобках"), example);
        if (scanner_.touches('?') && scanner_.take("?")) part.fewest = constant(0);
        if (!scanner_.touches('{') || !scanner_.take("{")) return;
        ExpressionParser numbers(scanner_, scope_);
        part.fewest = numbers.single_number();
        part.most =
            scanner_.take(",") || scanner_.take("..") ? numbers.single_number() : part.fewest;
        scanner_.expect("}", example);
        mark_sizes(part.fewest);
        mark_sizes(part.most);
    }

    Scanner& scanner_;
    Scope& scope_;
};

}  // namespace kit::format
