// Random changes to an outline that its validator is likely to take.
#pragma once

#include <set>

#include "kit/chooser.hpp"
#include "stress/limits.hpp"

namespace olymp::stress {

class Editor {
public:
    // `scale` is as for kit::Random. The outline and the limits must outlive the editor.
    Editor(Node& outline, const Limits& limits, std::uint64_t seed, int scale)
        : outline_(outline), limits_(limits), random_(seed, scale), scale_(scale) {}

    // One value, or one item of a list.
    void nudge();
    // Each axis, with this chance in a hundred.
    void resize(int percent);
    // The first axis with that key, as far as memory allows.
    void stretch(Role key, long long size);
    void redraw(const std::set<Role>& roles);
    // Brings the numbers that earlier ones bound back within them.
    void fit();

private:
    // How all the values of one role are drawn.
    struct Manner {
        enum Way { as_in_samples, of_its_class, evenly, spread };

        Way way = spread;
        long long most = LLONG_MAX;
    };

    Manner manner_for(const Limit& limit, const std::map<Role, long long>& numbers);
    long long value_for(const Node& node, const Manner& manner,
                        const std::map<Role, long long>& numbers, kit::Chooser& chooser);
    void nudge_value(Node& node, const Column& column);
    void resize(const Axis& axis, long long size);
    long long room_along(const Axis& axis, long long spare_nodes) const;
    long long letter_like(long long letter, const Limit& limit, long long place) const;

    Node& outline_;
    const Limits& limits_;
    kit::Random random_;
    int scale_;
};

}  // namespace olymp::stress
