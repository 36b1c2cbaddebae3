#include "sandbox/ruleset.hpp"

#include <fcntl.h>
#include <linux/landlock.h>
#include <sys/stat.h>
#include <sys/syscall.h>

#include <algorithm>
#include <cstdint>

namespace olymp::sandbox {
namespace {

using Rights = std::uint64_t;

// Newer than Debian 12's kernel headers; see landlock(7).
constexpr Rights truncate_right = 1ULL << 14;
constexpr Rights scope_sockets_and_signals = 0b11;
struct RulesetAttributes {
    Rights handled_access_fs;
    Rights handled_access_net;
    Rights scoped;
};

constexpr Rights on_files = LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE |
                            LANDLOCK_ACCESS_FS_WRITE_FILE | truncate_right;
constexpr Rights reading =
    LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR;
// No links or devices: olymp itself reads what a program leaves behind.
constexpr Rights writing = reading | on_files | LANDLOCK_ACCESS_FS_MAKE_REG |
                           LANDLOCK_ACCESS_FS_MAKE_DIR | LANDLOCK_ACCESS_FS_REMOVE_FILE |
                           LANDLOCK_ACCESS_FS_REMOVE_DIR | LANDLOCK_ACCESS_FS_REFER;

// Versions 2 and 3 each added one right to the first thirteen.
Rights known_rights() {
    return (Rights{1} << (12 + std::min(landlock_version(), 3))) - 1;
}

void allow(const Fd& ruleset, const fs::path& path, Rights rights) {
    const Fd opened(::open(path.c_str(), O_PATH | O_CLOEXEC));
    struct stat status {};
    if (!opened || ::fstat(opened.get(), &status) != 0) return;
    if (!S_ISDIR(status.st_mode)) rights &= on_files;
    const landlock_path_beneath_attr rule{rights & known_rights(), opened.get()};
    checked(::syscall(SYS_landlock_add_rule, ruleset.get(), LANDLOCK_RULE_PATH_BENEATH, &rule, 0),
            "landlock_add_rule");
}

}  // namespace

int landlock_version() {
    static const int version = std::max(
        0L, ::syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION));
    return version;
}

Fd make_ruleset(const Access& access) {
    // The filter already denies sockets and signals; the scope is a second lock on that door.
    const RulesetAttributes attributes{known_rights(), 0,
                                       landlock_version() >= 6 ? scope_sockets_and_signals : 0};
    Fd ruleset(checked(::syscall(SYS_landlock_create_ruleset, &attributes, sizeof attributes, 0),
                       "landlock_create_ruleset"));
    for (const fs::path& path : access.readable) allow(ruleset, path, reading);
    for (const fs::path& path : access.writable) allow(ruleset, path, writing);
    allow(ruleset, "/dev/null", writing);
    allow(ruleset, "/dev/urandom", reading);
    return ruleset;
}

}  // namespace olymp::sandbox
