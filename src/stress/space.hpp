// The inputs of a problem, seen as sequences of numbers that a shrinker can edit blindly.
#pragma once

#include <functional>
#include <optional>

#include "judge/jury.hpp"
#include "stress/outline.hpp"

namespace olymp::stress {

using Choices = std::vector<kit::Choice>;
using notation::Draft;

// The less, the easier for a pupil to follow.
struct Complexity {
    std::size_t tokens = 0;
    std::size_t bytes = 0;
    double magnitude = 0;  // the sum of all its numbers

    auto operator<=>(const Complexity&) const = default;  // NOLINT(modernize-use-nullptr)
};

// An input, and how it was made.
struct Specimen {
    explicit Specimen(std::string text, Choices made = {});
    explicit Specimen(Node edited);

    std::string input;
    Complexity complexity;
    Choices choices;
    std::shared_ptr<const Node> outline;
    // Its maker gives only valid inputs, so the validator is asked only if it is to be shown.
    bool is_vouched_for = false;
};

// Nothing if the draft leads to no input. Safe to call from many threads.
using Space = std::function<std::optional<Specimen>(const Draft&)>;

// The jury must outlive these.
Space generator_space(const Jury& jury);
Space format_space(const Jury& jury);
// Empty unless a testlib validator builds with jurylib/backwards.h.
Space backwards_space(const Jury& jury, const Arguments& validator_arguments);

}  // namespace olymp::stress
