#include "sandbox/runner/lookups.hpp"

#include <sys/statfs.h>

#include <algorithm>

#include "sandbox/packet.hpp"
#include "sandbox/runner/own_calls.hpp"
#include "sandbox/runner/processes.hpp"

namespace olymp::sandbox {
namespace {

enum class Purpose { open, stat, statfs, access, readlink, enter, change, rename };

// Where a call keeps its arguments. A folder, if it takes one, comes just before the path.
struct Shape {
    long number;
    Purpose purpose;
    int path;
    int flags = -1;
    int implied_flags = 0;
};

constexpr Shape shapes[] = {
    {SYS_openat, Purpose::open, 1, 2},
    {SYS_newfstatat, Purpose::stat, 1, 3},
    {SYS_readlinkat, Purpose::readlink, 1, -1, AT_SYMLINK_NOFOLLOW},
    {SYS_faccessat, Purpose::access, 1},
    {SYS_faccessat2, Purpose::access, 1, 3},
    {SYS_statfs, Purpose::statfs, 0},
    {SYS_chdir, Purpose::enter, 0},
    {SYS_execve, Purpose::enter, 0},
    {SYS_mkdirat, Purpose::change, 1, -1, AT_SYMLINK_NOFOLLOW},
    {SYS_unlinkat, Purpose::change, 1, -1, AT_SYMLINK_NOFOLLOW},
    {SYS_renameat, Purpose::rename, 1, -1, AT_SYMLINK_NOFOLLOW},
    {SYS_renameat2, Purpose::rename, 1, -1, AT_SYMLINK_NOFOLLOW},
#ifdef SYS_open  // newer architectures lack these
    {SYS_open, Purpose::open, 0, 1},
    {SYS_creat, Purpose::open, 0, -1, O_CREAT | O_WRONLY | O_TRUNC},
    {SYS_stat, Purpose::stat, 0},
    {SYS_lstat, Purpose::stat, 0, -1, AT_SYMLINK_NOFOLLOW},
    {SYS_readlink, Purpose::readlink, 0, -1, AT_SYMLINK_NOFOLLOW},
    {SYS_access, Purpose::access, 0},
    {SYS_mkdir, Purpose::change, 0, -1, AT_SYMLINK_NOFOLLOW},
    {SYS_unlink, Purpose::change, 0, -1, AT_SYMLINK_NOFOLLOW},
    {SYS_rmdir, Purpose::change, 0, -1, AT_SYMLINK_NOFOLLOW},
    {SYS_rename, Purpose::rename, 0, -1, AT_SYMLINK_NOFOLLOW},
#endif
};

// Each step returns 0 once it has answered the call, or else the errno to answer with.
class Lookup {
public:
    Lookup(Call& call, const Shape& shape, const View& view, Trust trust)
        : call_(call),
          shape_(shape),
          view_(view),
          trust_(trust),
          flags_(shape.flags < 0 ? shape.implied_flags : call.int_argument(shape.flags)) {}

    int answer() {
        std::optional<std::string> path = call_.path(shape_.path);
        if (!path) return errno;
        if (shape_.purpose == Purpose::stat && path->empty() && has(AT_EMPTY_PATH))
            return stat_descriptor();
        const std::optional<Place> place = find(shape_.path, std::move(*path));
        if (!place) return errno;
        if (shape_.purpose == Purpose::open) return open(*place);
        if (shape_.purpose == Purpose::change || shape_.purpose == Purpose::rename)
            return change(*place);
        if (!place->exists) return ENOENT;
        switch (shape_.purpose) {
            case Purpose::stat:
                return stat(*place);
            case Purpose::statfs:
                return statfs(*place);
            case Purpose::access:
                return access(*place);
            case Purpose::readlink:
                return readlink(*place);
            default:
                return enter(*place);
        }
    }

private:
    using enum Place::Kind;

    bool has(int flags) const { return (flags_ & flags) != 0; }
    bool follows() const {
        return !has(shape_.purpose == Purpose::open ? O_NOFOLLOW : AT_SYMLINK_NOFOLLOW);
    }
    int folder_before(int path) const {
        return shape_.path == 0 ? AT_FDCWD : call_.int_argument(path - 1);
    }
    std::optional<Place> find(int index, std::string path) const {
        return view_.find(call_.thread(), folder_before(index), std::move(path), follows());
    }

    int let_through() const {
        call_.let_through();
        return 0;
    }

    // Fills the buffer that comes after the path.
    int give(std::string_view bytes, long result = 0) {
        if (!call_.write(shape_.path + 1, bytes)) return errno;
        call_.succeed(result);
        return 0;
    }

    int open(const Place& place) {
        if (has(O_DIRECT)) return EINVAL;  // it would wait for the disk at will
        if (place.kind == writable) return let_through();
        if (!place.exists) return has(O_CREAT) ? EACCES : ENOENT;
        if (place.kind == passage || (place.kind != stream && has(O_ACCMODE | O_TRUNC)))
            return EACCES;
        if (trust_ == Trust::full && place.kind != detail)
            return let_through();  // Landlock has no rule for those
        if (has(O_CREAT) && has(O_EXCL)) return EEXIST;
        const Fd file = place.kind == stream
                            ? open_path(place.path, flags_ & (O_ACCMODE | O_TRUNC | O_APPEND |
                                                              O_NONBLOCK | O_DIRECTORY))
                            : open_without_links(place.path, flags_ & (O_NONBLOCK | O_DIRECTORY));
        if (!file) return errno;
        call_.succeed_with(file, has(O_CLOEXEC));
        return 0;
    }

    int enter(const Place& place) const {
        // The kernel would look up the interpreter that a program names in its own output.
        if (place.kind == stream) return EACCES;
        return trust_ == Trust::none ? EPERM : let_through();
    }

    int change(const Place& place) {
        if (place.kind != writable) return EACCES;
        if (shape_.purpose == Purpose::change) return let_through();
        const int second = 2 * shape_.path + 1;
        std::optional<std::string> path = call_.path(second);
        const std::optional<Place> target = path ? find(second, std::move(*path)) : std::nullopt;
        if (!target) return errno;
        return target->kind == writable ? let_through() : EACCES;
    }

    // This is how the C library may spell fstat.
    int stat_descriptor() {
        const int number = folder_before(shape_.path);
        if (number == AT_FDCWD) {
            const std::optional<Place> place = find(shape_.path, ".");
            return place ? stat(*place) : errno;
        }
        if (trust_ == Trust::full) return let_through();
        const auto status = status_of(descriptor_link(call_.thread(), number));
        return status ? give(bytes_of(*status)) : EBADF;
    }

    int stat(const Place& place) {
        if (trust_ == Trust::full && place.kind != passage) return let_through();
        auto status = status_of(place.path, place.handle ? 0 : AT_SYMLINK_NOFOLLOW);
        if (!status) return errno;
        if (place.kind == passage &&
            S_ISDIR(status->st_mode)) {  // these would tell of hidden entries
            status->st_nlink = 1;
            status->st_size = status->st_blocks = 0;
            status->st_atim = status->st_mtim = status->st_ctim = {};
        }
        return give(bytes_of(*status));
    }

    int statfs(const Place& place) {
        struct statfs status {};
        return own_call(SYS_statfs, place.path.c_str(), &status) == 0 ? give(bytes_of(status))
                                                                      : errno;
    }

    int access(const Place& place) {
        const int mode = call_.int_argument(shape_.path + 1);
        if (own_call(SYS_faccessat2, AT_FDCWD, place.path.c_str(), mode,
                     place.handle ? 0 : AT_SYMLINK_NOFOLLOW) != 0)
            return errno;
        call_.succeed();
        return 0;
    }

    int readlink(const Place& place) {
        if (trust_ == Trust::full) return let_through();
        const int room = call_.int_argument(shape_.path + 2);
        if (room <= 0) return EINVAL;
        std::optional<std::string> target = link_target(place.path);
        if (!target) return errno;
        target->resize(std::min<std::size_t>(target->size(), room));
        return give(*target, static_cast<long>(target->size()));
    }

    Call& call_;
    const Shape& shape_;
    const View& view_;
    Trust trust_;
    int flags_;
};

}  // namespace

void answer_lookup(Call& call, const View& view, Trust trust) {
    const Shape* shape = std::ranges::find(shapes, call.number(), &Shape::number);
    const int error =
        shape == std::end(shapes) ? ENOSYS : Lookup(call, *shape, view, trust).answer();
    if (error != 0) call.fail(error);
}

}  // namespace olymp::sandbox
