#pragma once

#include "tests/support/folder.hpp"
#include "tests/support/process.hpp"

namespace olymp::testing {

// A private, empty PostgreSQL server.
class Postgres {
public:
    Postgres();
    ~Postgres();

    std::string url() const { return "postgresql://postgres@/postgres?host=" + folder_.path(); }

private:
    Folder folder_;
    Process server_;
};

}  // namespace olymp::testing
