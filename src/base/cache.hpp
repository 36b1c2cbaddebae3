#pragma once

#include <functional>
#include <optional>
#include <string>

#include "base/files.hpp"

namespace olymp {

// A folder that the cache will not remove while this object lives.
class HeldFolder {
public:
    HeldFolder(fs::path path, Fd lock) : path_(std::move(path)), lock_(std::move(lock)) {}
    const fs::path& path() const { return path_; }

private:
    fs::path path_;
    Fd lock_;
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
class Cache {
public:
    Cache(fs::path root, Bytes bound);
    // Under $XDG_CACHE_HOME, bounded by $OLYMP_CACHE_MIB.
    static Cache of_user();

    std::optional<HeldFolder> find(const std::string& key) const;
    // If there is no such entry, `fill` makes it in an empty folder, while others who want it
    // wait. If `fill` throws, nothing is stored.
    HeldFolder obtain(const std::string& key,
                      const std::function<void(const fs::path&)>& fill) const;
    ScratchFolder scratch() const { return ScratchFolder(root_ / "scratch"); }

    const fs::path& root() const { return root_; }
    Bytes bound() const { return bound_; }
    Bytes size() const;

private:
    void charge(Bytes added) const;
    Bytes evict() const;
    void sweep_scratch() const;

    fs::path root_;
    Bytes bound_;
};

}  // namespace olymp
