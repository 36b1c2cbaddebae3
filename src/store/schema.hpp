#pragma once

#include "store/connection.hpp"

namespace olymp::store {

// These throw a UserError, as when a later olymp has written the data.

// Applies the migrations that the database lacks, all or none. A role that had a worker's rights
// gets those that a worker needs now.
void migrate(Connection& db);
// For a worker, which may not migrate.
void expect_current_schema(Connection& db);
// PostgreSQL only.
void grant_worker_rights(Connection& db, const std::string& role);

}  // namespace olymp::store
