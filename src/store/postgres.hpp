#pragma once

#include "store/backend.hpp"

namespace olymp::store {

// Throws a UserError if the URL is bad or the database cannot be reached. Later on, connections
// mend themselves after a failure.
std::unique_ptr<Backend> postgres_at(const std::string& url);
// The same, keeping out any other that asks in this way: two servers would offer workers rival
// packages.
std::unique_ptr<Backend> postgres_held_alone(const std::string& url);

}  // namespace olymp::store
