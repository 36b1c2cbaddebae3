// Guesses which numbers of an input count which of its lists. Only a validator can tell a good
// guess from a coincidence.
#pragma once

#include "stress/outline.hpp"

namespace olymp::stress {

// The outlines of the first text and of those others that are built alike, by their places.
using Guess = std::map<std::size_t, Node>;

// At least one, and the likeliest first: those that fit the most texts with the fewest roles.
std::vector<Guess> guess_outlines(const std::vector<std::string>& texts, std::size_t most);

}  // namespace olymp::stress
