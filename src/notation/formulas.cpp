#include "notation/formulas.hpp"

#include <fmt/format.h>

#include <map>

#include "base/text.hpp"
#include "notation/steering.hpp"

namespace olymp::notation {
namespace {

struct Operator {
    std::string_view sign;
    int strength;
};

const Operator* operator_of(Expression::Kind kind) {
    using enum Expression::Kind;
    static const std::map<Expression::Kind, Operator> operators{
        {either, {"", 0}},        {both, {",\\ ", 1}},          {less, {" < ", 2}},
        {at_most, {" \\le ", 2}}, {greater, {" > ", 2}},        {at_least, {" \\ge ", 2}},
        {equal, {" = ", 2}},      {unequal, {" \\ne ", 2}},     {plus, {" + ", 3}},
        {minus, {" - ", 3}},      {negative, {"-", 3}},         {times, {" \\cdot ", 4}},
        {over, {" / ", 4}},       {remainder, {" \\bmod ", 4}}, {power, {"^", 5}}};
    const auto found = operators.find(kind);
    return found == operators.end() ? nullptr : &found->second;
}

std::string numeral(Number number) {
    if (number != std::floor(number)) return fmt::format("{:.15g}", static_cast<double>(number));
    std::string digits = fmt::format("{:.0f}", number);
    const std::size_t zeros = digits.size() - 1 - digits.find_last_not_of('0');
    if (digits.size() > 5 && zeros == digits.size() - 1)
        return (digits[0] == '1' ? "" : digits.substr(0, 1) + " \\cdot ") +
               fmt::format("10^{{{}}}", zeros);
    const bool is_long = digits.size() > 4;
    for (std::size_t at = digits.size(); is_long && at > 3;) digits.insert(at -= 3, "\\,");
    return digits;
}

struct Typesetter {
    const Format& format;
    const std::string& either;

    std::string operator()(const Expression& expression, int weakest = 0) const {
        const Operator* sign = operator_of(expression.kind);
        if (sign == nullptr) return call(expression);
        const std::string formula = operation(expression, *sign);
        return sign->strength < weakest ? "(" + formula + ")" : formula;
    }

    std::string operation(const Expression& expression, const Operator& sign) const {
        using Kind = Expression::Kind;
        const std::vector<Expression>& operands = expression.operands;
        if (expression.kind == Kind::negative) return "-" + (*this)(operands[0], sign.strength + 1);
        if (expression.kind == Kind::power)
            return fmt::format("{}^{{{}}}", (*this)(operands[0], sign.strength + 1),
                               (*this)(operands[1]));
        const std::string left = (*this)(operands[0], sign.strength);
        const std::string right = (*this)(operands[1], sign.strength + 1);
        if (expression.kind == Kind::either)
            return fmt::format("{} \\text{{ {} }} {}", left, either, right);
        // A chain such as 1 <= x <= n names its middle once.
        const bool joins_two = expression.kind == Kind::both && operands[1].kind < Kind::both;
        const std::string middle = joins_two ? (*this)(operands[1].operands[0]) : "";
        if (joins_two && left.ends_with(" " + middle)) return left + right.substr(middle.size());
        return left + std::string(sign.sign) + right;
    }

    std::string call(const Expression& expression) const {
        using enum Expression::Kind;
        const auto name_of = [](Expression::Kind kind) {
            return kind == plus       ? "\\sum"
                   : kind == least    ? "\\min"
                   : kind == greatest ? "\\max"
                                      : "\\gcd";
        };
        const std::vector<Expression>& operands = expression.operands;
        switch (expression.kind) {
            case number:
                return numeral(expression.number);
            case variable: {
                const Variable& named = format.variables[expression.index];
                return named.range() != nullptr ? symbol_of(named) : "|" + symbol_of(named) + "|";
            }
            case total:
                return fmt::format(
                    "{} {}", name_of(format.totals[expression.index].fold),
                    (*this)(format.totals[expression.index].term, operator_of(times)->strength));
            case absolute:
                return "|" + (*this)(operands[0]) + "|";
            case quotient:
                return "\\lfloor " + (*this)(Expression{over, operands}) + " \\rfloor";
            default:
                return fmt::format("{}({}, {})", name_of(expression.kind), (*this)(operands[0]),
                                   (*this)(operands[1]));
        }
    }
};

}  // namespace

std::string symbol_of(const Variable& variable, const std::string& index) {
    std::string name = variable.name;
    std::string below;
    if (const std::size_t digits = name.find_last_not_of("0123456789") + 1; digits < name.size()) {
        below = name.substr(digits);
        name.resize(digits);
    }
    if (variable.count) below += (below.empty() ? "" : ",") + index;
    if (name.size() > 1 || name == "_") name = "\\text{" + replaced(name, "_", "\\_") + "}";
    return below.empty() ? name : fmt::format("{}_{{{}}}", name, below);
}

std::string formula_of(const Format& format, const Expression& expression,
                       const std::string& either) {
    return Typesetter{format, either}(expression);
}

}  // namespace olymp::notation
