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

// `fetch` writes the file that has a given name and hash in the manifest.
void lay_out(const Manifest& manifest, const fs::path& copy,
             const std::function<void(const std::string&, const std::string&, const Fd&)>& fetch) {
    write_file(copy / "hash", manifest.hash());
    write_file(copy / "home", manifest.home.native());
    fs::create_directories(path_inside(copy / "files", manifest.home));
    const fs::path folder = path_inside(copy / "files", *manifest.home.begin());
    std::map<std::string, fs::path> first_copies;
    for (const auto& [name, hash] : manifest.files) {
        const fs::path file = path_inside(folder, name);
        fs::create_directories(file.parent_path());
        // As links, tests that subtasks share are still run once.
        if (const auto [first, is_new] = first_copies.try_emplace(hash, file); !is_new) {
            fs::create_symlink(first->second.lexically_relative(file.parent_path()), file);
            continue;
        }
        fetch(name, hash,
              Fd(checked(::open(file.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600),
                         file.c_str())));
        if (hash_of_file(file) != hash)
            throw JudgeError("{} changed or was damaged while it was being copied", name);
    }
}

void download(store::Connection& db, const std::string& package, const std::string& id,
              const fs::path& folder) {
    std::string listing;
    store::read_content(db, package, [&listing](std::string_view bytes) { listing += bytes; });
    lay_out(Manifest::parse(listing, id), folder,
            [&db](const std::string&, const std::string& hash, const Fd& out) {
                store::read_content(
                    db, hash, [&out](std::string_view bytes) { write_all(out.get(), bytes); });
            });
}

// Readers use a folder's name, so the same files under another are another copy.
std::string key_of_copy(const std::string& hash, const std::string& name) {
    return Digest().add("package at home").add(hash).add(name).hex();
}

Package opened(HeldFolder copy, const std::string& id) {
    const fs::path files = fs::canonical(copy.path() / "files");
    const fs::path home = read_file(copy.path() / "home");
    Package package{read_package({files / home, {files / *home.begin(), files / home}}),
                    read_file(copy.path() / "hash")};
    package.problem.id = id;
    package.problem.is_proven = is_bundled(id);
    package.problem.unpacked = std::make_shared<HeldFolder>(std::move(copy));
    return package;
}

}  // namespace

Package package_of(const Listing& listing, const Cache& cache) {
    const std::string& id = listing.summary.id;
    const std::string name = listing.summary.folder.filename();
    if (auto copy =
            listing.is_edited ? std::nullopt : cache.find(key_of_copy(listing.hash(), name)))
        return opened(std::move(*copy), id);

    const Problem original = read_in_full(listing.summary);
    const Manifest manifest = Manifest::of(original);
    const auto copy_file = [root = manifest.root_of(original)](const std::string& file,
                                                               const std::string&, const Fd& out) {
        for_each_block(root / file,
                       [&out](std::string_view bytes) { write_all(out.get(), bytes); });
    };
    HeldFolder copy = cache.obtain(key_of_copy(manifest.hash(), name), [&](const fs::path& folder) {
        lay_out(manifest, folder, copy_file);
    });
    listing.set_hash(manifest.hash());
    listing.is_edited =
        !original.unpacked && std::ranges::any_of(manifest.files, [&](const auto& file) {
            return fs::last_write_time(manifest.root_of(original) / file.first) > listing.read_at;
        });
    return opened(std::move(copy), id);
}

Supply supply_from(const Catalog& catalog) {
    return [&catalog, cache = Cache::of_user()](const std::string& id) {
        return package_of(catalog.shelf()->at(id), cache);
    };
}

Supply supply_from(const store::Database& database) {
    return [&database, cache = Cache::of_user()](const std::string& id) {
        const std::string offer = await_offer(database, id);
        const auto fetch = [&](const fs::path& folder) {
            database.with([&](store::Connection& db) { download(db, offer, id, folder); });
        };
        return opened(cache.obtain(key_of_copy(offer, id), fetch), id);
    };
}

}  // namespace olymp::service
