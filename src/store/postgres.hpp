#pragma once

#include "store/backend.hpp"

namespace olymp::store {

// Throws a UserError if the URL is bad or the database cannot be reached. Later on, connections
// mend themselves after a failure.
std::unique_ptr<Backend> postgres_at(const std::string& url);

}  // namespace olymp::store
