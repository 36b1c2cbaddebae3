#include "sandbox/runner/own_calls.hpp"

#include <dirent.h>
#include <linux/openat2.h>
#include <sys/random.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <climits>

namespace olymp::sandbox {
namespace {

using Block = std::array<char, PATH_MAX>;

std::string_view without_leading_blanks(std::string_view text) {
    return text.substr(std::min(text.find_first_not_of(" \t"), text.size()));
}

}  // namespace

std::uint64_t runner_key() {
    static const std::uint64_t key = [] {
        std::uint64_t random = 0;
        checked(::getrandom(&random, sizeof random, 0), "getrandom");
        return random;
    }();
    return key;
}

rlim_t hard_limit(int resource) {
    rlimit limit{};
    ::getrlimit(resource, &limit);
    return limit.rlim_max;
}

Fd open_path(const std::string& path, int flags) {
    return Fd(own_call(SYS_openat, AT_FDCWD, path.c_str(), flags | O_CLOEXEC));
}

Fd open_without_links(const std::string& path, int flags) {
    const open_how how{static_cast<unsigned>(flags | O_CLOEXEC), 0, RESOLVE_NO_SYMLINKS};
    return Fd(own_call(SYS_openat2, AT_FDCWD, path.c_str(), &how, sizeof how));
}

std::optional<std::string> link_target(const std::string& path) {
    Block target;
    const long size =
        own_call(SYS_readlinkat, AT_FDCWD, path.c_str(), target.data(), target.size());
    if (size < 0) return std::nullopt;
    return std::string(target.data(), size);
}

std::optional<struct stat> status_of(const std::string& path, int flags) {
    struct stat status {};
    if (own_call(SYS_newfstatat, AT_FDCWD, path.c_str(), &status, flags) != 0) return std::nullopt;
    return status;
}

std::optional<struct stat> status_of(const Fd& file) {
    struct stat status {};
    if (::syscall(SYS_fstat, file.get(), &status) != 0) return std::nullopt;
    return status;
}

bool for_each_entry(const std::string& folder,
                    const std::function<void(const std::string&)>& visit) {
    const Fd opened = open_path(folder, O_RDONLY | O_DIRECTORY | O_NOFOLLOW);
    if (!opened) return false;
    alignas(dirent64) std::array<char, 1024> block;
    for (ssize_t size = 0; (size = ::getdents64(opened.get(), block.data(), block.size())) > 0;) {
        for (ssize_t at = 0; at < size;) {
            const auto* entry = reinterpret_cast<const dirent64*>(&block[at]);
            const std::string_view name = entry->d_name;
            if (name != "." && name != "..") visit(folder + '/' + entry->d_name);
            at += entry->d_reclen;
        }
    }
    return true;
}

void for_each_line(const std::string& file, const std::function<void(std::string_view)>& visit,
                   char line_end) {
    const Fd opened = open_path(file);
    Block block;
    std::string text;
    for (ssize_t size = 0; (size = ::read(opened.get(), block.data(), block.size())) > 0;) {
        text.append(block.data(), size);
        std::size_t start = 0;
        for (std::size_t end = 0; (end = text.find(line_end, start)) != std::string::npos;
             start = end + 1)
            visit(std::string_view(text).substr(start, end - start));
        text.erase(0, start);
    }
}

std::string start_of(const std::string& file) {
    Block block;
    const ssize_t size = ::read(open_path(file).get(), block.data(), block.size());
    return {block.data(), static_cast<std::size_t>(std::max<ssize_t>(0, size))};
}

long long leading_number(std::string_view text) {
    text = without_leading_blanks(text);
    long long number = 0;
    std::from_chars(text.data(), text.data() + text.size(), number);
    return number;
}

std::string_view after_words(std::string_view text, int count) {
    for (text = without_leading_blanks(text); count > 0; --count)
        text = without_leading_blanks(text.substr(std::min(text.find(' '), text.size())));
    return text;
}

}  // namespace olymp::sandbox
