#include "notation/drawing.hpp"

#include <deque>
#include <unordered_set>

#include "kit/format/reading.hpp"
#include "notation/series.hpp"
#include "notation/steering.hpp"

namespace olymp::notation {
namespace {

using kit::Spread;

struct TooLarge {};

Symmetry symmetry_of(const Draft& draft) {
    constexpr long long one_in = 12;
    const long long lot = kit::Random(draft.seed).up_to(one_in - 1);
    return lot <= static_cast<long long>(Symmetry::periodic) ? static_cast<Symmetry>(lot)
                                                             : Symmetry::none;
}

// The earlier of `count` items that the next is to repeat, if any.
std::optional<long long> echo_of(const std::vector<long long>& items, long long count,
                                 Symmetry symmetry) {
    const long long next = std::ssize(items);
    const long long period = 2 + count % 2;
    if (symmetry == Symmetry::periodic)
        return next < period ? std::nullopt : std::optional(items[next - period]);
    const bool is_spoilt = symmetry == Symmetry::nearly_mirrored && next == count * 3 / 5;
    if (symmetry == Symmetry::none || 2 * next < count || is_spoilt) return std::nullopt;
    return items[count - 1 - next];
}

// Each method that returns a bool says whether it found values that keep to the format.
class Drawer {
public:
    Drawer(const Format& format, const Draft& draft, const Wishes& wishes)
        : format_(format),
          wishes_(wishes),
          chooser_(draft.seed, draft.scale, draft.choices),
          steering_(format),
          values_(format),
          lists_(format.variables.size()),
          symmetry_(wishes.symmetry.value_or(symmetry_of(draft))) {
        for (std::size_t i = 0; i < format.variables.size(); ++i)
            spreads_.push_back(wishes.values.value_or(chooser_.spread_of(site_of(i))));
    }

    Drawing run() && {
        try {
            if (!steps(format_.steps)) return {.line = line_};
            return {Drawn{chooser_.choices(), std::move(input_)}};
        } catch (const TooLarge&) {
            return {.line = line_, .is_too_large = true};
        }
    }

private:
    // A variable's list or column.
    struct List {
        long long left = 0;
        std::deque<long long> ready;     // numbers that had to be drawn together
        std::vector<long long> numbers;  // so far, if they are to be symmetric
        std::unordered_set<std::string> words;
        std::vector<std::size_t> letter_places;  // in the input, for those met once to replace
    };

    static constexpr int tries = 60;

    static long long site_of(std::size_t variable) { return static_cast<long long>(variable) + 1; }

    Tap sizes_of(std::size_t variable, long long site) {
        return {
            chooser_, site,
            wishes_.least_size == variable ? Spread::lowest : wishes_.sizes.value_or(Spread::size)};
    }

    Tap tap_of(std::size_t variable) {
        return format_.variables[variable].is_size && format_.variables[variable].range() != nullptr
                   ? sizes_of(variable, site_of(variable))
                   : Tap{chooser_, site_of(variable), spreads_[variable]};
    }

    // Failed attempts count too, so that no format can keep it busy for long.
    void spend(long long values = 1) {
        expect_room(values);
        spent_ += values;
    }
    void expect_room(long long values) const {
        if (values > wishes_.most_values - spent_) throw TooLarge();
    }

    // Takes back what a failed attempt wrote.
    template <typename Attempt>
    bool insist(int times, Attempt attempt) {
        const std::size_t start = input_.size();
        const std::vector<Number> totals = values_.totals;
        return chooser_.insist(times, [&] {
            input_.resize(start);
            values_.totals = totals;
            return attempt();
        });
    }

    bool steps(const std::vector<Step>& all) {
        return std::ranges::all_of(all, [this](const Step& step) {
            line_ = step.line;
            if (step.kind == Step::Kind::repeat) return repeat(step);
            if (step.kind == Step::Kind::check) return values_.of(step.condition.test) != 0;
            if (step.kind == Step::Kind::line) return line(step);
            const long long site = site_of(format_.variables.size()) + step.line;
            return line(
                step.body[chooser_.number(0, std::ssize(step.body) - 1, site, Spread::uniform)]);
        });
    }

    bool repeat(const Step& step) {
        const long long count = std::max(0LL, values_.count(step.count));
        expect_room(count);
        const std::vector<std::size_t> columns = columns_of(format_, step);
        if (!std::ranges::all_of(columns,
                                 [&](std::size_t column) { return start_list(column, count); }) ||
            (step.ensemble.is_graph() && !ready_edges(step, count)))
            return false;
        // Numbers that were drawn together cannot be drawn again line by line.
        const bool can_retry = std::ranges::all_of(columns, [this](std::size_t column) {
            return lists_[column].ready.empty() &&
                   format_.variables[column].letters_met_once.empty();
        });
        std::unordered_set<std::string> lines;
        const long long spent_before = spent_;
        bool done = true;
        for (rounds_left_.push_back(count); done && rounds_left_.back()-- > 0;) {
            const std::size_t start = input_.size();
            const std::size_t depth = rounds_left_.size();
            // Unless a total bounds them, the other rounds will be much like the first.
            if (rounds_left_.back() == count - 2 && format_.totals.empty())
                expect_room((spent_ - spent_before) / 2 * (count - 1));
            done = insist(can_retry ? tries : 0, [&] {
                values_.start_round(static_cast<int>(depth));
                if (step.place) values_.variables[*step.place] = count - rounds_left_.back();
                return steps(step.body) &&
                       (!step.ensemble.distinct || lines.insert(input_.substr(start)).second);
            });
        }
        rounds_left_.pop_back();
        return done && std::ranges::all_of(columns,
                                           [this](std::size_t column) { return end_list(column); });
    }

    bool ready_edges(const Step& repeat, long long count) {
        const std::size_t from = repeat.body[0].variables[0];
        const std::size_t to = repeat.body[0].variables[1];
        const auto edges = draw_edges(tap_of(from), vertices_of(format_, repeat.body[0], values_),
                                      count, repeat.ensemble);
        if (!edges) return false;
        for (Edge edge : *edges) {
            // The format may want the smaller end first, or the larger.
            if (!allows(from, edge.first) || !allows(to, edge.second))
                std::swap(edge.first, edge.second);
            lists_[from].ready.push_back(edge.first);
            lists_[to].ready.push_back(edge.second);
        }
        return true;
    }

    bool line(const Step& step) {
        spend();
        for (const std::size_t index : step.variables) {
            const Variable& variable = format_.variables[index];
            const long long count =
                variable.count ? std::max(0LL, values_.count(*variable.count)) : 1;
            expect_room(count);
            if (!variable.is_column && !start_list(index, count)) return false;
            for (long long i = 0; i < count; ++i) {
                if (variable.count) lists_[index].left = count - 1 - i;
                if (variable.place) values_.variables[*variable.place] = i + 1;
                if (!(variable.range() != nullptr ? number(index) : word(index))) return false;
                values_.add_to_totals(index);
                input_ += ' ';
            }
            if (!variable.is_column && !end_list(index)) return false;
        }
        while (input_.ends_with(' ')) input_.pop_back();
        input_ += '\n';
        return true;
    }

    Order order_of(std::size_t index) const {
        const Variable& variable = format_.variables[index];
        return variable.order == Order::any && variable.count && !variable.place &&
                       format_.totals.empty()
                   ? wishes_.order
                   : variable.order;
    }

    bool start_list(std::size_t index, long long count) {
        List& list = lists_[index];
        list.left = 0;
        list.ready.clear();
        list.numbers.clear();
        list.letter_places.clear();
        if (!list.words.empty()) list.words = {};
        const Variable& variable = format_.variables[index];
        const Order order = order_of(index);
        if (variable.range() == nullptr || count == 0 ||
            (order == Order::any && !variable.distinct))
            return true;
        const auto numbers =
            variable.distinct ? draw_distinct(tap_of(index), bounds_of(index), count,
                                              [&](long long units) { return allows(index, units); })
                              : any_numbers(index, count);
        if (!numbers) return false;
        list.ready.assign(numbers->begin(), numbers->end());
        if (order == Order::rising) std::ranges::sort(list.ready);
        if (order == Order::falling) std::ranges::sort(list.ready, std::greater());
        return true;
    }

    std::optional<std::vector<long long>> any_numbers(std::size_t index, long long count) {
        const std::vector<Number> totals = values_.totals;
        std::vector<long long> numbers;
        for (lists_[index].left = count; lists_[index].left-- > 0; values_.add_to_totals(index)) {
            if (!draw_number(index, numbers.emplace_back())) return std::nullopt;
        }
        values_.totals = totals;
        lists_[index].left = 0;
        return numbers;
    }

    bool end_list(std::size_t index) {
        std::vector<std::size_t>& places = lists_[index].letter_places;
        std::vector<std::pair<std::size_t, std::string>> replacements;
        for (const std::string& letter : format_.variables[index].letters_met_once) {
            if (places.empty()) return false;
            const auto place =
                places.begin() + chooser_.number(0, std::ssize(places) - 1, 0, Spread::uniform);
            replacements.emplace_back(*place, letter);
            places.erase(place);
        }
        std::ranges::sort(replacements, std::greater());
        for (const auto& [place, letter] : replacements)
            input_.replace(place, first_letter(std::string_view(input_).substr(place)).size(),
                           letter);
        return true;
    }

    Bounds steered(std::size_t index, Bounds bounds) {
        if (bounds.low > bounds.high) return bounds;
        to_come_.assign(rounds_left_.size() + 1, lists_[index].left);
        for (std::size_t depth = rounds_left_.size(); depth-- > 0;)
            to_come_[depth] = to_come_[depth + 1] + rounds_left_[depth];
        return steering_.narrowed(index, bounds, values_, to_come_);
    }

    Bounds bounds_of(std::size_t index) {
        return steered(index, values_.bounds(*format_.variables[index].range()));
    }

    // Gives the variable that value, too.
    bool allows(std::size_t index, long long units) {
        const Variable& variable = format_.variables[index];
        const auto [low, high] = values_.bounds(*variable.range());
        values_.variables[index] =
            static_cast<Number>(units) / power_of_ten(variable.range()->decimals);
        return low <= units && units <= high && values_.broken(variable.conditions) == nullptr;
    }

    bool draw_number(std::size_t index, long long& units) {
        const Bounds bounds = bounds_of(index);
        const Tap tap = tap_of(index);
        std::vector<long long>& earlier = lists_[index].numbers;
        const auto echo = echo_of(earlier, std::ssize(earlier) + 1 + lists_[index].left, symmetry_);
        const bool is_drawn = bounds.low <= bounds.high && chooser_.insist(tries, [&] {
            spend();
            return allows(index, units = tap.number(bounds.low, bounds.high, echo));
        });
        if (format_.variables[index].count && symmetry_ != Symmetry::none) earlier.push_back(units);
        return is_drawn;
    }

    bool number(std::size_t index) {
        std::deque<long long>& ready = lists_[index].ready;
        long long units = ready.empty() ? 0 : ready.front();
        if (ready.empty() ? !draw_number(index, units) : !allows(index, units)) return false;
        if (!ready.empty()) {
            spend();
            ready.pop_front();
        }
        input_ += spelt(units, format_.variables[index].range()->decimals);
        return true;
    }

    bool word(std::size_t index) {
        const Variable& variable = format_.variables[index];
        List& list = lists_[index];
        const std::size_t start = input_.size();
        const std::size_t places = list.letter_places.size();
        return insist(tries, [&] {
            spend();
            list.letter_places.resize(places);
            if (const Words* words = std::get_if<Words>(&variable.domain)) {
                input_ +=
                    (*words)[words->size() == 1 ? 0
                                                : tap_of(index).number(0, std::ssize(*words) - 1)];
            } else if (!std::ranges::all_of(*variable.pattern(), [&](const Letters& part) {
                           return letters(index, part);
                       })) {
                return false;
            }
            const std::string drawn = input_.substr(start);
            values_.variables[index] = character_count(drawn);
            return !drawn.starts_with(' ') && !drawn.ends_with(' ') &&
                   values_.broken(variable.conditions) == nullptr &&
                   (!variable.distinct || list.words.insert(drawn).second);
        });
    }

    bool letters(std::size_t index, const Letters& part) {
        const Variable& variable = format_.variables[index];
        Bounds length{std::max(0LL, values_.count(part.fewest)), values_.count(part.most)};
        if (variable.pattern()->size() == 1) length = steered(index, length);
        if (length.low > length.high) return false;
        const long long count =
            length.low == length.high
                ? length.low
                : sizes_of(index, -site_of(index)).number(length.low, length.high);
        spend(count);
        spell(index, part, count);
        return true;
    }

    void spell(std::size_t index, const Letters& part, long long count) {
        const std::vector<std::string>& met_once = format_.variables[index].letters_met_once;
        std::vector<std::string_view> alphabet;
        for (const std::string& letter : part.as_written) {
            if (std::ranges::count(met_once, letter) == 0) alphabet.emplace_back(letter);
        }
        // A space goes last, so that it can be left out: it may not start or end a text, nor follow
        // another.
        const long long solid =
            std::stable_partition(alphabet.begin(), alphabet.end(),
                                  [](std::string_view letter) { return letter != " "; }) -
            alphabet.begin();
        const Tap tap = tap_of(index);
        std::vector<long long> places;
        for (long long i = 0; i < count; ++i) {
            if (!met_once.empty()) lists_[index].letter_places.push_back(input_.size());
            const bool bars_space = i == 0 || i == count - 1 || input_.ends_with(' ');
            const long long last =
                std::max<long long>(1, bars_space ? solid : std::ssize(alphabet)) - 1;
            const long long place =
                last == 0 ? 0 : tap.number(0, last, echo_of(places, count, symmetry_));
            if (symmetry_ != Symmetry::none) places.push_back(place);
            input_ += alphabet[place];
        }
    }

    const Format& format_;
    const Wishes& wishes_;
    kit::Chooser chooser_;
    Steering steering_;
    Values values_;
    std::vector<Spread> spreads_;
    std::vector<List> lists_;
    Symmetry symmetry_;
    std::vector<long long> rounds_left_;  // of each open block, after the current one
    std::vector<Number> to_come_;
    std::string input_;
    long long spent_ = 0;
    int line_ = 0;
};

}  // namespace

Drawing draw_input(const Format& format, const Draft& draft, const Wishes& wishes) {
    return Drawer(format, draft, wishes).run();
}

}  // namespace olymp::notation
