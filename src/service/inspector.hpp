#pragma once

#include "service/catalog.hpp"
#include "service/routine.hpp"
#include "toolchain/toolchain.hpp"

namespace olymp::service {

// Goes through the served packages on idle cores, after the start and after every reload, so that
// the teacher hears of a fault before a pupil meets it. Safe to use from many threads.
class Inspector {
public:
    // The catalog must outlive the inspector.
    explicit Inspector(const Catalog& catalog);

    // As far as it has got.
    std::vector<Text> faults() const;

private:
    bool inspect_next();

    const Catalog& catalog_;
    const Toolchain toolchain_;
    mutable std::mutex mutex_;
    std::shared_ptr<const Shelf> shelf_;
    std::map<std::string, Listing>::const_iterator next_;
    std::vector<Text> faults_;
    Routine routine_;
};

}  // namespace olymp::service
