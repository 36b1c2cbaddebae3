#include "base/cache.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <algorithm>
#include <charconv>
#include <cstring>
#include <thread>
#include <tuple>

#include "base/digest.hpp"
#include "base/room.hpp"

namespace olymp {
namespace {

constexpr Bytes default_bound = 2 * gib;
constexpr Bytes disk_block = 4 * kib;  // what a folder or a seal takes
// With less than this left, a tool has probably met a full disk, though it may not say so.
constexpr Bytes least_room = 4 * mib;

// The parts of a draft. The seal is made first and filled in last, so it is missing if anybody has
// been deleting files in between.
constexpr auto draft_entry = "entry";
constexpr auto draft_seal = "seal";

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
    Bytes total = disk_block;
    std::error_code vanished;
    for (fs::recursive_directory_iterator entry(folder, vanished), end; entry != end;
         entry.increment(vanished)) {
        struct stat status {};
        if (::lstat(entry->path().c_str(), &status) == 0) total += status.st_blocks * 512;
    }
    return total;
}

bool is_at(const Fd& open, const fs::path& path) {
    struct stat held {};
    struct stat named {};
    return ::fstat(open.get(), &held) == 0 && ::stat(path.c_str(), &named) == 0 &&
           held.st_ino == named.st_ino;
}

// A failing disk changes no stamps, so they vouch for the contents only until the day ends.
std::string seal_text(const Inventory& inventory, const std::string& contents) {
    const auto day = std::chrono::floor<std::chrono::days>(std::chrono::system_clock::now());
    return contents + " " +
           Digest()
               .add(contents)
               .add(inventory.stamps())
               .add(std::to_string(day.time_since_epoch().count()))
               .hex();
}

// Returns the hash of the contents if they are as sealed, and otherwise breaks the seal.
std::optional<std::string> check_seal(const Fd& seal, const Inventory& inventory) {
    std::string text(128, 0);
    text.resize(read_block(seal.get(), text.data(), text.size()));
    std::string contents = text.substr(0, text.find(' '));
    if (contents.empty()) return std::nullopt;
    const std::string current = seal_text(inventory, contents);
    if (text == current) return contents;
    if (inventory.contents() != contents) {
        checked(::ftruncate(seal.get(), 0), "ftruncate");
        return std::nullopt;
    }
    // Should this fail, the contents are only read again the next time.
    std::ignore = ::pwrite(seal.get(), current.data(), current.size(), 0);
    return contents;
}

void seal_draft(const fs::path& draft) {
    const std::vector<fs::path> files = Inventory(draft / draft_entry).regular_files();
    // Dates are coarse, and a write within the same tick must still change them.
    const auto earlier = fs::file_time_type::clock::now() - std::chrono::seconds(2);
    for (const fs::path& file : files) {
        fs::last_write_time(file, std::min(earlier, fs::last_write_time(file)));
        ::sync_file_range(open_for_reading(file).get(), 0, 0, SYNC_FILE_RANGE_WRITE);
    }
    const Inventory inventory(draft / draft_entry);
    const std::string contents = inventory.contents();
    // Without this a power cut could leave files with the right stamps and no contents.
    for (const fs::path& file : files)
        checked(::fdatasync(open_for_reading(file).get()), "fdatasync");
    const Fd seal(checked(::open((draft / draft_seal).c_str(), O_WRONLY | O_CLOEXEC), "open"));
    write_all(seal.get(), seal_text(inventory, contents));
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

bool HeldFolder::is_intact() const {
    if (!is_at(lock_, path_)) return false;
    try {
        return inventory_.is_current(lock_) || Inventory(path_).contents() == contents_;
    } catch (const std::runtime_error&) {
        return false;
    }
}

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
        make_folders();
    } catch (const fs::filesystem_error& error) {
        // A full disk may pass, and is reported by the work that it stops.
        if (error.code().value() == ENOSPC || error.code().value() == EDQUOT) return;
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

void Cache::make_folders() const {
    // It holds answers and pupils' sources, so other users are kept out.
    if (fs::create_directories(root_)) fs::permissions(root_, fs::perms::owner_all);
    for (const char* part : {"entries", "seals", "scratch"}) fs::create_directory(root_ / part);
}

// The suffix keeps clear of the unsealed entries of an older olymp, which may still be using them.
fs::path Cache::entry_of(const std::string& key) const {
    return root_ / "entries" / (key + "-sealed");
}

ScratchFolder Cache::scratch() const {
    make_folders();
    return ScratchFolder(root_ / "scratch");
}

std::optional<HeldFolder> Cache::find(const std::string& key) const {
    fs::path folder = entry_of(key);
    // A seal comes after its entry, so this one is never newer than the folder that we then open.
    const Fd seal(::open(seal_of(folder).c_str(), O_RDWR | O_CLOEXEC));
    Fd held = seal ? lock(folder, LOCK_SH) : Fd();
    // It may have been evicted while we waited for the lock.
    if (!held || !is_at(held, folder)) return std::nullopt;
    try {
        Inventory inventory(folder);
        std::optional<std::string> contents = check_seal(seal, inventory);
        if (!contents) return std::nullopt;
        ::futimens(held.get(), nullptr);
        return HeldFolder(std::move(folder), std::move(held), std::move(inventory),
                          std::move(*contents));
    } catch (const std::runtime_error&) {
        return std::nullopt;  // an unreadable entry is a damaged one
    }
}

HeldFolder Cache::obtain(const std::string& key, const Fill& fill) const {
    constexpr int most_attempts = 3;
    for (int attempt = 1;; ++attempt) {
        if (auto found = find(key)) return std::move(*found);
        try {
            make_folders();
            const Fd turn = wait_for_turn(root_ / "scratch" / key);
            if (auto found = find(key)) return std::move(*found);
            HeldFolder made = make(key, fill);
            ::unlink((root_ / "scratch" / key).c_str());
            return made;
        } catch (const CacheDamage&) {
            if (attempt == most_attempts) throw;
        } catch (const std::system_error& error) {
            // A folder of the cache's own may go between any two steps.
            if (error.code().value() != ENOENT || attempt == most_attempts) throw;
        }
    }
}

HeldFolder Cache::make(const std::string& key, const Fill& fill) const {
    sweep_scratch();
    const ScratchFolder draft = scratch();
    write_file(draft.path() / draft_seal, "");
    fs::create_directory(draft.path() / draft_entry);
    fs::permissions(draft.path() / draft_entry, fs::perms::owner_all);
    try {
        fill(draft.path() / draft_entry);
        expect_room(root_, least_room);
        seal_draft(draft.path());
    } catch (const std::exception&) {
        if (!fs::exists(draft.path() / draft_seal) || !fs::exists(draft.path() / draft_entry))
            throw CacheDamage(draft.path());
        expect_room(root_, least_room);
        throw;
    }
    return store(key, draft.path());
}

HeldFolder Cache::store(const std::string& key, const fs::path& draft) const {
    const fs::path entry = entry_of(key);
    const Bytes added = disk_usage(draft);
    make_folders();
    // Whoever adds or evicts entries holds this lock.
    const Fd counter = lock(root_ / "size", LOCK_EX, O_RDWR | O_CREAT);
    // The turn only saves work: if another process has stored the entry, theirs is as good.
    if (auto found = find(key)) return std::move(*found);
    discard(entry);
    fs::rename(draft / draft_entry, entry);
    fs::rename(draft / draft_seal, seal_of(entry));
    auto found = find(key);
    if (!found) throw CacheDamage(entry);
    charge(counter, added);
    return std::move(*found);
}

void Cache::discard(const fs::path& entry) const {
    remove_tree(seal_of(entry));
    if (fs::exists(fs::symlink_status(entry))) fs::rename(entry, scratch().path() / draft_entry);
}

Bytes Cache::size() const {
    return disk_usage(root_ / "entries") + disk_usage(root_ / "seals");
}

// A running total saves measuring the whole cache after every build.
void Cache::charge(const Fd& counter, Bytes added) const {
    Bytes total = 0;
    const bool known = ::pread(counter.get(), &total, sizeof total, 0) == sizeof total;
    total += added;
    if (!known || total > bound_) total = evict();
    checked(::pwrite(counter.get(), &total, sizeof total, 0), "cannot record the cache's size");
}

// Returns the size that remains.
Bytes Cache::evict() const {
    for (const fs::path& seal : folder_entries(root_ / "seals")) {
        if (!fs::exists(root_ / "entries" / seal.filename())) remove_tree(seal);
    }
    std::vector<std::tuple<fs::file_time_type, fs::path, Bytes>> entries;
    Bytes total = 0;
    for (const fs::path& folder : folder_entries(root_ / "entries")) {
        std::error_code vanished;
        total += std::get<Bytes>(entries.emplace_back(fs::last_write_time(folder, vanished), folder,
                                                      disk_usage(folder) + disk_block));
    }
    if (total <= bound_) return total;
    std::ranges::sort(entries);
    for (const auto& [last_use, folder, size] : entries) {
        if (total <= bound_ / 4 * 3) break;
        if (const Fd unused = lock(folder, LOCK_EX | LOCK_NB)) {
            discard(folder);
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
