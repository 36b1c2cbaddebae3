#pragma once

#include "kit/chooser.hpp"
#include "kit/format/model.hpp"
#include "notation/input_format.hpp"

namespace olymp::notation {

// Of the letters of a word, or the numbers of a list. Chance would never give a long palindrome.
enum class Symmetry { none, mirrored, nearly_mirrored, periodic };

// What a test wants of an input. The rest is left to the draft.
struct Wishes {
    std::optional<kit::Spread> sizes;
    std::optional<kit::Spread> values;
    std::optional<std::size_t> least_size;               // a variable that stays at its lowest
    kit::format::Order order = kit::format::Order::any;  // of lists that may have any
    std::optional<Symmetry> symmetry;
    long long most_values = kit::format::most_values;
};

struct Drawing {
    std::optional<Drawn> drawn;
    // If there is none: where it stopped, and whether for having too many values.
    int line = 0;
    bool is_too_large = false;
};

Drawing draw_input(const kit::format::Format& format, const Draft& draft, const Wishes& wishes);

}  // namespace olymp::notation
