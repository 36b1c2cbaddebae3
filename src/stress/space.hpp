// The inputs of a problem, seen as sequences of numbers that a shrinker can edit blindly.
#pragma once

#include <functional>
#include <optional>

#include "judge/jury.hpp"
#include "kit/random.hpp"

namespace olymp::stress {

using Choices = std::vector<kit::Choice>;

// Choices to start with. Any others needed are random, or the lowest if the seed is 0.
struct Draft {
    Choices choices;
    std::uint64_t seed = 0;
    int scale = 0;
};

// The less, the easier for a pupil to follow.
struct Complexity {
    std::size_t tokens = 0;
    std::size_t bytes = 0;
    double magnitude = 0;  // the sum of all its numbers

    auto operator<=>(const Complexity&) const = default;  // NOLINT(modernize-use-nullptr)
};

struct Specimen {
    Specimen(Choices made, std::string text);

    Choices choices;
    std::string input;
    Complexity complexity;
};

struct Space {
    // Safe to call from many threads.
    std::function<Specimen(const Draft&)> realize;
    std::function<bool(const Blob&)> is_valid;
    bool improvises = false;  // whether drafts may have seeds
};

// The choices are those that the package's generator makes, so every input is valid.
Space generator_space(const Jury& jury);

// The choices are the numbers and characters of the text itself, so the validator must be asked.
Space text_space(const Jury& jury, const Arguments& validator_arguments);
Choices choices_of_text(std::string_view input);
std::string text_of_choices(const Choices& choices);

}  // namespace olymp::stress
