// What each of ejudge's standard checkers compares.
#pragma once

#include <optional>

#include "problem/jury_program.hpp"

namespace olymp::ejudge {

struct StandardChecker {
    enum class Item { byte, line, words, integer, real, yes_or_no, s_expression };

    Item item = Item::line;
    bool is_sequence = true;
    int bits = 0;  // of a number; 0 for any size
    bool is_signed = true;
    int base = 10;
    double eps = 0;
    bool absolute = false;
    bool ignores_case = false;
    bool needs_last_newline = false;
};

// From its name and then its environment, such as {"cmp_double", "EPS=1e-6"}. Nothing unless the
// first word starts with cmp_. Throws a UserError on an unknown name or an unfit variable.
std::optional<StandardChecker> standard_checker(const Arguments& words);

}  // namespace olymp::ejudge
