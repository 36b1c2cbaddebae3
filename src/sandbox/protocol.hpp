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

// Each path in a run's view starts with one of these. No link lies on the way to any of them.
enum class Sight : char {
    passage = 'p',  // a folder or a link that only leads to the others
    readable = 'r',
    writable = 'w',
};

// Followed by NUL-terminated strings: the folder, the arguments, the view, the environment. Brings
// the descriptors of the files, then the line to the partner if there is one, then the Landlock
// ruleset if the runner is confining.
// Any shorter packet cancels the current run.
struct Request {
    Limits limits;
    Role role = Role::program;
    bool sees_itself = false;
    bool has_partner = false;
    std::size_t argument_count = 0;
    std::size_t view_size = 0;
    std::size_t file_count = 0;
    std::array<FileUse, max_files> files{};
};

// Followed by the start and the end of the program's standard error.
struct Reply {
    Usage usage;
    int start_error = 0;       // an errno, if the program never ran
    bool unreachable = false;  // the kernel keeps the runner out of the program's memory
    bool killed_from_outside = false;
    Bytes largest_output = 0;
    // The most address space that it asked for. Known only if the host limits that.
    Bytes address_space = 0;
    Bytes data_space = 0;
};

}  // namespace olymp::sandbox
