#include "stress/edits.hpp"

#include <cctype>
#include <cmath>

namespace olymp::stress {
namespace {

constexpr long long most_nodes = 250'000;

template <typename Items>
auto& any_of(Items& items, kit::Random& random) {
    return *std::next(items.begin(), random.up_to(std::ssize(items) - 1));
}

long long count_nodes(const Node& node) {
    long long count = 0;
    walk(node, [&count](const Node&) { ++count; });
    return count;
}

int class_of(long long letter) {
    if (letter > 0x7F) return 0;
    return std::isdigit(static_cast<int>(letter)) != 0   ? 1
           : std::islower(static_cast<int>(letter)) != 0 ? 2
           : std::isupper(static_cast<int>(letter)) != 0 ? 3
                                                         : 4;
}

}  // namespace

void Editor::nudge() {
    const std::map<Role, Column> columns = values_by_role(outline_);
    const std::vector<Axis> axes = axes_of(outline_);
    if (!axes.empty() && (columns.empty() || random_.chance(30))) {
        const Axis& axis = any_of(axes, random_);
        return resize(axis, axis.size + (axis.size > 1 && random_.chance(50) ? -1 : 1));
    }
    std::vector<Node*> lists;
    walk(outline_, [&lists](Node& node) {
        if (node.is_list() && node.parts.size() > 1) lists.push_back(&node);
    });
    if (!lists.empty() && random_.chance(25)) {
        std::vector<Node>& items = any_of(lists, random_)->parts;
        Node& one = any_of(items, random_);
        Node& other = any_of(items, random_);
        if (random_.chance(40)) one = Node(other);
        return std::swap(one, other);
    }
    if (columns.empty()) return;
    const Column& column = any_of(columns, random_).second;
    nudge_value(*any_of(column, random_), column);
}

void Editor::nudge_value(Node& node, const Column& column) {
    const Limit& limit = limits_.by_role.at(node.role);
    const long long way = random_.up_to(9);
    if (way < 2) {
        node.value = any_of(column, random_)->value;
    } else if (limit.is_letter) {
        node.value = any_of(limit.letters, random_);
    } else if (way < 3) {
        const std::map<Role, Column> columns = values_by_role(outline_);
        const Node& other = *any_of(any_of(columns, random_).second, random_);
        if (other.kind == Node::Kind::number) node.value = other.value;
    } else if (way < 4) {
        node.value = random_.chance(50) ? limit.range.low : limit.range.high;
    } else if (std::abs(node.value) < LLONG_MAX / 2) {
        const long long step = 1 + random_.up_to(way < 8 ? 1 : std::abs(node.value) + 5);
        node.value += random_.chance(50) ? step : -step;
    }
    if (!limit.is_letter && limit.below.role == no_role)
        node.value = std::clamp(node.value, limit.range.low, limit.range.high);
}

void Editor::resize(const Axis& axis, long long size) {
    if (size < axis.size) {
        drop_items(axis, random_.up_to(size), axis.size - size);
        if (random_.chance(50)) renumber(axis, axis.size - size);
    } else {
        add_items(axis, random_.up_to(axis.size), size - axis.size);
    }
}

long long Editor::room_along(const Axis& axis, long long spare_nodes) const {
    const auto is_counted = [&axis](const Node& list) {
        return list.is_list() && list.count.role == axis.role;
    };
    bool is_square = false;
    walk(*axis.scope, [&](const Node& node) {
        if (is_square || !is_counted(node) || node.parts.empty()) return;
        walk(node.parts[0], [&](const Node& inner) { is_square = is_square || is_counted(inner); });
    });
    const double growth =
        std::max(1.0, static_cast<double>(spare_nodes) / count_nodes(*axis.scope));
    return static_cast<long long>((is_square ? std::sqrt(growth) : growth) *
                                  std::max(1LL, axis.size));
}

void Editor::resize(int percent) {
    constexpr long long usual_longest = 100'000;
    long long nodes = count_nodes(outline_);
    for (const Axis& axis : innermost_first(axes_of(outline_))) {
        if (!random_.chance(percent)) continue;
        const auto known = limits_.longest.find(axis.key());
        const long long longest = known == limits_.longest.end()
                                      ? usual_longest
                                      : known->second * (random_.chance(10) ? 2 : 1);
        // However long they may be, lists are short at a small scale.
        long long size = random_.chance(2) ? 0 : 1 + random_.scaled_up_to(usual_longest) % longest;
        if (scale_ == kit::Random::full_scale && random_.chance(40)) size = longest;
        const long long before = count_nodes(*axis.scope);
        resize(axis, std::min(size, room_along(axis, most_nodes - nodes)));
        nodes += count_nodes(*axis.scope) - before;
    }
}

void Editor::stretch(Role key, long long size) {
    const std::vector<Axis> axes = axes_of(outline_);
    const auto axis = std::ranges::find(axes, key, &Axis::key);
    if (axis != axes.end()) resize(*axis, std::min(size, room_along(*axis, most_nodes)));
}

// In a text such as 12:30, only a digit can take a digit's place.
long long Editor::letter_like(long long letter, const Limit& limit, long long place) const {
    std::vector<long long> alike;
    std::ranges::copy_if(limit.letters, std::back_inserter(alike),
                         [letter](long long other) { return class_of(other) == class_of(letter); });
    return class_of(letter) == 4 || alike.empty() ? letter : alike[place % alike.size()];
}

Editor::Manner Editor::manner_for(const Limit& limit, const std::map<Role, long long>& numbers) {
    const long long lot = random_.up_to(9);
    if (lot < (limit.is_letter ? 3 : 2)) return {Manner::as_in_samples};
    if (limit.is_letter) return {lot < 6 ? Manner::of_its_class : Manner::spread};
    // Vertices and places are best spread over all that there are, and weights often matter only
    // beside some earlier number.
    if (limit.below.role != no_role) return {lot < 7 ? Manner::evenly : Manner::spread};
    if (lot >= 4) return {Manner::spread};
    return {Manner::evenly, numbers.empty() ? LLONG_MAX : any_of(numbers, random_).second};
}

long long Editor::value_for(const Node& node, const Manner& manner,
                            const std::map<Role, long long>& numbers, kit::Chooser& chooser) {
    const Limit& limit = limits_.by_role.at(node.role);
    if (manner.way == Manner::as_in_samples) return any_of(limit.seen, random_);
    const kit::Spread spread =
        manner.way == Manner::evenly ? kit::Spread::uniform : chooser.spread_of(node.role);
    if (limit.is_letter) {
        const long long place = chooser.number(0, std::ssize(limit.letters) - 1, node.role, spread);
        return manner.way == Manner::of_its_class ? letter_like(node.value, limit, place)
                                                  : limit.letters[place];
    }
    const auto [low, high] = limits_.range_of(node.role, numbers);
    return chooser.number(low, std::clamp(manner.most, std::min(low + 2, high), high), node.role,
                          spread);
}

void Editor::redraw(const std::set<Role>& roles) {
    kit::Chooser chooser(1 + random_.up_to(1LL << 62), scale_, {});
    std::map<Role, Manner> manners;
    std::map<Role, long long> numbers;
    walk(outline_, [&](Node& node) {
        if (node.is_value() && roles.contains(node.role)) {
            if (!manners.contains(node.role))
                manners[node.role] = manner_for(limits_.by_role.at(node.role), numbers);
            node.value = value_for(node, manners[node.role], numbers, chooser);
        }
        if (node.kind == Node::Kind::number) numbers[node.role] = node.value;
    });
}

void Editor::fit() {
    std::map<Role, long long> numbers;
    walk(outline_, [&](Node& node) {
        if (node.kind != Node::Kind::number) return;
        if (node.is_value() && limits_.by_role.at(node.role).below.role != no_role) {
            const auto [low, high] = limits_.range_of(node.role, numbers);
            if (node.value < low || node.value > high) node.value = low + random_.up_to(high - low);
        }
        numbers[node.role] = node.value;
    });
}

}  // namespace olymp::stress
