#include "stress/outline.hpp"

#include <algorithm>
#include <set>

#include "kit/format/values.hpp"

namespace olymp::stress {
namespace {

void write_node(const Node& node, std::string& text) {
    if (node.kind == Node::Kind::letter) {
        for (long long bytes = node.value; bytes != 0; bytes >>= 8)
            text += static_cast<char>(bytes);
    } else if (node.kind == Node::Kind::number) {
        text += kit::format::spelt(node.value, node.decimals);
        if (node.decimals > 0 && node.drops_zeros) text.erase(text.find_last_not_of('0') + 1);
        if (text.back() == '.') text.pop_back();
    }
    for (const Node& part : node.parts) write_node(part, text);
    if (node.kind == Node::Kind::number || node.kind == Node::Kind::word) text += ' ';
    if (node.kind != Node::Kind::line) return;
    if (text.ends_with(' ')) text.pop_back();
    text += '\n';
}

void find_axes(Node& node, Node& scope, std::vector<Axis>& axes) {
    if (node.is_counter) axes.push_back({&scope, node.role, node.value});
    if (node.is_list() && node.count.role == no_role)
        axes.push_back({&node, no_role, std::ssize(node.parts)});
    for (Node& part : node.parts)
        find_axes(part, node.kind == Node::Kind::rounds ? part : scope, axes);
}

template <typename Edit>
void edit_lists(const Axis& axis, long long growth, Edit edit) {
    if (axis.role == no_role) return edit(axis.scope->parts);
    walk(*axis.scope, [&](Node& node) {
        if (node.is_counter && node.role == axis.role) node.value += growth;
        if (node.is_list() && node.count.role == axis.role) edit(node.parts);
    });
}

void close_gaps(const Column& numbers, long long highest) {
    std::set<long long> used;
    for (const Node* number : numbers) used.insert(number->value);
    const std::vector<long long> ranked(used.begin(), used.end());
    const long long first = ranked.empty() || ranked[0] == 0 ? 0 : 1;
    for (Node* number : numbers) {
        const long long rank = std::ranges::lower_bound(ranked, number->value) - ranked.begin();
        number->value = std::min(first + rank, std::max(first, highest - 1 + first));
    }
}

}  // namespace

std::string text_of(const Node& outline) {
    std::string text;
    write_node(outline, text);
    return text;
}

std::map<Role, Column> values_by_role(Node& outline) {
    std::map<Role, Column> columns;
    walk(outline, [&columns](Node& node) {
        if (node.is_value()) columns[node.role].push_back(&node);
    });
    return columns;
}

std::vector<Axis> axes_of(Node& outline) {
    std::vector<Axis> axes;
    find_axes(outline, outline, axes);
    return axes;
}

void drop_items(const Axis& axis, long long first, long long count) {
    edit_lists(axis, -count, [=](std::vector<Node>& items) {
        const long long dropped = std::min<long long>(count, items.size());
        const auto start = items.begin() + std::min(first, std::ssize(items) - dropped);
        items.erase(start, start + dropped);
    });
}

void add_items(const Axis& axis, long long first, long long count) {
    edit_lists(axis, count, [=](std::vector<Node>& items) {
        std::vector<Node> copies;
        for (long long i = 0; i < count && !items.empty(); ++i)
            copies.push_back(items[(first + i) % items.size()]);
        items.insert(items.begin() + std::min<long long>(first, items.size()),
                     std::make_move_iterator(copies.begin()),
                     std::make_move_iterator(copies.end()));
    });
}

void renumber(const Axis& axis, long long dropped) {
    const auto is_place = [&axis](const Node* node) {
        return node->kind == Node::Kind::number && node->decimals == 0 && 0 <= node->value &&
               node->value <= axis.size;
    };
    if (axis.role == no_role) return;
    for (Node& part : axis.scope->parts) {
        // Only the first two in a line, as a weight may be small too.
        Column places;
        int roles = 0;
        for (const auto& [role, column] : values_by_role(part)) {
            if (std::ranges::all_of(column, is_place) && ++roles <= 2)
                places.insert(places.end(), column.begin(), column.end());
        }
        close_gaps(places, axis.size - dropped);
    }
}

}  // namespace olymp::stress
