#include "notation/steering.hpp"

#include <set>

namespace olymp::notation {
namespace {

using Kind = Expression::Kind;

// The furthest number from `good` towards `bad` whose slack is not negative, if it only falls on
// the way.
template <typename Slack>
long long last_good(long long good, long long bad, Slack slack) {
    // Most conditions are linear, and so are solved by the first guess.
    const Number share = slack(good) / (slack(good) - slack(bad));
    const long long guess = whole(good + share * (static_cast<Number>(bad) - good));
    for (int round = 0; std::midpoint(good, bad) != good; ++round) {
        const long long near = guess + (round == 0 ? 0 : round == 1 ? 1 : -1);
        const bool is_between = std::min(good, bad) < near && near < std::max(good, bad);
        if (round < 3 && !is_between) continue;
        const long long middle = round < 3 ? near : std::midpoint(good, bad);
        (slack(middle) >= 0 ? good : bad) = middle;
    }
    return good;
}

}  // namespace

Steering::Steering(const Format& format)
    : format_(format), aims_(format.variables.size()), guess_(format) {
    for (const Variable& variable : format.variables) {
        for (const Condition& condition : variable.conditions) add_condition(condition.test);
        const Range* range = variable.range();
        if (range != nullptr && !variable.count && variable.depth == 0)
            add_aim(range->low, range->high);
        if (variable.count) add_implied_by(variable, *variable.count);
    }
    add_implied(format.steps);
}

void Steering::add_condition(const Expression& test) {
    const Expression& left = test.operands[0];
    const Expression& right = test.operands[1];
    if (test.kind == Kind::both) {
        add_condition(left);
        add_condition(right);
    }
    if (test.kind == Kind::less || test.kind == Kind::at_most || test.kind == Kind::equal)
        add_aim(left, right, test.kind == Kind::less);
    if (test.kind == Kind::greater || test.kind == Kind::at_least || test.kind == Kind::equal)
        add_aim(right, left, test.kind == Kind::greater);
}

void Steering::add_aim(const Expression& smaller, const Expression& greater, bool is_strict) {
    Aim aim{combined(Kind::minus, greater, smaller), is_strict};
    bool is_smooth = true;
    for (const Kind jumpy : {Kind::remainder, Kind::gcd})
        aim.slack.for_each(jumpy, [&is_smooth](std::size_t) { is_smooth = false; });
    if (!is_smooth) return;
    std::set<std::size_t> mentioned;
    const auto mention = [&mentioned](std::size_t variable) { mentioned.insert(variable); };
    aim.slack.for_each(Kind::variable, mention);
    aim.slack.for_each(Kind::total, [&](std::size_t total) {
        format_.totals[total].term.for_each(Kind::variable, mention);
    });
    aim.variables.assign(mentioned.begin(), mentioned.end());
    for (const std::size_t variable : mentioned) aims_[variable].push_back(aim);
}

void Steering::add_implied(const std::vector<Step>& steps) {
    for (const Step& step : steps) {
        add_implied(step.body);
        if (step.kind == Step::Kind::check) add_condition(step.condition.test);
        if (step.kind != Step::Kind::repeat) continue;
        if (step.ensemble.is_graph()) add_implied_by_graph(step);
        for (const Step& check : steps) {
            if (check.kind == Step::Kind::check) add_implied_by_sum(step, check.condition.test);
        }
        for (const std::size_t column : step.body[0].variables) {
            if (format_.variables[column].is_column)
                add_implied_by(format_.variables[column], step.count);
        }
    }
}

void Steering::add_implied_by_graph(const Step& repeat) {
    const Range& from = *format_.variables[repeat.body[0].variables[0]].range();
    const Range& to = *format_.variables[repeat.body[0].variables[1]].range();
    const Expression tree_edges = combined(Kind::minus, to.high, from.low);
    const Expression vertices = combined(Kind::plus, tree_edges, constant(1));
    if (repeat.ensemble.connected) add_aim(tree_edges, repeat.count);
    if (repeat.ensemble.tree) add_aim(repeat.count, tree_edges);
    if (repeat.ensemble.simple)
        add_aim(combined(Kind::times, repeat.count, constant(repeat.ensemble.directed ? 1 : 2)),
                combined(Kind::times, vertices, tree_edges));
}

// Under a bound on the sum of their sizes, there can be only so many cases.
void Steering::add_implied_by_sum(const Step& repeat, const Expression& test) {
    if (test.kind != Kind::at_most || test.operands[0].kind != Kind::total) return;
    const Total& total = format_.totals[test.operands[0].index];
    const Range* size = format_.variables[total.variable].range();
    const bool is_its_own = std::ranges::any_of(repeat.body, [&total](const Step& line) {
        return std::ranges::count(line.variables, total.variable) > 0;
    });
    if (is_its_own && size != nullptr && total.fold == Kind::plus &&
        total.term.kind == Kind::variable)
        add_aim(combined(Kind::times, repeat.count, size->low), test.operands[1]);
}

// Distinct numbers need a range as wide as they are many.
void Steering::add_implied_by(const Variable& variable, const Expression& count) {
    const Range* range = variable.range();
    if (!variable.distinct || range == nullptr || range->decimals > 0) return;
    add_aim(combined(Kind::plus, range->low, count),
            combined(Kind::plus, range->high, constant(1)));
}

void Steering::move_to_end(std::size_t variable, bool high) {
    Number& value = guess_.variables[variable];
    if (const Range* range = format_.variables[variable].range()) {
        value = guess_.of(high ? range->high : range->low);
    } else if (const Pattern* pattern = format_.variables[variable].pattern()) {
        value = 0;
        for (const Letters& part : *pattern) value += guess_.of(high ? part.most : part.fewest);
    }
}

// With each number that is yet to be drawn at the end of its range that suits best.
Number Steering::best_slack(const Aim& aim, std::size_t variable, Number value,
                            const Values& values, const std::vector<Number>& to_come) {
    constexpr std::size_t most_corners = 16;
    const auto later = std::ranges::upper_bound(aim.variables, variable);
    const std::size_t corners =
        std::min(most_corners, std::size_t{2} << (aim.variables.end() - later));
    Number best = -std::numeric_limits<Number>::infinity();
    for (std::size_t corner = 0; corner < corners; ++corner) {
        const auto move_later = [&](std::size_t ends) {
            for (auto next = later; next != aim.variables.end(); ++next, ends /= 2)
                move_to_end(*next, ends % 2 == 1);
        };
        guess_.variables = values.variables;
        guess_.totals = values.totals;
        guess_.variables[variable] = value;
        move_later(corner / 2);
        aim.slack.for_each(Kind::total, [&](std::size_t index) {
            const Total& total = format_.totals[index];
            if (total.variable < variable) return;
            if (total.depth > format_.variables[variable].depth) guess_.start_round(total.depth);
            guess_.add_to_total(index);
            const Number others = to_come[std::min<std::size_t>(total.depth, to_come.size() - 1)];
            if (others == 0) return;
            const std::vector<Number> drawn = guess_.variables;
            total.term.for_each(Kind::variable, [&](std::size_t each) {
                if (format_.variables[each].depth > total.depth || each == total.variable)
                    move_to_end(each, corner % 2 == 1);
            });
            guess_.add_to_total(index, others);
            guess_.variables = drawn;
        });
        best = std::max(best, guess_.of(aim.slack));
    }
    constexpr Number hair = 1e-12L;
    return aim.is_strict ? best - hair : best + hair;
}

Bounds Steering::narrowed(std::size_t variable, Bounds bounds, const Values& values,
                          const std::vector<Number>& to_come) {
    const Range* range = format_.variables[variable].range();
    for (const Aim& aim : aims_[variable]) {
        const Number unit = power_of_ten(range == nullptr ? 0 : range->decimals);
        const auto slack = [&](long long units) {
            return best_slack(aim, variable, units / unit, values, to_come);
        };
        const auto [low, high] = bounds;
        const bool low_fits = slack(low) >= 0;
        const bool high_fits = slack(high) >= 0;
        const long long anchor = low_fits ? low : high_fits ? high : std::clamp(0LL, low, high);
        if (!low_fits && !high_fits && slack(anchor) < 0) continue;
        if (!low_fits) bounds.low = last_good(anchor, low, slack);
        if (!high_fits) bounds.high = last_good(anchor, high, slack);
    }
    return bounds;
}

}  // namespace olymp::notation
