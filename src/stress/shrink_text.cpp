#include <algorithm>

#include "kit/format/values.hpp"
#include "stress/edits.hpp"
#include "stress/guess.hpp"
#include "stress/shrink.hpp"

namespace olymp::stress {
namespace {

// A mistake that shows on a round number seldom shows on those between, where a binary search
// looks.
std::vector<long long> rounder_than(long long number) {
    std::vector<long long> smaller;
    if (number <= 0 || number % 10 != 0) return smaller;
    for (long long power = 10; power <= number / 2; power *= 10) {
        smaller.push_back(power);
        if (power > number / 20) break;
    }
    smaller.insert(smaller.end(), {number / 10, number / 5, number / 2});
    return smaller;
}

class TextShrinker {
public:
    TextShrinker(Descent& descent, std::uint64_t seed) : descent_(descent), random_(seed) {}

    void run() && {
        descent_.renew_patience();
        choose_outline();
        drop_all();
        // Before values are lowered, there are more of them to recombine.
        while (descent_.is_worth_a_gamble() && recombine()) drop_all();
        descent_.renew_patience();
        for (std::string before; before != input() && descent_.is_worth_going_on();) {
            lower_columns();
            lower_equal_values();
            lower_each();
            before = input();
            drop_all();
        }
    }

private:
    using Edit = std::function<void(Node&, std::size_t)>;

    const std::string& input() const { return descent_.best().specimen.input; }

    Descent::Candidate candidates_by(const Edit& edit) const {
        return [this, edit](std::size_t i) {
            Node edited = outline_;
            edit(edited, i);
            return Specimen(std::move(edited));
        };
    }

    bool adopted(bool has_improved) {
        if (has_improved) outline_ = *descent_.best().specimen.outline;
        return has_improved;
    }

    bool try_edits(std::size_t count, const Edit& edit) {
        return adopted(descent_.try_first_of(count, candidates_by(edit)));
    }

    // The first guess by which anything can be dropped.
    void choose_outline() {
        if (const auto& known = descent_.best().specimen.outline) {
            outline_ = *known;
            return;
        }
        std::vector<Guess> guesses =
            guess_outlines({input()}, descent_.is_worth_a_gamble() ? 4 : 2);
        for (Guess& guess : guesses) {
            outline_ = guess.at(0);
            const std::size_t valid = descent_.valid_candidates();
            const std::size_t axes = std::min<std::size_t>(axes_of(outline_).size(), 3);
            try_edits(2 * axes, [](Node& edited, std::size_t i) { drop(edited, i / 2, 1, i % 2); });
            if (descent_.valid_candidates() > valid) return;
        }
        outline_ = guesses[0].at(0);
    }

    // Each stretch of `count` items, from the last, is dropped in two ways: as it is, and
    // renumbered.
    static void drop(Node& edited, std::size_t axis_number, long long count, std::size_t way) {
        const Axis axis = axes_of(edited)[axis_number];
        if (axis.size < count) return;
        drop_items(axis, std::max(0LL, axis.size - count * static_cast<long long>(way / 2 + 1)),
                   count);
        if (way % 2 == 1) renumber(axis, count);
    }

    void drop_all() {
        for (std::string before; before != input();) {
            before = input();
            for (std::size_t axis = 0;
                 descent_.is_worth_going_on() && axis < axes_of(outline_).size(); ++axis)
                drop_along(axis);
        }
    }

    void drop_along(std::size_t axis) {
        const auto size = [&] { return axes_of(outline_)[axis].size; };
        for (long long count = (size() + 1) / 2; count > 0 && descent_.is_worth_going_on();) {
            const bool has_dropped =
                try_edits(2 * ((size() + count - 1) / count),
                          [&](Node& edited, std::size_t way) { drop(edited, axis, count, way); });
            count = std::min(has_dropped ? count : count / 2, (size() + 1) / 2);
        }
    }

    // A smaller input may fail only with other values.
    bool recombine() {
        constexpr std::size_t attempts = 600;
        const Limits limits = find_limits({outline_}, [](const std::string&) { return false; });
        std::set<Role> roles;
        for (const auto& [role, limit] : limits.by_role) roles.insert(role);
        const std::uint64_t first_seed = random_.up_to(1LL << 62);
        const auto recombined = [&](Node& edited, std::size_t i) {
            kit::Random random(first_seed + i);
            const std::vector<Axis> axes = innermost_first(axes_of(edited));
            for (const Axis& axis : axes) {
                if (axis.size > 1 && random.up_to(std::ssize(axes)) < 2)
                    drop_items(axis, random.up_to(axis.size - 1), 1);
            }
            Editor editor(edited, limits, first_seed + i, 0);
            if (random.chance(30)) editor.redraw(roles);
            for (long long nudges = random.up_to(3); nudges > 0; --nudges) editor.nudge();
            editor.fit();
        };
        return adopted(descent_.gamble(attempts, candidates_by(recombined)));
    }

    static Column all_values(Node& outline) {
        Column values;
        walk(outline, [&values](Node& node) {
            if (node.is_value()) values.push_back(&node);
        });
        return values;
    }

    // To their ranks, which keeps their order, or all to one value.
    void lower_columns() {
        std::vector<Role> roles;
        for (const auto& [role, column] : values_by_role(outline_)) {
            if (column.size() > 1) roles.push_back(role);
        }
        for (const Role role : roles) {
            try_edits(3, [role](Node& edited, std::size_t way) {
                const Column column = values_by_role(edited)[role];
                std::set<long long> distinct;
                for (const Node* node : column) distinct.insert(node->value);
                const std::vector<long long> ranked(distinct.begin(), distinct.end());
                const long long first = column[0]->kind == Node::Kind::letter ? ranked[0]
                                        : way == 0                            ? 0
                                                                              : 1;
                for (Node* node : column)
                    node->value = first + (way < 2 ? 0
                                                   : std::ranges::lower_bound(ranked, node->value) -
                                                         ranked.begin());
            });
        }
    }

    // Many mistakes need two values to be equal.
    void lower_equal_values() {
        std::map<std::pair<Node::Kind, long long>, std::vector<std::size_t>> places;
        const Column values = all_values(outline_);
        for (std::size_t i = 0; i < values.size(); ++i)
            places[{values[i]->kind, values[i]->value}].push_back(i);
        for (const auto& [value, equal] : places) {
            if (equal.size() > 1 && descent_.is_worth_going_on()) lower(equal);
        }
    }

    void lower_each() {
        for (std::size_t i = 0; descent_.is_worth_going_on() && i < all_values(outline_).size();
             ++i)
            lower({i});
    }

    void lower(const std::vector<std::size_t>& places) {
        const auto current = [&] { return all_values(outline_)[places[0]]; };
        const auto try_values = [&](const std::vector<long long>& values, long long factor) {
            return try_edits(values.size(), [&](Node& edited, std::size_t i) {
                const Column all = all_values(edited);
                for (const std::size_t place : places) all[place]->value = values[i] * factor;
            });
        };
        if (current()->kind == Node::Kind::letter) {
            try_values(simpler_letters(*current()), 1);
            return;
        }
        if (current()->value < 0 && current()->value > LLONG_MIN)
            try_values({current()->value}, -1);
        while (try_values(rounder_than(current()->value), 1)) {
        }
        // A fraction becomes a small whole number, or stays.
        const long long unit =
            (current()->value < 0 ? -1 : 1) * kit::format::power_of_ten(current()->decimals);
        descent_.lower(
            [&] { return current()->value == LLONG_MIN ? 0 : current()->value / unit; },
            [&](const std::vector<long long>& values) { return try_values(values, unit); });
    }

    std::vector<long long> simpler_letters(const Node& letter) {
        std::set<long long> simpler;
        const Column column = values_by_role(outline_)[letter.role];
        for (const Node* other : column) simpler.insert(other->value);
        for (const auto& [first, last] : {std::pair{'a', 'z'}, {'A', 'Z'}, {'0', '9'}}) {
            if (first <= letter.value && letter.value <= last) simpler.insert({first, first + 1});
        }
        std::vector<long long> letters(simpler.begin(), simpler.lower_bound(letter.value));
        letters.resize(std::min<std::size_t>(letters.size(), 3));
        return letters;
    }

    Descent& descent_;
    kit::Random random_;
    Node outline_;
};

}  // namespace

void shrink_text(Descent& descent, std::uint64_t seed, std::size_t most_values) {
    constexpr std::size_t longest_number = 20;
    const auto [tokens, bytes, magnitude] = descent.best().specimen.complexity;
    if ((bytes > tokens * longest_number ? bytes : tokens) <= most_values)
        TextShrinker(descent, seed).run();
}

}  // namespace olymp::stress
