#include "base/room.hpp"

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/statvfs.h>

#include <algorithm>
#include <cstdlib>
#include <cstring>

#include "base/error.hpp"

namespace olymp {
namespace {

// A quota shows only to one who tries. Returns an errno, or zero.
int try_to_take(const fs::path& folder, Bytes size) {
    constexpr int file_count = 4;
    rlimit largest_file{};
    ::getrlimit(RLIMIT_FSIZE, &largest_file);
    const auto share =
        static_cast<off_t>(std::min<Bytes>(size / file_count, largest_file.rlim_cur));
    std::vector<Fd> taken;
    for (int i = 0; i < file_count; ++i) {
        std::string name = folder / "XXXXXX";
        const Fd& file = taken.emplace_back(::mkostemp(name.data(), O_CLOEXEC));
        if (!file) return errno;
        ::unlink(name.c_str());
        if (const int error = ::posix_fallocate(file.get(), 0, share)) return error;
    }
    return 0;
}

}  // namespace

void expect_room(const fs::path& folder, Bytes size) {
    // Where the answer is plain, trying would only take the last room from others.
    struct statvfs disk {};
    const bool is_short = ::statvfs(folder.c_str(), &disk) == 0 && disk.f_blocks > 0 &&
                          (::geteuid() == 0 ? disk.f_bfree : disk.f_bavail) * disk.f_frsize < size;
    const int error = is_short ? ENOSPC : try_to_take(folder, size);
    if (error == ENOSPC || error == EDQUOT) {
        throw JudgeError("the disk that holds {} is nearly full: {}", folder.string(),
                         std::strerror(error));
    }
}

}  // namespace olymp
