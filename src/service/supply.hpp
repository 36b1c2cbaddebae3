// Where a worker gets its packages.
#pragma once

#include "service/catalog.hpp"
#include "store/database.hpp"

namespace olymp::service {

// A private copy of a package, which no edit of the original can reach.
struct Package {
    Problem problem;
    std::string hash;
};

// Copies the files into the cache, unless those that the listing was last judged by are there.
Package package_of(const Listing& listing, const Cache& cache);

// By problem id. Throws a DatabaseError if it is worth trying again, and anything else if not.
using Supply = std::function<Package(const std::string&)>;

// Each argument must outlive the supply.
Supply supply_from(const Catalog& catalog);
// Downloads what a Depot offers into the cache, once for each version of a package.
Supply supply_from(const store::Database& database);

}  // namespace olymp::service
