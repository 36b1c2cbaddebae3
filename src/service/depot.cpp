#include "service/depot.hpp"

#include "base/blob.hpp"
#include "base/digest.hpp"
#include "service/manifest.hpp"
#include "service/supply.hpp"
#include "store/packages.hpp"

namespace olymp::service {
namespace {

// Returns the hash of its manifest's text.
std::string upload(store::Connection& db, const Problem& problem) {
    const Manifest manifest = Manifest::of(problem);
    const fs::path folder = manifest.root_of(problem);
    const std::string listing = manifest.text(problem.id);
    std::string package = Digest().add_bytes(listing).hex();
    db.transaction(
        [&] {
            for (const auto& [name, hash] : manifest.files) {
                if (store::keep_content(db, hash)) continue;
                store::add_content(db, hash, open_for_reading(folder / name));
            }
            if (!store::keep_content(db, package))
                store::add_content(db, package, Blob::of(listing).open());
        },
        store::Durability::eventual);
    return package;
}

store::Offer offer_from(store::Connection& db, const Shelf& shelf, const std::string& problem) {
    try {
        return {upload(db, package_of(shelf.at(problem), Cache::of_user()).problem)};
    } catch (const store::DatabaseError&) {
        throw;
    } catch (const std::exception& error) {
        return {.failure = error.what()};
    }
}

}  // namespace

Depot::Depot(const store::Database& database, Catalog& catalog)
    : database_(database), catalog_(catalog) {
    database.with(store::withdraw_offers);
    routine_.emplace(1, std::chrono::seconds(5), [this](int) { return answer_requests(); });
    requests_ =
        database.subscribe(store::Topic::wanted_packages, [this](store::Id) { routine_->wake(); });
}

void Depot::reload() {
    const std::lock_guard lock(offering_);
    catalog_.reload();
    database_.with(store::withdraw_offers);
}

bool Depot::answer_requests() {
    const std::vector<std::string> wanted = database_.with(store::wanted_problems);
    for (const std::string& problem : wanted) {
        const std::lock_guard lock(offering_);
        database_.with([&](store::Connection& db) {
            store::make_offer(db, problem, offer_from(db, *catalog_.shelf(), problem));
        });
    }
    return !wanted.empty();
}

}  // namespace olymp::service
