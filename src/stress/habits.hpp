// What holds in all the samples, and so may be one of the problem's rules: that a list is sorted,
// say, or that its lines are the edges of a tree.
#pragma once

#include "stress/limits.hpp"

namespace olymp::stress {

struct Habit {
    // In the order in which they are to be restored.
    enum class Kind {
        prime,
        parents,  // the i-th value is below i + other
        once,     // the letter `other` occurs once
        framed,   // a grid's border is all the letter `other`
        // These speak of pairs, with the role `other` in the same line.
        connected,
        unequal,
        simple,
        distinct_pairs,
        ordered,
        // These speak of a list again.
        distinct_lines,
        distinct,
        rising,
        falling,
    };

    Kind kind;
    Role role = no_role;
    long long other = 0;
};

std::vector<Habit> habits_of(const std::vector<Node>& samples, const Limits& limits);

// Changes as little as will do, and returns whether that was anything.
bool restore(const Habit& habit, Node& outline, const Limits& limits, kit::Random& random);

}  // namespace olymp::stress
