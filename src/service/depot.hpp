#pragma once

#include "service/catalog.hpp"
#include "service/routine.hpp"
#include "store/database.hpp"

namespace olymp::service {

// The server's side of a Supply: puts the packages that workers ask for into the database.
class Depot {
public:
    // Both must outlive the depot.
    Depot(const store::Database& database, Catalog& catalog);

    // Reads the catalog again. Once this returns, no job starts on a package as it was before.
    void reload();

private:
    bool answer_requests();

    const store::Database& database_;
    Catalog& catalog_;
    std::mutex offering_;
    std::optional<Routine> routine_;
    store::Newsroom::Subscription requests_;
};

}  // namespace olymp::service
