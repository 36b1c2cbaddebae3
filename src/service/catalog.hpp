#pragma once

#include <map>
#include <memory>

#include "base/parallel.hpp"
#include "problem/problem.hpp"

namespace olymp::service {

// A problem on offer. Only its summary is read until somebody needs more. Safe to use from many
// threads.
class Listing {
public:
    explicit Listing(Summary read);

    const Problem& problem() const;

    // That of the files that are being judged by, or empty if nothing has needed it yet.
    std::string hash() const;
    void set_hash(std::string hash) const;

    const Summary summary;
    // Both folded. The topics are apart, as a contest hides them.
    const std::string search_text;
    const std::string topic_text;

private:
    Lazy<Problem> problem_;
    mutable std::mutex mutex_;
    mutable std::string hash_;
};

struct Shelf {
    std::map<std::string, Listing> listings;  // by id
    std::vector<std::string> errors;          // one for each package that was left out

    const Listing* find(const std::string& id) const;
    // Throws a JudgeError if there is none.
    const Listing& at(const std::string& id) const;
};

// The bundled problems and those of the given folders. Safe to use from many threads.
class Catalog {
public:
    // Each folder is a package, or holds packages.
    explicit Catalog(std::vector<fs::path> folders);

    void reload();
    // Stays as it is for its holder, whatever is reloaded meanwhile.
    std::shared_ptr<const Shelf> shelf() const;

private:
    std::vector<fs::path> folders_;
    mutable std::mutex mutex_;
    std::shared_ptr<const Shelf> shelf_;
};

}  // namespace olymp::service
