// The values that each role may take, found by asking a validator about changed samples.
#pragma once

#include <functional>

#include "kit/random.hpp"
#include "stress/outline.hpp"

namespace olymp::stress {

// Safe to call from many threads.
using IsValid = std::function<bool(const std::string&)>;

struct Interval {
    long long low = 0;
    long long high = 0;
};

struct Limit {
    bool is_letter = false;
    std::vector<long long> seen;  // in the samples, in order of size
    Interval range;
    Count below;                     // an earlier number that it may not pass
    std::vector<long long> letters;  // all that are allowed
};

struct Limits {
    std::map<Role, Limit> by_role;
    std::map<Role, long long>
        longest;  // of the lists along an axis, by its key, where that is known

    // `numbers` are the latest in each role.
    Interval range_of(Role role, const std::map<Role, long long>& numbers) const;
    long long usual_letter(Role role) const;
};

// The greatest that is not above `number`, within 2 to 2^31.
long long prime_near(long long number);

// Precondition: the samples are valid, and their roles agree.
Limits find_limits(const std::vector<Node>& samples, const IsValid& is_valid);

}  // namespace olymp::stress
