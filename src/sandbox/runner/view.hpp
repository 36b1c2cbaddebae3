// The part of the file system that exists for a run. Paths are walked a step at a time, and a step
// out of the view is never shown to the kernel, so no answer depends on what lies there.
#pragma once

#include <sys/types.h>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sandbox/runner/child.hpp"

namespace olymp::sandbox {

struct Place {
    enum class Kind {
        passage,
        readable,
        writable,
        detail,  // of the process itself, under /proc
        stream,  // /dev/null, or one of its own pipes or in-memory files
    };

    Kind kind = Kind::passage;
    std::string path;  // by which the runner reaches it, with no link on the way
    bool exists = true;
    Fd handle;  // of a stream, taken at once because another thread may reuse its number
};

bool lies_within(std::string_view path, std::string_view folder);

class View {
public:
    explicit View(const Job& job);

    // What `path` means to a thread, starting from its descriptor `folder` or AT_FDCWD. Only the
    // last step may be missing. Leaves the reason for a failure in errno.
    std::optional<Place> find(pid_t thread, int folder, std::string path, bool follow_last) const;

    const std::vector<std::string_view>& writable_folders() const { return writable_; }

private:
    std::optional<Place> place_of(pid_t thread, const std::string& path) const;
    std::optional<Place> own_place_of(pid_t thread, std::string_view name) const;
    std::optional<std::string> link_at(Place& place) const;
    bool is_known_to_be_no_link(std::string_view path) const;

    std::vector<std::string_view> passages_{"/dev/stdin", "/dev/stdout", "/dev/stderr", "/dev/fd",
                                            "/proc"};
    std::vector<std::string_view> readable_;
    std::vector<std::string_view> writable_;
    bool sees_itself_;
};

}  // namespace olymp::sandbox
