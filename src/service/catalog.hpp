#pragma once

#include <atomic>
#include <map>
#include <memory>

#include "base/parallel.hpp"
#include "service/diagnosis.hpp"
#include "store/database.hpp"
#include "toolchain/toolchain.hpp"

namespace olymp::service {

// A problem on offer, or a package that was refused. Only its summary is read until somebody needs
// more. Safe to use from many threads.
class Listing : public Member {
public:
    // `languages` are as for diagnose.
    Listing(Member read, const Languages* languages);

    const Problem& problem() const;
    // As olymp::sample_answers. The first call may have to run the model solution.
    const std::vector<std::string>& sample_answers(const Toolchain& toolchain) const;

    // What reading it shows, together with what building and running its programs has shown.
    Diagnosis diagnosis() const;
    bool can_be_judged() const { return !on_reading_.get().obstacle && !is_obstructed_; }
    // The second part alone.
    Diagnosis inspection() const;
    void set_inspection(Diagnosis found) const;
    bool needs_attention() const { return !can_be_judged() || has_failed_inspection_; }

    // That of the files that are being judged by, or empty if nothing has needed it yet.
    std::string hash() const;
    void set_hash(std::string hash) const;

    // Both folded. The topics are apart, as a contest hides them.
    const std::string search_text;
    const std::string topic_text;

    // An edit since then may be half done, so no copy of it is kept to.
    const fs::file_time_type read_at = fs::file_time_type::clock::now();
    mutable std::atomic<bool> is_edited = false;

private:
    Lazy<Problem> problem_;
    Lazy<Diagnosis> on_reading_;
    mutable std::mutex answering_;
    mutable std::optional<std::vector<std::string>> sample_answers_;
    mutable std::mutex mutex_;
    mutable std::string hash_;
    mutable Diagnosis inspection_;
    mutable std::atomic<bool> is_obstructed_ = false;
    mutable std::atomic<bool> has_failed_inspection_ = false;
};

struct Shelf {
    std::map<std::string, Listing> listings;  // by id
    std::vector<const Listing*> in_order;     // as in a Collection
    std::vector<ProblemSet> sets;

    const Listing* find(const std::string& id) const;
    // Throws a JudgeError if there is none, or it was refused.
    const Listing& at(const std::string& id) const;
};

// The bundled problems and those of the given folders. Safe to use from many threads.
class Catalog {
public:
    // Each folder is a package or a collection. The database remembers the ids that were given.
    // `languages` are as for diagnose. Both must outlive the catalog.
    Catalog(std::vector<fs::path> folders, const store::Database& database,
            const Languages* languages);

    // Reads every package in full, so that its faults are known by the time this returns.
    void reload();
    // Stays as it is for its holder, whatever is reloaded meanwhile.
    std::shared_ptr<const Shelf> shelf() const;

private:
    std::shared_ptr<const Shelf> open_shelf() const;

    std::vector<fs::path> folders_;
    const store::Database& database_;
    const Languages* languages_;
    mutable std::mutex mutex_;
    std::shared_ptr<const Shelf> shelf_;
};

}  // namespace olymp::service
