#include "stress/habits.hpp"

#include <algorithm>
#include <numeric>
#include <set>

namespace olymp::stress {
namespace {

using Rule = Habit::Kind;

// The values of one list, or of the lines outside any, without those of rows within its lines.
void gather(Node& node, std::map<Role, Column>& columns) {
    for (Node& part : node.parts) {
        if (part.is_value()) columns[part.role].push_back(&part);
        if (part.kind != Node::Kind::row && part.kind != Node::Kind::rounds &&
            part.kind != Node::Kind::word)
            gather(part, columns);
    }
}

class Restorer {
public:
    Restorer(const Habit& habit, const Limits& limits, kit::Random& random)
        : habit_(habit), limits_(limits), random_(random) {}

    bool restore_all(Node& outline) {
        in_list(outline);
        walk(outline, [this](Node& node) {
            if (node.kind == Node::Kind::number) numbers_[node.role] = node.value;
            if (node.is_list()) in_list(node);
        });
        return changed_;
    }

    bool has_met_several() const { return has_met_several_; }

private:
    void in_list(Node& list) {
        if (habit_.kind == Rule::once || habit_.kind == Rule::framed) return in_letters(list);
        if (habit_.kind == Rule::distinct_lines) return distinct_lines(list);
        std::map<Role, Column> columns;
        gather(list, columns);
        const Column& column = columns[habit_.role];
        if (column.empty()) return;
        const bool is_pair = Rule::connected <= habit_.kind && habit_.kind <= Rule::ordered;
        const Column& second = columns[is_pair ? static_cast<Role>(habit_.other) : habit_.role];
        if (second.size() != column.size()) return;
        has_met_several_ = has_met_several_ || column.size() > 1 || habit_.kind == Rule::ordered ||
                           habit_.kind == Rule::unequal || habit_.kind == Rule::prime;
        range_ = limits_.range_of(second[0]->role, numbers_);
        if (habit_.kind == Rule::prime) primes(column);
        if (habit_.kind == Rule::parents) parents(column);
        if (habit_.kind == Rule::connected) connect(column, second);
        if (habit_.kind == Rule::distinct) distinct(column);
        if (habit_.kind == Rule::rising || habit_.kind == Rule::falling) sort(column);
        if (is_pair && habit_.kind != Rule::connected) pairs(column, second);
    }

    void set(Node& node, long long value) {
        changed_ = std::exchange(node.value, value) != value || changed_;
    }

    // Mends `node` by steps that grow, until it suits.
    template <typename Suits>
    void move_until(Node& node, Suits suits) {
        constexpr int tries = 80;
        for (int attempt = 0; attempt < tries && !suits(); ++attempt) {
            const long long reach = 1LL << std::min(attempt, 40);
            const long long from =
                std::clamp(node.value, range_.low, std::max(range_.low, range_.high));
            node.value = from - std::min(reach, from - range_.low);
            node.value += random_.up_to(std::clamp(range_.high - node.value, 0LL, 2 * reach));
            changed_ = true;
        }
    }

    void primes(const Column& column) {
        for (Node* node : column) set(*node, prime_near(node->value));
    }

    void parents(const Column& column) {
        for (long long i = 0; i < std::ssize(column); ++i) {
            const long long highest = i + habit_.other - 1;
            if (column[i]->value > highest)
                set(*column[i], highest - random_.up_to(std::clamp(highest - range_.low, 0LL, i)));
        }
    }

    void distinct(const Column& column) {
        std::set<long long> taken;
        // Where nearly all are needed, chance would seldom hit the last.
        const bool is_dense = range_.high - range_.low < 2 * std::ssize(column);
        std::vector<Node*> twins;
        for (Node* node : column) {
            if (!is_dense) move_until(*node, [&] { return !taken.contains(node->value); });
            if (!taken.insert(node->value).second) twins.push_back(node);
        }
        std::vector<long long> free;
        for (long long value = range_.low; is_dense && value <= range_.high; ++value) {
            if (!taken.contains(value)) free.push_back(value);
        }
        random_.shuffle(free);
        for (std::size_t i = 0; i < twins.size(); ++i)
            set(*twins[i], i < free.size() ? free[i] : twins[i]->value + 1);
    }

    void sort(const Column& column) {
        std::vector<long long> values;
        for (const Node* node : column) values.push_back(node->value);
        std::ranges::sort(values);
        if (habit_.kind == Rule::falling) std::ranges::reverse(values);
        for (std::size_t i = 0; i < column.size(); ++i) set(*column[i], values[i]);
    }

    void pairs(const Column& firsts, const Column& seconds) {
        const bool are_points = habit_.kind == Rule::distinct_pairs;
        std::set<std::pair<long long, long long>> taken;
        for (std::size_t i = 0; i < firsts.size(); ++i) {
            Node& first = *firsts[i];
            Node& second = *seconds[i];
            const auto pair = [&] {
                return are_points || first.value < second.value
                           ? std::pair(first.value, second.value)
                           : std::pair(second.value, first.value);
            };
            const auto suits = [&] {
                return (are_points || first.value != second.value) && !taken.contains(pair());
            };
            if (habit_.kind == Rule::ordered) {
                const auto [lower, higher] = pair();
                set(first, lower);
                set(second, higher);
                continue;
            }
            move_until(second, suits);
            move_until(first, suits);
            if (habit_.kind != Rule::unequal) taken.insert(pair());
        }
    }

    // Edges that close a cycle are moved to join the parts.
    void connect(const Column& firsts, const Column& seconds) {
        const long long low = std::min(range_.low, limits_.range_of(habit_.role, numbers_).low);
        const long long vertices = range_.high - low + 1;
        changed_ = changed_ || vertices > std::ssize(firsts) + 1;
        if (vertices > std::ssize(firsts) + 1 || vertices < 1) return;
        std::vector<long long> parent(vertices);
        std::iota(parent.begin(), parent.end(), 0);
        const auto root = [&](long long value) {
            long long vertex = std::clamp(value - low, 0LL, vertices - 1);
            while (parent[vertex] != vertex) vertex = parent[vertex] = parent[parent[vertex]];
            return vertex;
        };
        std::vector<std::size_t> spare;
        for (std::size_t i = 0; i < firsts.size(); ++i) {
            if (root(firsts[i]->value) == root(seconds[i]->value)) spare.push_back(i);
            parent[root(firsts[i]->value)] = root(seconds[i]->value);
        }
        for (long long vertex = low + 1; vertex < low + vertices && !spare.empty(); ++vertex) {
            if (root(vertex) == root(low)) continue;
            set(*firsts[spare.back()], low + random_.up_to(vertex - low - 1));
            set(*seconds[spare.back()], vertex);
            parent[root(vertex)] = root(low);
            spare.pop_back();
        }
    }

    void distinct_lines(Node& list) {
        std::set<std::string> lines;
        for (Node& line : list.parts) {
            if (list.kind != Node::Kind::rounds) return;
            const Column values = values_by_role(line)[habit_.role];
            if (values.empty()) continue;
            has_met_several_ = has_met_several_ || !lines.empty();
            range_ = limits_.range_of(habit_.role, numbers_);
            move_until(*values[random_.up_to(std::ssize(values) - 1)],
                       [&] { return !lines.contains(text_of(line)); });
            lines.insert(text_of(line));
        }
    }

    void in_letters(Node& list) {
        const auto is_its_word = [this](const Node& line) {
            return line.parts.size() == 1 && line.parts[0].kind == Node::Kind::word &&
                   line.parts[0].role == habit_.role;
        };
        if (list.kind != Node::Kind::rounds || list.parts.empty() ||
            !std::ranges::all_of(list.parts, is_its_word))
            return;
        has_met_several_ = true;
        Column inside;
        for (Node& line : list.parts) {
            std::vector<Node>& letters = line.parts[0].parts;
            for (Node& letter : letters) {
                const bool is_border = &line == &list.parts.front() ||
                                       &line == &list.parts.back() || &letter == &letters.front() ||
                                       &letter == &letters.back();
                if (habit_.kind == Rule::framed && is_border) set(letter, habit_.other);
                inside.push_back(&letter);
            }
        }
        if (habit_.kind == Rule::once && !inside.empty()) keep_once(inside);
    }

    void keep_once(Column letters) {
        const long long usual = limits_.usual_letter(habit_.role);
        random_.shuffle(letters);
        bool is_met = false;
        for (Node* letter : letters) {
            if (letter->value == habit_.other && std::exchange(is_met, true)) set(*letter, usual);
        }
        const auto place = std::ranges::find(letters, usual, &Node::value);
        if (!is_met) set(place != letters.end() ? **place : *letters[0], habit_.other);
    }

    const Habit& habit_;
    const Limits& limits_;
    kit::Random& random_;
    std::map<Role, long long> numbers_;
    Interval range_;
    bool changed_ = false;
    bool has_met_several_ = false;
};

std::vector<Habit> conceivable_habits(const Limits& limits) {
    std::vector<Habit> habits;
    for (const auto& [role, limit] : limits.by_role) {
        if (!limits.by_role.contains(role + 1)) habits.push_back({Rule::distinct_lines, role});
        for (const long long letter : limit.is_letter
                                          ? std::set(limit.seen.begin(), limit.seen.end())
                                          : std::set<long long>())
            habits.insert(habits.end(), {{Rule::once, role, letter}, {Rule::framed, role, letter}});
        if (limit.is_letter) continue;
        habits.insert(habits.end(), {{Rule::prime, role},
                                     {Rule::distinct, role},
                                     {Rule::rising, role},
                                     {Rule::falling, role}});
        if (limit.below.role != no_role)
            habits.insert(habits.end(), {{Rule::parents, role, limit.range.low},
                                         {Rule::parents, role, limit.range.low + 1}});
        for (const Role second : {role + 1, role + 2}) {
            const auto other = limits.by_role.find(second);
            if (other == limits.by_role.end() || other->second.is_letter) continue;
            habits.insert(habits.end(),
                          {{Rule::ordered, role, second}, {Rule::unequal, role, second}});
            if (second == role + 1) habits.push_back({Rule::distinct_pairs, role, second});
            if (second == role + 1 && other->second.below.role != no_role)
                habits.insert(habits.end(),
                              {{Rule::connected, role, second}, {Rule::simple, role, second}});
        }
    }
    return habits;
}

}  // namespace

std::vector<Habit> habits_of(const std::vector<Node>& samples, const Limits& limits) {
    std::vector<Habit> habits = conceivable_habits(limits);
    kit::Random random(1);
    std::erase_if(habits, [&](const Habit& habit) {
        Restorer restorer(habit, limits, random);
        return std::ranges::any_of(
                   samples, [&restorer](Node sample) { return restorer.restore_all(sample); }) ||
               !restorer.has_met_several();
    });
    std::sort(habits.begin(), habits.end(), [](const Habit& one, const Habit& other) {
        return std::tie(one.kind, one.role, one.other) <
               std::tie(other.kind, other.role, other.other);
    });
    return habits;
}

bool restore(const Habit& habit, Node& outline, const Limits& limits, kit::Random& random) {
    return Restorer(habit, limits, random).restore_all(outline);
}

}  // namespace olymp::stress
