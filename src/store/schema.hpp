#pragma once

#include "store/database.hpp"

namespace olymp::store {

// Applies the migrations that the database lacks, all or none, and returns its version. Throws a
// UserError if a later olymp has written it.
int migrate(Connection& db);

}  // namespace olymp::store
