#include "base/cache.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <algorithm>
#include <charconv>
#include <cstring>
#include <thread>
#include <tuple>

#include "base/error.hpp"

namespace olymp {
namespace {

constexpr Bytes default_bound = 2 * gib;

// Nothing if the path is missing, or taken and `mode` says not to wait.
Fd lock(const fs::path& path, int mode, int flags = O_RDONLY) {
    Fd fd(::open(path.c_str(), flags | O_CLOEXEC, 0600));
    return fd && TEMP_FAILURE_RETRY(::flock(fd.get(), mode)) == 0 ? std::move(fd) : Fd();
}

// Nothing if another has held it for too long, as a suspended process would.
Fd wait_for_turn(const fs::path& file) {
    const auto started = std::chrono::steady_clock::now();
    for (std::chrono::nanoseconds waited{}; waited < std::chrono::minutes(2);
         waited = std::chrono::steady_clock::now() - started) {
        if (Fd turn = lock(file, LOCK_EX | LOCK_NB, O_RDWR | O_CREAT)) return turn;
        if (errno != EWOULDBLOCK) break;
        std::this_thread::sleep_for(std::chrono::milliseconds(1) + waited / 100);
    }
    return {};
}

Bytes disk_usage(const fs::path& folder) {
    constexpr Bytes block = 4 * kib;
    Bytes total = block;
    std::error_code vanished;
    for (fs::recursive_directory_iterator entry(folder, vanished), end; entry != end;
         entry.increment(vanished)) {
        struct stat status {};
        if (::lstat(entry->path().c_str(), &status) == 0) total += status.st_blocks * 512;
    }
    return total;
}

// Without this a power cut could leave a whole-looking entry of empty files.
void flush_to_disk(const fs::path& folder) {
    std::vector<fs::path> files;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
        if (!entry.is_symlink() && entry.is_regular_file()) files.push_back(entry.path());
    }
    for (const fs::path& file : files)
        ::sync_file_range(open_for_reading(file).get(), 0, 0, SYNC_FILE_RANGE_WRITE);
    for (const fs::path& file : files)
        checked(::fdatasync(open_for_reading(file).get()), "fdatasync");
}

// A sandboxed program can make a folder that even its owner may not open.
void remove_tree(const fs::path& folder) noexcept {
    std::error_code ignored;
    for (fs::recursive_directory_iterator entry(folder, ignored), end; entry != end;
         entry.increment(ignored)) {
        if (!entry->is_symlink(ignored) && entry->is_directory(ignored))
            fs::permissions(*entry, fs::perms::owner_all, ignored);
    }
    fs::remove_all(folder, ignored);
}

}  // namespace

ScratchFolder::ScratchFolder(const fs::path& parent) {
    std::string name = parent / "XXXXXX";
    checked(::mkdtemp(name.data()) == nullptr ? -1 : 0, "cannot make a folder in the cache");
    path_ = name;
    lock_ = lock(path_, LOCK_SH);
}

ScratchFolder::~ScratchFolder() {
    if (lock_) remove_tree(path_);
}

Cache::Cache(fs::path root, Bytes bound) : root_(std::move(root)), bound_(bound) {
    try {
        // It holds answers and pupils' sources, so other users are kept out.
        if (fs::create_directories(root_)) fs::permissions(root_, fs::perms::owner_all);
        for (const char* part : {"entries", "scratch"}) fs::create_directory(root_ / part);
    } catch (const fs::filesystem_error& error) {
        throw UserError("cannot use {} as the cache: {}; set XDG_CACHE_HOME to a writable folder",
                        root_.string(), error.code().message());
    }
}

Cache Cache::of_user() {
    Bytes bound = default_bound;
    if (const char* setting = std::getenv("OLYMP_CACHE_MIB")) {
        const char* end = setting + std::strlen(setting);
        std::uint32_t mebibytes = 0;
        if (std::from_chars(setting, end, mebibytes).ptr != end || mebibytes == 0) {
            throw UserError("OLYMP_CACHE_MIB must be a positive whole number, not \"{}\"", setting);
        }
        bound = mebibytes * mib;
    }
    return {user_folder("XDG_CACHE_HOME", ".cache"), bound};
}

std::optional<HeldFolder> Cache::find(const std::string& key) const {
    fs::path folder = root_ / "entries" / key;
    Fd held = lock(folder, LOCK_SH);
    struct stat locked {};
    struct stat named {};
    // It may have been evicted while we waited for the lock.
    if (!held || ::fstat(held.get(), &locked) != 0 || ::stat(folder.c_str(), &named) != 0 ||
        locked.st_ino != named.st_ino) {
        return std::nullopt;
    }
    ::futimens(held.get(), nullptr);
    return HeldFolder(std::move(folder), std::move(held));
}

HeldFolder Cache::obtain(const std::string& key,
                         const std::function<void(const fs::path&)>& fill) const {
    if (auto found = find(key)) return std::move(*found);
    const Fd turn = wait_for_turn(root_ / "scratch" / key);
    if (auto found = find(key)) return std::move(*found);

    sweep_scratch();
    const ScratchFolder draft = scratch();
    fill(draft.path());
    flush_to_disk(draft.path());
    const Bytes added = disk_usage(draft.path());
    // The turn only saves work: if another process has stored the entry, theirs is as good.
    const bool stored = ::rename(draft.path().c_str(), (root_ / "entries" / key).c_str()) == 0;
    ::unlink((root_ / "scratch" / key).c_str());
    auto found = find(key);
    if (!found) throw JudgeError("cannot store a build in {}", root_.string());
    if (stored) charge(added);
    return std::move(*found);
}

Bytes Cache::size() const {
    return disk_usage(root_ / "entries");
}

// A running total saves measuring the whole cache after every build.
void Cache::charge(Bytes added) const {
    const Fd counter = lock(root_ / "size", LOCK_EX, O_RDWR | O_CREAT);
    Bytes total = 0;
    const bool known = ::pread(counter.get(), &total, sizeof total, 0) == sizeof total;
    total += added;
    if (!known || total > bound_) total = evict();
    checked(::pwrite(counter.get(), &total, sizeof total, 0), "cannot record the cache's size");
}

// Returns the size that remains.
Bytes Cache::evict() const {
    std::vector<std::tuple<fs::file_time_type, fs::path, Bytes>> entries;
    Bytes total = 0;
    for (const fs::path& folder : folder_entries(root_ / "entries")) {
        total += std::get<Bytes>(
            entries.emplace_back(fs::last_write_time(folder), folder, disk_usage(folder)));
    }
    if (total <= bound_) return total;
    std::ranges::sort(entries);
    for (const auto& [last_use, folder, size] : entries) {
        if (total <= bound_ / 4 * 3) break;
        if (const Fd unused = lock(folder, LOCK_EX | LOCK_NB)) {
            fs::rename(folder, scratch().path());
            total -= size;
        }
    }
    return total;
}

void Cache::sweep_scratch() const {
    // Its owner locks a folder just after making it.
    const auto settled = fs::file_time_type::clock::now() - std::chrono::minutes(1);
    for (const fs::path& leftover : folder_entries(root_ / "scratch")) {
        std::error_code vanished;
        if (fs::last_write_time(leftover, vanished) > settled) continue;
        if (const Fd abandoned = lock(leftover, LOCK_EX | LOCK_NB)) remove_tree(leftover);
    }
}

}  // namespace olymp
