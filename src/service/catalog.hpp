#pragma once

#include <map>
#include <memory>

#include "base/parallel.hpp"
#include "problem/problem.hpp"

namespace olymp::service {

// A problem on offer. Only its summary is read until somebody needs more.
struct Listing {
    explicit Listing(Summary read);

    Summary summary;
    // Both folded. The topics are apart, as a contest hides them.
    std::string search_text;
    std::string topic_text;
    Lazy<Problem> problem;
    Lazy<std::string> hash;  // of all the package's files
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
