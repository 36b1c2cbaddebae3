#include "base/files.hpp"

#include <dirent.h>
#include <fcntl.h>
#include <pwd.h>
#include <sys/stat.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <memory>

#include "base/confinement.hpp"
#include "base/error.hpp"
#include "base/text.hpp"

namespace olymp {

Fd open_for_reading(const fs::path& file) {
    Fd fd(::open(Confinement::withholds(file) ? "/dev/null" : file.c_str(), O_RDONLY | O_CLOEXEC));
    if (!fd) throw UserError("cannot read {}: {}", file.string(), std::strerror(errno));
    struct stat status {};
    checked(::fstat(fd.get(), &status), "fstat");
    if (S_ISDIR(status.st_mode)) throw UserError("{} is a folder, not a file", file.string());
    return fd;
}

std::size_t read_block(int fd, char* block, std::size_t size) {
    std::size_t filled = 0;
    while (filled < size) {
        const ssize_t count = checked(::read(fd, block + filled, size - filled), "read");
        if (count == 0) break;
        filled += count;
    }
    return filled;
}

void for_each_block(const fs::path& file, const std::function<void(std::string_view)>& take) {
    const Fd fd = open_for_reading(file);
    std::array<char, 64 * kib> block;
    for (std::size_t count = block.size(); count == block.size();) {
        count = read_block(fd.get(), block.data(), block.size());
        take({block.data(), count});
    }
}

void write_all(int fd, std::string_view bytes) {
    while (!bytes.empty()) {
        bytes.remove_prefix(checked(::write(fd, bytes.data(), bytes.size()), "write"));
    }
}

std::string read_file(const fs::path& file, Bytes limit) {
    std::string bytes;
    for_each_block(file, [&](std::string_view block) {
        bytes += block;
        if (bytes.size() > limit)
            throw UserError("{} is larger than {}", file.string(), describe_size(limit).en);
    });
    return bytes;
}

void write_file(const fs::path& file, std::string_view bytes) {
    const Fd fd(::open(file.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666));
    if (!fd)
        throw std::system_error(errno, std::generic_category(), "cannot write " + file.string());
    write_all(fd.get(), bytes);
}

void replace_file(const fs::path& file, std::string_view bytes) {
    fs::path draft;
    try {
        const fs::file_status status = fs::status(file);
        if (fs::exists(status) && !fs::is_regular_file(status)) return write_file(file, bytes);
        const fs::path target = fs::weakly_canonical(file);
        draft = target.parent_path() / fmt::format(".olymp-{}", ::getpid());
        if (fs::exists(status)) checked(::access(target.c_str(), W_OK), "access");
        write_file(draft, bytes);
        if (fs::exists(status)) fs::permissions(draft, status.permissions());
        fs::rename(draft, target);
    } catch (const std::system_error& error) {
        ::unlink(draft.c_str());
        throw UserError("cannot write {}: {}", file.string(), error.code().message());
    }
}

std::string file_version(const fs::path& file) {
    struct stat status {};
    if (::stat(file.c_str(), &status) != 0)
        throw UserError("cannot read {}: {}", file.string(), std::strerror(errno));
    return fmt::format("{} {} {}.{}", file.string(), status.st_size, status.st_mtim.tv_sec,
                       status.st_mtim.tv_nsec);
}

std::vector<fs::path> folder_entries(const fs::path& folder) {
    std::vector<fs::path> entries;
    if (Confinement::withholds(folder)) return entries;
    const std::unique_ptr<DIR, int (*)(DIR*)> listing(::opendir(folder.c_str()), ::closedir);
    if (!listing && errno != ENOENT && errno != ENOTDIR) {
        throw UserError("cannot read {}: {}", folder.string(), std::strerror(errno));
    }
    while (const dirent* entry = listing ? ::readdir(listing.get()) : nullptr) {
        if (entry->d_name[0] != '.') entries.push_back(folder / entry->d_name);
    }
    std::ranges::sort(entries, {}, &fs::path::native);
    return entries;
}

bool lies_within(const fs::path& file, const fs::path& folder) {
    return *fs::canonical(file).lexically_relative(fs::canonical(folder)).begin() != "..";
}

const fs::path& installation_prefix() {
    static const fs::path prefix = fs::read_symlink("/proc/self/exe").parent_path().parent_path();
    return prefix;
}

fs::path user_folder(const char* variable, const char* under_home) {
    // The XDG specification says to ignore an empty or relative value.
    if (const char* base = std::getenv(variable); base != nullptr && base[0] == '/') {
        return fs::path(base) / "olymp";
    }
    const char* home = std::getenv("HOME");
    if (home == nullptr || home[0] == 0) {
        const passwd* user = ::getpwuid(::getuid());
        if (user == nullptr) throw UserError("set HOME or {}", variable);
        home = user->pw_dir;
    }
    return fs::absolute(home) / under_home / "olymp";
}

}  // namespace olymp
