#pragma once

#include <functional>
#include <optional>
#include <string>

#include "base/error.hpp"
#include "base/inventory.hpp"

namespace olymp {

// Part of the cache was deleted or changed while in use. Starting the work afresh cures it.
class CacheDamage : public JudgeError {
public:
    explicit CacheDamage(const fs::path& folder)
        : JudgeError("{} in the cache was deleted or changed while in use", folder.string()) {}
};

// A folder that the cache will not remove while this object lives.
class HeldFolder {
public:
    HeldFolder(fs::path path, Fd lock, Inventory inventory, std::string contents)
        : path_(std::move(path)),
          lock_(std::move(lock)),
          inventory_(std::move(inventory)),
          contents_(std::move(contents)) {}
    const fs::path& path() const { return path_; }

    // Anyone else may remove it, so ask after using it and before trusting the result. This takes
    // about a microsecond a file.
    bool is_intact() const;
    void expect_intact() const {
        if (!is_intact()) throw CacheDamage(path_);
    }

private:
    fs::path path_;
    Fd lock_;
    Inventory inventory_;
    std::string contents_;
};

// A private folder that goes with this object or, if olymp is killed, at a later sweep.
class ScratchFolder {
public:
    explicit ScratchFolder(const fs::path& parent);
    ScratchFolder(ScratchFolder&&) = default;
    ~ScratchFolder();
    const fs::path& path() const { return path_; }

private:
    fs::path path_;
    Fd lock_;
};

// Folders of builds and generated tests, named by a hash of all that went into them. An entry
// appears whole, by a rename, and never changes, so any number of processes may share the cache
// and any of them may be killed. The least recently used entries go when it outgrows its bound.
//
// Each entry has a seal, kept apart from it, with the hashes of its inventory. One that does not
// match its seal counts as missing, and any part of the cache may be deleted at any time.
class Cache {
public:
    Cache(fs::path root, Bytes bound);
    // Under $XDG_CACHE_HOME, bounded by $OLYMP_CACHE_MIB.
    static Cache of_user();

    using Fill = std::function<void(const fs::path&)>;

    std::optional<HeldFolder> find(const std::string& key) const;
    // If there is no such entry, `fill` makes it in an empty folder, while others who want it
    // wait. If `fill` throws, nothing is stored. It is called anew if the cache is damaged
    // meanwhile, and a full disk is a JudgeError whatever `fill` made of it.
    HeldFolder obtain(const std::string& key, const Fill& fill) const;
    ScratchFolder scratch() const;

    const fs::path& root() const { return root_; }
    Bytes bound() const { return bound_; }
    Bytes size() const;

private:
    fs::path entry_of(const std::string& key) const;
    fs::path seal_of(const fs::path& entry) const { return root_ / "seals" / entry.filename(); }
    void make_folders() const;
    HeldFolder make(const std::string& key, const Fill& fill) const;
    HeldFolder store(const std::string& key, const fs::path& draft) const;
    void discard(const fs::path& entry) const;
    void charge(const Fd& counter, Bytes added) const;
    Bytes evict() const;
    void sweep_scratch() const;

    fs::path root_;
    Bytes bound_;
};

}  // namespace olymp
