// The values of a format's variables, as far as an input has been read or drawn.
#pragma once

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

#include "model.hpp"

namespace kit::format {

// The nearest that fits; 0 for what is not a number.
inline long long whole(Number number) {
    constexpr auto most = static_cast<Number>(std::numeric_limits<long long>::max());
    return std::isnan(number) ? 0 : static_cast<long long>(std::clamp(number, -most - 1, most));
}

inline long long power_of_ten(int exponent) {
    long long power = 1;
    while (exponent-- > 0) power *= 10;
    return power;
}

// A number with `decimals` digits after the point, given without the point.
inline std::string spelt(long long units, int decimals) {
    std::string digits = std::to_string(units);
    if (decimals == 0) return digits;
    const std::size_t sign = units < 0 ? 1 : 0;
    while (digits.size() - sign <= static_cast<std::size_t>(decimals)) digits.insert(sign, 1, '0');
    return digits.insert(digits.size() - decimals, 1, '.');
}

class Values {
public:
    explicit Values(const Format& format)
        : variables(format.variables.size()), totals(format.totals.size()), format_(format) {
        start_round(0);
    }

    void start_round(int depth) {
        constexpr Number endless = std::numeric_limits<Number>::infinity();
        for (std::size_t i = 0; i < totals.size(); ++i) {
            const Total& total = format_.totals[i];
            if (total.depth < depth) continue;
            totals[i] = total.fold == Kind::plus    ? 0
                        : total.fold == Kind::least ? endless
                                                    : -endless;
        }
    }

    // Once the variable's value is final.
    void add_to_totals(std::size_t variable) {
        for (std::size_t i = 0; i < totals.size(); ++i) {
            if (format_.totals[i].variable == variable) add_to_total(i);
        }
    }

    void add_to_total(std::size_t index, Number times = 1) {
        const Total& total = format_.totals[index];
        totals[index] = applied(total.fold, totals[index],
                                of(total.term) * (total.fold == Kind::plus ? times : 1));
    }

    Number of(const Expression& expression) const {
        const std::vector<Expression>& operands = expression.operands;
        if (expression.kind == Kind::number) return expression.number;
        if (expression.kind == Kind::variable) return variables[expression.index];
        if (expression.kind == Kind::total) return totals[expression.index];
        if (expression.kind == Kind::negative) return -of(operands[0]);
        if (expression.kind == Kind::absolute) return std::abs(of(operands[0]));
        return applied(expression.kind, of(operands[0]), of(operands[1]));
    }

    long long count(const Expression& expression) const {
        return whole(std::floor(of(expression)));
    }

    Bounds bounds(const Range& range) const {
        if (range.fixed) return *range.fixed;
        // A decimal fraction is not exact in binary.
        const Number slack = range.decimals == 0 ? 0 : 1e-3L;
        const Number scale = power_of_ten(range.decimals);
        return {whole(std::ceil(of(range.low) * scale - slack)),
                whole(std::floor(of(range.high) * scale + slack))};
    }

    // The first that does not hold, if any.
    const Condition* broken(const std::vector<Condition>& conditions) const {
        for (const Condition& condition : conditions) {
            if (of(condition.test) == 0) return &condition;
        }
        return nullptr;
    }

    std::vector<Number> variables;
    std::vector<Number> totals;

private:
    using Kind = Expression::Kind;

    // Fractions that differ only by rounding are equal.
    static int compared(Number left, Number right) {
        const Number gap = left - right;
        if (std::abs(gap) < std::min(0.5L, 1e-17L * std::abs(left))) return 0;
        return gap < 0 ? -1 : gap == 0 ? 0 : 1;
    }

    static bool holds(Kind kind, Number left, Number right) {
        switch (kind) {
            case Kind::less:
                return compared(left, right) < 0;
            case Kind::at_most:
                return compared(left, right) <= 0;
            case Kind::greater:
                return compared(left, right) > 0;
            case Kind::at_least:
                return compared(left, right) >= 0;
            case Kind::equal:
                return compared(left, right) == 0;
            case Kind::unequal:
                return compared(left, right) != 0;
            case Kind::both:
                return left != 0 && right != 0;
            default:
                return left != 0 || right != 0;
        }
    }

    // The library takes a microsecond, and a condition may be asked millions of times.
    static Number raised(Number base, Number exponent) {
        constexpr int most_by_hand = 64;
        const int times =
            exponent >= 0 && exponent <= most_by_hand ? static_cast<int>(exponent) : 0;
        if (times != exponent) return std::pow(base, exponent);
        Number power = 1;
        for (int i = 0; i < times; ++i) power *= base;
        return power;
    }

    static Number applied(Kind kind, Number left, Number right) {
        switch (kind) {
            case Kind::plus:
                return left + right;
            case Kind::minus:
                return left - right;
            case Kind::times:
                return left * right;
            case Kind::over:
                return left / right;
            case Kind::quotient:
                return std::floor(left / right);
            case Kind::remainder:  // with the divisor's sign, as in Python
                return std::fmod(std::fmod(left, right) + right, right);
            case Kind::power:
                return raised(left, right);
            case Kind::least:
                return std::min(left, right);
            case Kind::greatest:
                return std::max(left, right);
            case Kind::gcd:
                return std::gcd(whole(std::abs(left)), whole(std::abs(right)));
            default:
                return holds(kind, left, right) ? 1 : 0;
        }
    }

    const Format& format_;
};

}  // namespace kit::format
