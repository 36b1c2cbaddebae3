// What /proc says of running programs.
#pragma once

#include <sys/types.h>

#include <vector>

#include "base/units.hpp"

namespace olymp::sandbox {

struct Load {
    long threads = 0;
    Bytes resident = 0;
    Duration cpu{};
    Duration cpu_of_ended{};  // children that have been waited for
};

// All that the runner has started, however indirectly, up to about `most` of them.
std::vector<pid_t> descendants(std::size_t most);
Load load_of(const std::vector<pid_t>& processes);
// How long the unluckiest thread has stood in line for a core.
Duration time_queued(const std::vector<pid_t>& processes);

}  // namespace olymp::sandbox
