#include "service/supply.hpp"

#include <fcntl.h>

#include <thread>

#include "base/digest.hpp"
#include "problem/archive.hpp"
#include "problem/unpack.hpp"
#include "service/manifest.hpp"
#include "store/packages.hpp"

namespace olymp::service {
namespace {

std::string await_offer(const store::Database& database, const std::string& problem) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(1);
    while (std::chrono::steady_clock::now() < deadline) {
        const store::Offer offer =
            database.with([&](store::Connection& db) { return store::offer_for(db, problem); });
        if (!offer.failure.empty()) throw JudgeError("{}", offer.failure);
        if (!offer.package.empty()) return offer.package;
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
    }
    throw store::DatabaseError("the server has not sent the package {} yet; is it running?",
                               problem);
}

void download_file(store::Connection& db, const std::string& hash, const fs::path& file) {
    const Fd out(
        checked(::open(file.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600), file.c_str()));
    store::read_content(db, hash, [&out](std::string_view bytes) { write_all(out.get(), bytes); });
    if (hash_of_file(file) != hash)
        throw JudgeError("the database's copy of {} is damaged", file.filename().string());
}

void download(store::Connection& db, const std::string& package, const fs::path& folder) {
    std::string listing;
    store::read_content(db, package, [&listing](std::string_view bytes) { listing += bytes; });
    std::map<std::string, fs::path> first_copies;
    for (const auto& [name, hash] : Manifest::parse(listing).files) {
        const fs::path file = path_inside(folder, name);
        fs::create_directories(file.parent_path());
        // As links, tests that subtasks share are still run once.
        if (const auto [first, is_new] = first_copies.try_emplace(hash, file); is_new) {
            download_file(db, hash, file);
        } else {
            fs::create_symlink(first->second.lexically_relative(file.parent_path()), file);
        }
    }
}

}  // namespace

Supply supply_from(const Catalog& catalog) {
    return [&catalog](const std::string& id) {
        const std::shared_ptr<const Shelf> shelf = catalog.shelf();
        const Listing& listing = shelf->at(id);
        return Package{listing.problem.get(), listing.hash.get()};
    };
}

Supply supply_from(const store::Database& database) {
    return [&database, cache = Cache::of_user()](const std::string& id) {
        const std::string hash = await_offer(database, id);
        const auto copy = std::make_shared<HeldFolder>(
            cache.obtain(Digest().add("package").add(hash).hex(), [&](const fs::path& folder) {
                database.with([&](store::Connection& db) { download(db, hash, folder); });
            }));
        Package package{read_package(copy->path()), hash};
        package.problem.id = id;
        package.problem.unpacked = copy;
        return package;
    };
}

}  // namespace olymp::service
