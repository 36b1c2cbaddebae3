// What olymp and its runner say to each other, one packet a message. Both come from one build.
#pragma once

#include <array>
#include <cstddef>

#include "sandbox/outcome.hpp"

namespace olymp::sandbox {

constexpr int control_fd = 3;
constexpr std::size_t max_files = 8;
constexpr std::size_t max_packet = 64 * kib;
constexpr std::size_t errors_kept_at_each_end = 8 * kib;

struct FileUse {
    int number = 0;  // as the program sees it
    bool is_output = false;
};

// Followed by NUL-terminated strings: the folder, the arguments, the environment. Brings the
// descriptors of the files, then that of the Landlock ruleset if the runner is confining.
// Any shorter packet cancels the current run.
struct Request {
    Limits limits;
    Role role = Role::program;
    bool sees_itself = false;
    std::size_t argument_count = 0;
    std::size_t file_count = 0;
    std::array<FileUse, max_files> files{};
};

// Followed by the start and the end of the program's standard error.
struct Reply {
    Usage usage;
    int start_error = 0;  // an errno, if the program never ran
};

}  // namespace olymp::sandbox
