// An input format, as docs/input-format.md describes it. olymp validates and draws inputs by this
// one model, and an exported package's validator is built from these headers.
#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "../text.hpp"

namespace kit::format {

// Holds every 64-bit integer exactly.
using Number = long double;

// An input may have this many numbers, letters and lines in all.
constexpr long long most_values = 10'000'000;

// What is wrong with the format itself.
struct Mistake {
    int line = 0;
    Text reason;
};

struct Expression {
    // From `less` on they are conditions.
    enum class Kind {
        number,
        variable,  // a word counts as its length
        total,
        negative,
        absolute,
        plus,
        minus,
        times,
        over,
        quotient,
        remainder,
        power,
        least,
        greatest,
        gcd,
        less,
        at_most,
        greater,
        at_least,
        equal,
        unequal,
        both,
        either,
    };

    Kind kind = Kind::number;
    std::vector<Expression> operands{};
    Number number = 0;
    std::size_t index = 0;  // of its variable or its total

    bool is_condition() const { return kind >= Kind::less; }

    template <typename Visit>
    void for_each(Kind wanted, Visit visit) const {
        if (kind == wanted) visit(index);
        for (const Expression& operand : operands) operand.for_each(wanted, visit);
    }
};

inline Expression constant(Number number) {
    return {.number = number};
}

inline Expression combined(Expression::Kind kind, Expression left, Expression right) {
    return {kind, {std::move(left), std::move(right)}};
}

struct Condition {
    Expression test;
    std::string source;
    int line = 0;
};

// The sum, the least or the greatest of a term, over a list or over many lines.
struct Total {
    Expression::Kind fold = Expression::Kind::plus;
    Expression term;
    std::size_t variable = 0;  // each of its values adds a term
    int depth = 0;             // it starts afresh with each round of the block at this depth
};

// A range, in units of its last decimal.
struct Bounds {
    long long low = 0;
    long long high = 0;
};

struct Range {
    Expression low;
    Expression high;
    int decimals = 0;
    std::optional<Bounds> fixed{};  // if it depends on nothing
};

struct Letters {
    std::vector<std::string> allowed;  // sorted; each is one UTF-8 character
    Expression fewest = constant(1);
    Expression most = constant(1);
    std::vector<std::string> as_written = allowed;  // the first is the simplest
    std::string source{};                           // without the count
};

using Pattern = std::vector<Letters>;
using Words = std::vector<std::string>;

enum class Order { any, rising, falling };

struct Variable {
    std::string name;  // may be empty
    std::variant<Range, Pattern, Words> domain{};
    std::optional<Expression> count{};    // if it is a list
    std::optional<std::size_t> place{};   // the variable i, if its range uses that
    std::vector<Condition> conditions{};  // those that can be told once it has its value
    int line = 0;                         // 0 for i, which no line declares
    int depth = 0;                        // of its block

    // These speak of its list, or of its column if it is a single value in repeated lines.
    std::vector<std::string> letters_met_once{};
    Order order = Order::any;
    bool distinct = false;

    bool is_column = false;
    bool is_size = false;  // a count or a length depends on it

    const Range* range() const { return std::get_if<Range>(&domain); }
    const Pattern* pattern() const { return std::get_if<Pattern>(&domain); }
};

// What repeated lines must be together. A graph's edges are the first two numbers of each.
struct Ensemble {
    bool distinct = false;
    bool simple = false;
    bool connected = false;
    bool tree = false;
    bool directed = false;

    bool is_graph() const { return simple || connected; }
};

struct Step {
    enum class Kind { line, repeat, choice, check };

    Kind kind = Kind::line;
    int line = 0;
    std::vector<std::size_t> variables{};  // of a line
    Expression count{};                    // of a repeat
    Ensemble ensemble{};                   // of a repeat
    std::vector<Step> body{};              // of a repeat, or a choice's alternatives
    Condition condition{};                 // of a check
    std::optional<std::size_t> place{};    // of a repeat: the variable i, if its lines use that
};

struct Format {
    std::vector<Variable> variables;
    std::vector<Total> totals;
    std::vector<Step> steps;
};

// The first character of UTF-8 text that is not empty.
inline std::string_view first_letter(std::string_view text) {
    std::size_t size = 1;
    while (size < text.size() && (text[size] & 0xC0) == 0x80) ++size;
    return text.substr(0, size);
}

inline std::vector<std::string_view> letters_of(std::string_view text) {
    std::vector<std::string_view> letters;
    for (; !text.empty(); text.remove_prefix(letters.back().size()))
        letters.push_back(first_letter(text));
    return letters;
}

}  // namespace kit::format
