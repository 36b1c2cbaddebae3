// A submission's counterexample, and the search for it, as its reader may see them.
#pragma once

#include "web/call.hpp"

namespace olymp::web {

// Whether a search makes sense for it, and has inputs to draw on. Contests are left aside.
bool is_explainable(const Call& call, const store::Submission& submission);

// The stored one, unless it came of hidden tests that have since been closed again.
std::optional<service::Explanation> explanation_for(const Call& call,
                                                    const store::Submission& submission);

// Adds to the data of result.html. Returns the state of the search, for a waiting page to compare.
std::string add_explanation(const Call& call, const store::Submission& submission, Json& result);

// For a teacher: where the problem's counterexamples come from.
Json counterexamples_part(const Call& call, const service::Listing& listing);

}  // namespace olymp::web
