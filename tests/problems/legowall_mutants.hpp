// The Lego wall model with one slip at a time, to measure what the secret tests notice.
#pragma once

#include <algorithm>
#include <string_view>
#include <vector>

#include "problems/legowall/common/input.hpp"

namespace legowall {

// The defaults give the model. An `extra` is added to the number of bricks that a wall needs.
struct Variant {
    std::string_view name = "the model";
    long long first_divisor = 1;
    long long extra_steps = 0;  // of the loop, past the square root
    int root_copies = 1;
    bool tests_remainder = true;
    bool takes_small = true;
    bool takes_large = true;
    bool sorts = true;
    long long extra_long_if_odd = 0;
    long long extra_long_if_even = 0;
    long long extra_short_if_odd = 0;
    long long extra_short_if_even = 0;
    long long widest_without_short = 2;
    bool odd_rule_if_odd = true;
    bool odd_rule_if_even = false;

    bool can_build(const Input& input, long long width) const {
        const bool odd = width % 2 == 1;
        const long long extra_long = odd ? extra_long_if_odd : extra_long_if_even;
        if (input.long_bricks < width - 1 + extra_long) return false;
        if (odd ? odd_rule_if_odd : odd_rule_if_even) {
            return input.short_bricks >= input.area() / width + extra_short_if_odd;
        }
        return width <= widest_without_short || input.short_bricks >= 2 + extra_short_if_even;
    }

    std::vector<long long> widths(const Input& input) const {
        const long long area = input.area();
        std::vector<long long> found;
        for (long long small = first_divisor; (small - extra_steps) * (small - extra_steps) <= area;
             ++small) {
            if (tests_remainder && area % small != 0) continue;
            if (small * small == area) {
                found.insert(found.end(), root_copies, small);
                continue;
            }
            if (takes_small) found.push_back(small);
            if (takes_large && small <= area) found.push_back(area / small);
        }
        if (sorts) std::ranges::sort(found);
        std::erase_if(found, [&](long long width) { return !can_build(input, width); });
        return found;
    }
};

constexpr long long dropped = -max_area;

// Each of these is wrong on some input of subtask 3, and so of subtask 4.
inline const std::vector<Variant> mutants{
    {.name = "divisors from 3", .first_divisor = 3},
    {.name = "a step too few", .extra_steps = -1},
    {.name = "a step too many", .extra_steps = 1},
    {.name = "no square root", .root_copies = 0},
    {.name = "the square root twice", .root_copies = 2},
    {.name = "any remainder", .tests_remainder = false},
    {.name = "no small divisors", .takes_small = false},
    {.name = "no large divisors", .takes_large = false},
    {.name = "unsorted", .sorts = false},
    {.name = "odd w: B >= w", .extra_long_if_odd = 1},
    {.name = "odd w: B >= w - 2", .extra_long_if_odd = -1},
    {.name = "odd w: any B", .extra_long_if_odd = dropped},
    {.name = "even w: B >= w", .extra_long_if_even = 1},
    {.name = "even w: B >= w - 2", .extra_long_if_even = -1},
    {.name = "even w: any B", .extra_long_if_even = dropped},
    {.name = "odd w: A > h", .extra_short_if_odd = 1},
    {.name = "odd w: A >= h - 2", .extra_short_if_odd = -2},
    {.name = "odd w: any A", .extra_short_if_odd = dropped},
    {.name = "even w: A > 2", .extra_short_if_even = 1},
    {.name = "odd w: the even rule", .odd_rule_if_odd = false},
    {.name = "even w: the odd rule", .odd_rule_if_even = true},
};

// These are wrong only if A = 0 or B = 0, which subtasks 3 and 4 rule out.
inline const std::vector<Variant> one_kind_mutants{
    {.name = "divisors from 2", .first_divisor = 2},
    {.name = "even w: any A", .extra_short_if_even = dropped},
    {.name = "w = 2 needs short bricks", .widest_without_short = 1},
    {.name = "w = 4 needs no short bricks", .widest_without_short = 4},
};

// These are never wrong: A has the parity of the area.
inline const std::vector<Variant> harmless_mutants{
    {.name = "odd w: A >= h - 1", .extra_short_if_odd = -1},
    {.name = "even w: A >= 1", .extra_short_if_even = -1},
};

}  // namespace legowall
