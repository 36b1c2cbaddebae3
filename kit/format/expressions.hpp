// Parses a format's bounds, counts and conditions.
#pragma once

#include <cstdlib>

#include "scanner.hpp"

namespace kit::format {

// The variables declared so far, and those of them whose blocks are still open.
struct Scope {
    Format& format;
    std::vector<std::size_t> open{};
    int depth = 0;
    // Of the innermost list or block. It becomes a variable if somebody asks for i.
    std::optional<std::size_t>* place = nullptr;

    // The latest of that name.
    std::optional<std::size_t> find(const std::string& name) const {
        for (std::size_t i = format.variables.size(); i-- > 0;) {
            if (!name.empty() && format.variables[i].name == name) return i;
        }
        return std::nullopt;
    }
    std::optional<std::size_t> find_or_make_place(const std::string& name) {
        const std::optional<std::size_t> known = find(name);
        if (name != "i" || place == nullptr ||
            (known && is_open(*known) && format.variables[*known].line != 0))
            return known;
        if (!*place) {
            *place = format.variables.size();
            open.push_back(**place);
            format.variables.push_back(
                {.name = name, .domain = Range{constant(1), constant(1)}, .depth = depth});
        }
        return *place;
    }
    bool is_open(std::size_t variable) const { return std::ranges::count(open, variable) > 0; }
    bool has_one_value(std::size_t variable) const {
        return is_open(variable) && !format.variables[variable].count;
    }
};

inline std::optional<std::size_t> last_variable_of(const Expression& expression) {
    std::optional<std::size_t> last;
    expression.for_each(Expression::Kind::variable,
                        [&last](std::size_t index) { last = std::max(last.value_or(0), index); });
    return last;
}

class ExpressionParser {
public:
    ExpressionParser(Scanner& scanner, Scope& scope) : scanner_(scanner), scope_(scope) {}

    // A bound or a count.
    Expression single_number() {
        Expression parsed = arithmetic(sum());
        parsed.for_each(Kind::variable, [this](std::size_t variable) {
            if (scope_.has_one_value(variable)) return;
            const std::string& name = scope_.format.variables[variable].name;
            scanner_.refuse(text("{0} has many values here; say which is meant",
                                 "у {0} здесь много значений; укажите, какое нужно", name),
                            "k: 1..max(" + name + ")");
        });
        return parsed;
    }

    Condition condition() {
        const std::string_view start = scanner_.rest();
        Expression test = logical(alternatives());
        return {std::move(test), scanner_.since(start), scanner_.line()};
    }

    // The most digits after the point in any number so far.
    int decimals() const { return decimals_; }

private:
    using Kind = Expression::Kind;

    Expression arithmetic(Expression parsed) const {
        if (!parsed.is_condition()) return parsed;
        scanner_.refuse(text("a condition stands where a number is needed",
                             "условие стоит там, где нужно число"),
                        "n: 1..100, k: 1..n, k < n");
    }

    Expression logical(Expression parsed) {
        if (parsed.is_condition()) return parsed;
        scanner_.expected(
            text("a colon and a range, or a comparison", "двоеточие с диапазоном или сравнение"),
            "u: 1..n, v: 1..n, u != v");
    }

    Expression alternatives() {
        Expression left = conjunction();
        while (scanner_.take_word("or или") || scanner_.take("||"))
            left = combined(Kind::either, logical(left), logical(conjunction()));
        return left;
    }

    Expression conjunction() {
        Expression left = comparisons();
        while (scanner_.take_word("and и") || scanner_.take("&&"))
            left = combined(Kind::both, logical(left), logical(comparisons()));
        return left;
    }

    std::optional<Kind> take_sign(std::initializer_list<std::pair<std::string_view, Kind>> signs) {
        for (const auto& [sign, kind] : signs) {
            if (scanner_.take(sign)) return kind;
        }
        return std::nullopt;
    }

    // They may be chained: 1 <= l < r <= n.
    Expression comparisons() {
        Expression left = sum();
        std::optional<Expression> chain;
        while (const auto kind = take_sign({{"<=", Kind::at_most},
                                            {">=", Kind::at_least},
                                            {"!=", Kind::unequal},
                                            {"<>", Kind::unequal},
                                            {"==", Kind::equal},
                                            {"=", Kind::equal},
                                            {"<", Kind::less},
                                            {">", Kind::greater}})) {
            Expression right = arithmetic(sum());
            Expression link = combined(*kind, arithmetic(std::move(left)), right);
            chain =
                chain ? combined(Kind::both, std::move(*chain), std::move(link)) : std::move(link);
            left = std::move(right);
        }
        return chain ? *chain : left;
    }

    Expression operation(Kind kind, Expression left, Expression right) const {
        return combined(kind, arithmetic(std::move(left)), arithmetic(std::move(right)));
    }

    Expression sum() {
        Expression left = product();
        while (const auto kind = take_sign({{"+", Kind::plus}, {"-", Kind::minus}}))
            left = operation(*kind, std::move(left), product());
        return left;
    }

    Expression product() {
        Expression left = signed_power();
        while (const auto kind = take_sign({{"*", Kind::times},
                                            {"//", Kind::quotient},
                                            {"/", Kind::over},
                                            {"%", Kind::remainder}}))
            left = operation(*kind, std::move(left), signed_power());
        return left;
    }

    Expression signed_power() {
        constexpr int deepest = 30;
        if (++nesting_ > deepest)
            scanner_.refuse(text("too many brackets", "слишком много скобок"), "m: 0..n*(n-1)/2");
        Expression parsed = scanner_.take("-")
                                ? Expression{Kind::negative, {arithmetic(signed_power())}}
                                : operand();
        if (scanner_.take("^") || scanner_.take("**"))
            parsed = operation(Kind::power, std::move(parsed), signed_power());
        --nesting_;
        return parsed;
    }

    Expression operand() {
        if (scanner_.take("(")) {
            Expression inner = alternatives();
            scanner_.expect(")", "m: 0..n*(n-1)/2");
            return inner;
        }
        if (scanner_.at_digit()) {
            const Expression factor = number();
            return scanner_.touches_name() ? operation(Kind::times, factor, signed_power())
                                           : factor;
        }
        const std::string name = scanner_.take_name();
        if (name.empty())
            scanner_.expected(text("a number or a name", "число или имя"), "n: 1..10^5");
        return scanner_.take("(") ? call(name) : variable(name);
    }

    // Thousands may be set apart: 100 000, 100_000 or 100'000.
    Expression number() {
        const std::string_view rest = scanner_.rest();
        std::string digits;
        std::size_t at = 0;
        const auto is_digit_at = [rest](std::size_t place) {
            return place < rest.size() && Scanner::is_digit(rest[place]);
        };
        const auto take_after = [&](std::string_view signs) {
            if (!is_digit_at(at + 1) || signs.find(rest[at]) == std::string::npos) return 0;
            digits += rest[at++];
            int count = 0;
            for (; is_digit_at(at); ++count) digits += rest[at++];
            return count;
        };
        const auto starts_group = [&] {
            return is_digit_at(at + 1) && is_digit_at(at + 2) && is_digit_at(at + 3) &&
                   std::string_view(" _'").find(rest[at]) != std::string::npos;
        };
        for (; is_digit_at(at) || starts_group(); ++at)
            digits += is_digit_at(at) ? rest.substr(at, 1) : "";
        const int fraction = take_after(".");
        if (take_after("eE") == 0) decimals_ = std::max(decimals_, fraction);
        scanner_.take_bytes(at);
        return constant(std::strtold(digits.c_str(), nullptr));
    }

    Expression variable(const std::string& name) {
        const auto index = scope_.find_or_make_place(name);
        if (!index) refuse_unknown(name);
        if (scope_.format.variables[*index].count) scanner_.take("[i]");
        return {.kind = Kind::variable, .index = *index};
    }

    [[noreturn]] void refuse_unknown(const std::string& name) const {
        std::string known;
        for (const Variable& variable : scope_.format.variables)
            known += (known.empty() || variable.name.empty() ? "" : ", ") + variable.name;
        scanner_.refuse(
            text("{0} is unknown. A name gets its range or its characters first{1}",
                 "слово {0} неизвестно. Сначала имени задают диапазон или набор символов{1}", name,
                 known.empty()
                     ? Text()
                     : text("; so far there are {0}, and the case and the alphabet of a letter "
                            "matter",
                            "; пока заданы {0}, причём важны регистр и алфавит букв", known)),
            "n: 1..100, k: 1..n, s: [a-z]{1,n}, n % 2 == 0");
    }

    Expression call(const std::string& name) {
        std::vector<Expression> arguments{arithmetic(sum())};
        while (scanner_.take(",")) arguments.push_back(arithmetic(sum()));
        scanner_.expect(")", "k: 1..min(n, 100)");
        const bool has_one = arguments.size() == 1;
        if (has_one && name == "len") return arguments[0];
        if (has_one && name == "abs") return {Kind::absolute, arguments};
        if (has_one && name == "sum") return total(Kind::plus, arguments[0]);
        if (name != "min" && name != "max" && (name != "gcd" || has_one)) {
            scanner_.refuse(text("the functions are abs(x), len(s), sum(a), min(a), max(a), "
                                 "min(x, y), max(x, y) and gcd(x, y)",
                                 "есть только функции abs(x), len(s), sum(a), min(a), max(a), "
                                 "min(x, y), max(x, y) и gcd(x, y)"),
                            "sum(n) <= 2*10^5");
        }
        const Kind kind = name == "min" ? Kind::least : name == "max" ? Kind::greatest : Kind::gcd;
        if (has_one) return total(kind, arguments[0]);
        Expression folded = arguments[0];
        for (std::size_t i = 1; i < arguments.size(); ++i)
            folded = combined(kind, std::move(folded), arguments[i]);
        return folded;
    }

    Expression total(Kind fold, const Expression& term) {
        const auto last = last_variable_of(term);
        if (!last)
            scanner_.refuse(text("a list is needed here", "здесь нужен список"), "sum(a) <= 10^6");
        // Within its own block a single value is still being added up, so all rounds are meant.
        const int depth = scope_.has_one_value(*last)
                              ? std::max(0, scope_.format.variables[*last].depth - 1)
                              : std::min(scope_.depth, scope_.format.variables[*last].depth);
        scope_.format.totals.push_back({fold, term, *last, depth});
        return {.kind = Kind::total, .index = scope_.format.totals.size() - 1};
    }

    Scanner& scanner_;
    Scope& scope_;
    int nesting_ = 0;
    int decimals_ = 0;
};

}  // namespace kit::format
