// Narrows a number's range to where the format's conditions can still come true. Drawing blindly
// and checking afterwards would never meet `n * m <= 10^6`, or a bound on the sum over many cases.
#pragma once

#include "kit/format/values.hpp"

namespace olymp::notation {

using namespace kit::format;

class Steering {
public:
    // The format must outlive it.
    explicit Steering(const Format& format);

    // `to_come[d]` is how many more values the variable will get in this round of the block at
    // depth d. It is only a guide: the conditions must still be checked.
    Bounds narrowed(std::size_t variable, Bounds bounds, const Values& values,
                    const std::vector<Number>& to_come);

private:
    // Wants `slack` to be at least 0, or above it.
    struct Aim {
        Expression slack;
        bool is_strict = false;
        std::vector<std::size_t> variables;  // in order, with those of its totals' terms
    };

    void add_condition(const Expression& test);
    void add_aim(const Expression& smaller, const Expression& greater, bool is_strict = false);
    void add_implied(const std::vector<Step>& steps);
    void add_implied_by_graph(const Step& repeat);
    void add_implied_by_sum(const Step& repeat, const Expression& test);
    void add_implied_by(const Variable& variable, const Expression& count);
    Number best_slack(const Aim& aim, std::size_t variable, Number value, const Values& values,
                      const std::vector<Number>& to_come);
    void move_to_end(std::size_t variable, bool high);

    const Format& format_;
    std::vector<std::vector<Aim>> aims_;  // by variable
    Values guess_;
};

}  // namespace olymp::notation
