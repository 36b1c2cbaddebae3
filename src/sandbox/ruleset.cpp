#include "sandbox/ruleset.hpp"

#include <fcntl.h>
#include <linux/landlock.h>
#include <sys/stat.h>
#include <sys/syscall.h>

#include <algorithm>
#include <cstdint>
#include <set>

#include "sandbox/protocol.hpp"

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

// False if there is no such path.
bool allow(const Fd& ruleset, const fs::path& path, Rights rights) {
    const Fd opened(::open(path.c_str(), O_PATH | O_CLOEXEC));
    struct stat status {};
    if (!opened || ::fstat(opened.get(), &status) != 0) return false;
    if (!S_ISDIR(status.st_mode)) rights &= on_files;
    const landlock_path_beneath_attr rule{rights & known_rights(), opened.get()};
    checked(::syscall(SYS_landlock_add_rule, ruleset.get(), LANDLOCK_RULE_PATH_BENEATH, &rule, 0),
            "landlock_add_rule");
    return true;
}

// Where `path` leads. Adds the links on the way to the view.
fs::path follow(const fs::path& path, std::set<std::string>& view) {
    fs::path reached;
    for (const fs::path& step : path) {
        if (step.empty() || step == ".") continue;
        reached = step == ".." ? reached.parent_path() : reached / step;
        std::error_code no_link;
        const fs::path target = fs::read_symlink(reached, no_link);
        if (no_link) continue;
        view.insert(static_cast<char>(Sight::passage) + reached.native());
        reached = follow(reached.parent_path() / target, view);
    }
    return reached;
}

}  // namespace

int landlock_version() {
    static const int version = std::max(
        0L, ::syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION));
    return version;
}

Ruleset make_ruleset(const Access& access) {
    // The filter already denies sockets and signals; the scope is a second lock on that door.
    const RulesetAttributes attributes{known_rights(), 0,
                                       landlock_version() >= 6 ? scope_sockets_and_signals : 0};
    Fd ruleset(checked(::syscall(SYS_landlock_create_ruleset, &attributes, sizeof attributes, 0),
                       "landlock_create_ruleset"));
    std::set<std::string> view;
    const auto grant = [&](const fs::path& path, Sight sight) {
        if (allow(ruleset, path, sight == Sight::writable ? writing : reading))
            view.insert(static_cast<char>(sight) + follow(fs::absolute(path), view).native());
    };
    for (const fs::path& path : access.readable) grant(path, Sight::readable);
    for (const fs::path& path : access.writable) grant(path, Sight::writable);
    for (const char* device : {"/dev/random", "/dev/urandom"}) grant(device, Sight::readable);
    allow(ruleset, "/dev/null", writing);  // which is in every view
    return {std::move(ruleset), {view.begin(), view.end()}};
}

}  // namespace olymp::sandbox
