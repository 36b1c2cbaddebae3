// The runner lives under the filter that refers calls to it, and would wait for itself for ever.
// So it makes those calls only through this file, with a secret key as the fifth argument, which
// the filter lets pass. The C library's open, stat, opendir and the like must not be used.
#pragma once

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/syscall.h>

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "base/fd.hpp"

namespace olymp::sandbox {

std::uint64_t runner_key();

template <typename... Arguments>
long own_call(long number, Arguments... arguments) {
    if constexpr (sizeof...(arguments) < 4) {
        return own_call(number, arguments..., 0L);
    } else {
        static_assert(sizeof...(arguments) == 4);
        return ::syscall(number, arguments..., runner_key());
    }
}

rlim_t hard_limit(int resource);

// These leave the reason for a failure in errno.
Fd open_path(const std::string& path, int flags = O_RDONLY);
Fd open_without_links(const std::string& path, int flags);
std::optional<std::string> link_target(const std::string& path);
std::optional<struct stat> status_of(const std::string& path, int flags = 0);
std::optional<struct stat> status_of(const Fd& file);
// Calls `visit` with the path of each entry. False if the folder cannot be opened.
bool for_each_entry(const std::string& folder,
                    const std::function<void(const std::string&)>& visit);

// Holds little at a time, because the runner's peak memory is charged to its later programs.
void for_each_line(const std::string& file, const std::function<void(std::string_view)>& visit,
                   char line_end = '\n');
// The start of a file; empty if it cannot be read.
std::string start_of(const std::string& file);

// The number that a text starts with, after any blanks; 0 if none.
long long leading_number(std::string_view text);
// What follows the first `count` words.
std::string_view after_words(std::string_view text, int count);

}  // namespace olymp::sandbox
