#pragma once

#include "store/postgres.hpp"
#include "store/schema.hpp"
#include "store/sqlite.hpp"
#include "tests/support/postgres.hpp"
#include "tests/testing.hpp"

namespace olymp::testing {

// Runs a test on SQLite, and again on PostgreSQL.
class EachBackend : public ::testing::TestWithParam<std::string> {
protected:
    EachBackend() { store::migrate(db); }

    Folder folder;
    std::unique_ptr<Postgres> postgres =
        GetParam() == "postgres" ? std::make_unique<Postgres>() : nullptr;
    std::unique_ptr<store::Backend> backend =
        postgres ? store::postgres_at(postgres->url()) : store::sqlite_in(folder.path("data"));
    std::unique_ptr<store::Connection> connection = backend->connect();
    store::Connection& db = *connection;
};

#define ON_EACH_BACKEND(suite)                                                      \
    INSTANTIATE_TEST_SUITE_P(Store, suite, ::testing::Values("sqlite", "postgres"), \
                             [](const auto& run) { return run.param; })

}  // namespace olymp::testing
