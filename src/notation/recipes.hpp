// The tests that a format gives, from the smallest to the largest. They are the same on any
// machine.
#pragma once

#include "notation/input_format.hpp"

namespace olymp::notation {

// Each is a name, such as "largest-sorted" or "small-3".
std::vector<std::string> recipes_for(const InputFormat& format);

// For a generator that draws in the format's place. `attempt` counts those that a subtask refused.
Draft draft_of(const std::string& recipe, int attempt);
std::vector<std::string> recipes_for_generator();

// The name under which a counterexample that is too long to write out can be drawn again.
std::string recipe_of(const Draft& draft);
bool is_recipe_of_draft(const std::string& recipe);

// These two throw a UserError if no input fits the format, or the largest would be too large.
std::string make_test(const InputFormat& format, const std::string& recipe);
void expect_drawable(const InputFormat& format);

}  // namespace olymp::notation
