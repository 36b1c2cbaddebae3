// Parses the clauses that commas part on a line of a format: names, properties and conditions.
#pragma once

#include "domains.hpp"

namespace kit::format {

class ClauseParser {
public:
    // `lines` is the ensemble of the repeated lines that this is one of, if it is.
    ClauseParser(Scanner& scanner, Scope& scope, Ensemble* lines)
        : scanner_(scanner), scope_(scope), variables_(scope.format.variables), lines_(lines) {}

    // The line of input, if anything was declared, and then the checks that follow it.
    std::vector<Step> steps() && {
        do {
            clause();
        } while ((scanner_.take(",") || scanner_.take(";")) && !scanner_.at_end());
        if (!scanner_.at_end())
            scanner_.expected(text("a comma", "запятая"), "n: 1..100, a[n]: 1..10^9, sorted");
        for (const std::size_t index : declared_) expect_sound(variables_[index]);
        if (!declared_.empty())
            checks_.insert(checks_.begin(), {.line = scanner_.line(), .variables = declared_});
        return std::move(checks_);
    }

    // The same for a subtask's line, whose names are declared already.
    std::vector<Step> narrowing() && {
        narrows_ = true;
        return std::move(*this).steps();
    }

private:
    using Kind = Expression::Kind;

    void clause() {
        if (at_declaration()) return declaration();
        if (properties(true) || declaration_between_bounds() || shared_condition()) return;
        Variable unnamed;
        Scanner ahead = scanner_;
        ahead.take_bytes(ahead.rest().find_first_not_of("0123456789"));
        if (DomainParser(scanner_, scope_).at_pattern() || scanner_.sees("\"") ||
            scanner_.sees("'")) {
            DomainParser(scanner_, scope_).domain(unnamed);
        } else if (scanner_.at_digit() && ahead.at_clause_end()) {
            unnamed.domain = Words{ahead.since(scanner_.rest())};
            scanner_ = ahead;
        } else {
            return add_condition(ExpressionParser(scanner_, scope_).condition());
        }
        declare(std::move(unnamed));
        properties();
    }

    // Names that share a range come together: a, b: 1..100.
    bool at_declaration() const {
        Scanner ahead = scanner_;
        Variable any;
        do {
            Scanner word = ahead;
            if (DomainParser(word, scope_).property(any) || ahead.take_name().empty()) return false;
            if (ahead.take("[")) ahead.take_bytes(ahead.rest().find(']') + 1);
            if (ahead.sees("[")) {
                ahead.refuse(text("write a table line by line", "таблицу задавайте по строкам"),
                             "n lines: a[m]: 0..9");
            }
            ahead.take(",");
        } while (!ahead.sees(":"));
        return true;
    }

    std::vector<Variable> names() {
        std::vector<Variable> named;
        for (scanner_.rest(); scanner_.touches_name(); scanner_.rest()) {
            Variable& variable = named.emplace_back(Variable{scanner_.take_name()});
            if (scanner_.take("[")) {
                variable.count = ExpressionParser(scanner_, scope_).single_number();
                scanner_.expect("]", "a[n]: 1..100");
            }
            scanner_.take(",");
        }
        return named;
    }

    // As a statement has it: 1 <= a, b <= 100. Returns whether that was there, with new names.
    bool declaration_between_bounds() {
        Scanner ahead = scanner_;
        const std::size_t sign = ahead.rest().find("<=");
        if (sign == std::string::npos || ahead.rest().find_first_of(",:") < sign) return false;
        ahead.take_bytes(sign + 2);
        const std::string first = ahead.take_name();
        const auto known = scope_.find(first);
        if (first.empty() || first == "i" || ahead.sees("(") ||
            (known && (narrows_ || scope_.is_open(*known))) ||
            ahead.rest().find("<=") == std::string::npos)
            return false;
        ExpressionParser numbers(scanner_, scope_);
        Range range{numbers.single_number(), {}};
        scanner_.expect("<=", "1 <= n <= 100");
        std::vector<Variable> named = names();
        scanner_.expect("<=", "1 <= n <= 100");
        range.high = numbers.single_number();
        for (Variable& variable : named) {
            variable.domain = DomainParser(scanner_, scope_).settled(range, numbers.decimals());
            declare(std::move(variable));
        }
        properties();
        return true;
    }

    // Known names may share a condition: n, q <= 100. This takes one that a comma follows.
    bool shared_condition() {
        Scanner ahead = scanner_;
        const std::string name = ahead.take_name();
        if (!scope_.find(name) || !ahead.take(",")) return false;
        while (!ahead.take_name().empty()) ahead.take(",");
        const std::string whole = name + " " + std::string(ahead.rest());
        Scanner own(whole, scanner_.line());
        add_condition(ExpressionParser(own, scope_).condition());
        scanner_.take_name();
        return true;
    }

    void declaration() {
        std::vector<Variable> named = names();
        scanner_.take(":");
        const Scanner domain = scanner_;
        for (Variable& variable : named) {
            scanner_ = domain;
            if (narrows_) {
                narrow(variable.name);
                continue;
            }
            auto* const outer_place =
                std::exchange(scope_.place, variable.count ? &variable.place : scope_.place);
            DomainParser(scanner_, scope_).domain(variable);
            scope_.place = outer_place;
            if (variable.place) std::erase(scope_.open, *variable.place);
            declare(std::move(variable));
            properties();
        }
    }

    void declare(Variable variable) {
        if (narrows_) scanner_.refuse(text("a name is needed", "нужно имя"), "s: [ab]{1,10}");
        if (const auto known = scope_.find(variable.name);
            known && scope_.is_open(*known) && variables_[*known].line != 0) {
            scanner_.refuse(text("{0} is taken by line {1}; choose another name",
                                 "имя {0} уже занято в строке {1}; выберите другое", variable.name,
                                 variables_[*known].line),
                            "a: 1..100, b: 1..100");
        }
        if (variable.count) DomainParser(scanner_, scope_).mark_sizes(*variable.count);
        variable.line = scanner_.line();
        variable.depth = scope_.depth;
        variable.is_column = lines_ != nullptr && !variable.count;
        latest_ = variables_.size();
        declared_.push_back(*latest_);
        scope_.open.push_back(*latest_);
        variables_.push_back(std::move(variable));
    }

    // A range is kept to besides the format's own, and any other domain in place of it.
    void narrow(const std::string& name) {
        latest_ = scope_.find(name);
        if (!latest_) {
            scanner_.refuse(text("the format has no {0}", "в формате нет имени {0}", name),
                            "n: 1..100");
        }
        const std::size_t index = *latest_;
        Scope earlier{scope_.format, std::vector<std::size_t>(index), scope_.depth};
        std::iota(earlier.open.begin(), earlier.open.end(), 0);
        if (!properties()) {
            Variable narrower = variables_[index];
            const std::string_view start = scanner_.rest();
            DomainParser(scanner_, earlier).domain(narrower);
            variables_[index].distinct = narrower.distinct;
            if (const Range* range = narrower.range()) {
                const Expression self{.kind = Kind::variable, .index = index};
                add_condition({combined(Kind::both, combined(Kind::at_most, range->low, self),
                                        combined(Kind::at_most, self, range->high)),
                               name + ": " + scanner_.since(start), scanner_.line()});
            } else {
                variables_[index].domain = narrower.domain;
            }
            properties();
        }
        expect_sound(variables_[index]);
    }

    // Returns whether there were any.
    bool properties(bool after_comma = false) {
        const std::string_view start = scanner_.rest();
        while (property_of_lines(after_comma) ||
               (latest_ && DomainParser(scanner_, scope_).property(variables_[*latest_]))) {
        }
        return scanner_.rest() != start;
    }

    bool property_of_lines(bool after_comma) {
        Ensemble wanted;
        Scanner ahead = scanner_;
        if (ahead.take_word("tree дерево")) {
            wanted = {.simple = true, .connected = true, .tree = true};
        } else if (ahead.take_word("connected связный")) {
            wanted.connected = true;
        } else if (ahead.take_word("directed ориентированный")) {
            wanted.directed = true;
        } else if (ahead.take_word("simple graph простой граф")) {
            wanted.simple = true;
        } else if (after_comma && declared_.size() > 1 && variables_[*latest_].is_column &&
                   ahead.take_word(words_for_distinct)) {
            wanted.distinct = true;
        } else {
            return false;
        }
        if (lines_ == nullptr) {
            scanner_.refuse(text("a graph is given by repeated lines of edges",
                                 "граф задаётся повторяющимися строками с рёбрами"),
                            "n-1 lines: u: 1..n, v: 1..n, tree");
        }
        *lines_ = {lines_->distinct || wanted.distinct, lines_->simple || wanted.simple,
                   lines_->connected || wanted.connected, lines_->tree || wanted.tree,
                   lines_->directed || wanted.directed};
        scanner_ = ahead;
        return true;
    }

    void expect_sound(const Variable& variable) const {
        const bool is_ordered = variable.order != Order::any;
        if ((is_ordered || variable.distinct) && !variable.count && !variable.is_column) {
            scanner_.refuse(text("only a list or a column can be sorted or distinct",
                                 "упорядоченными или различными бывают только списки и столбцы"),
                            "a[n]: 1..100 distinct");
        }
        if (is_ordered && variable.range() == nullptr)
            scanner_.refuse(text("only numbers can be sorted", "упорядочить можно только числа"),
                            "a[n]: 1..100 sorted");
        for (const std::string& letter : variable.letters_met_once) {
            const Pattern* pattern = variable.pattern();
            if (pattern == nullptr || pattern->size() != 1 ||
                !std::ranges::binary_search(pattern->front().allowed, letter) ||
                pattern->front().allowed.size() <= variable.letters_met_once.size()) {
                scanner_.refuse(
                    text("{0} must be one of several characters in square brackets",
                         "символ {0} должен стоять в квадратных скобках среди других", letter),
                    "n lines: [.#S]{m}, exactly one S");
            }
        }
    }

    // It is told as soon as it can be: with each value of its last name, or after its totals.
    void add_condition(Condition condition) {
        bool has_total = false;
        condition.test.for_each(Kind::total, [&has_total](std::size_t) { has_total = true; });
        const auto last = last_variable_of(condition.test);
        condition.test.for_each(Kind::variable, [&](std::size_t index) {
            const Variable& variable = variables_[index];
            const bool is_single =
                scope_.has_one_value(index) ||
                (!has_total && !variable.count && variable.depth <= variables_[*last].depth &&
                 !scope_.is_open(*last));
            if (is_single || (!has_total && index == last)) return;
            scanner_.refuse(text("{0} has many values here; say which is meant",
                                 "у {0} здесь много значений; укажите, какое нужно", variable.name),
                            "max(" + variable.name + ") <= k");
        });
        if (last && !has_total) return variables_[*last].conditions.push_back(std::move(condition));
        checks_.push_back(
            {.kind = Step::Kind::check, .line = scanner_.line(), .condition = condition});
    }

    Scanner& scanner_;
    Scope& scope_;
    std::vector<Variable>& variables_;
    Ensemble* lines_;
    bool narrows_ = false;
    std::optional<std::size_t> latest_;
    std::vector<std::size_t> declared_;
    std::vector<Step> checks_;
};

}  // namespace kit::format
