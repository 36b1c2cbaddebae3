// An input as a tree of its lists, so that an item can be dropped or added together with its count.
#pragma once

#include <map>
#include <string>
#include <vector>

namespace olymp::stress {

// Values that play the same part, such as the items of a list, have the same role.
using Role = int;
constexpr Role no_role = -1;

// A list's length: the latest number in that role, plus a little.
struct Count {
    Role role = no_role;  // if the list may have any length
    int plus = 0;
};

struct Node {
    enum class Kind : char {
        number,
        letter,
        line,
        group,
        // The rest are lists.
        word,    // of letters
        row,     // of tokens, or of groups of them, within a line
        rounds,  // of lines, or of groups of them
    };

    Kind kind = Kind::group;
    bool is_counter = false;
    signed char decimals = 0;
    bool drops_zeros = false;  // at the end of its decimals
    Role role = no_role;
    long long value = 0;  // in units of the last decimal; for a letter, its bytes
    Count count{};
    std::vector<Node> parts{};

    bool is_list() const { return kind >= Kind::word; }
    // A number or a letter that can be changed alone.
    bool is_value() const { return kind <= Kind::letter && !is_counter; }
};

std::string text_of(const Node& outline);

// In the order of the text. `Tree` is Node or const Node.
template <typename Tree, typename Visit>
void walk(Tree& node, const Visit& visit) {
    visit(node);
    for (Tree& part : node.parts) walk(part, visit);
}

using Column = std::vector<Node*>;
std::map<Role, Column> values_by_role(Node& outline);

// A counter with all the lists that it counts, or a list that has none.
struct Axis {
    Node* scope = nullptr;  // holds them all, or is that list
    Role role = no_role;
    long long size = 0;

    // The same for the like axes of any input.
    Role key() const { return role == no_role ? scope->role : role; }
};

// The outer ones come first. Editing the outline along one leaves only the earlier ones valid.
std::vector<Axis> axes_of(Node& outline);
inline std::vector<Axis> innermost_first(const std::vector<Axis>& axes) {
    return {axes.rbegin(), axes.rend()};
}

void drop_items(const Axis& axis, long long first, long long count);
// They are copies of those from `first` on.
void add_items(const Axis& axis, long long first, long long count);
// After a drop, closes the gaps in numbers that look like vertices or places in its lists. `axis`
// is as it was before.
void renumber(const Axis& axis, long long dropped);

}  // namespace olymp::stress
