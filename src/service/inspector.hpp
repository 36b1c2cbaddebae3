#pragma once

#include <deque>

#include "service/catalog.hpp"
#include "service/routine.hpp"
#include "toolchain/toolchain.hpp"

namespace olymp::service {

// Builds the served packages' programs and validates their tests on idle cores, after the start and
// after every reload, and tells each listing what it found.
class Inspector {
public:
    // Both must outlive the inspector. A failure on idle cores may come of a busy machine, so
    // `second_opinion` has to fail too before a problem is closed to pupils.
    Inspector(const Catalog& catalog, const Toolchain& second_opinion);

    // How many packages it has yet to look at. Safe to call from any thread.
    std::size_t waiting() const;

private:
    bool inspect_next();
    bool try_next_for_inputs();
    Diagnosis inspect(const Listing& listing) const;

    const Catalog& catalog_;
    const Toolchain toolchain_;
    const Toolchain& second_opinion_;
    mutable std::mutex mutex_;
    std::shared_ptr<const Shelf> shelf_;
    std::deque<const Listing*> queue_;
    std::deque<const Listing*>
        inspected_;  // and yet to be tried for counterexamples, which can wait
    Routine routine_;
};

}  // namespace olymp::service
