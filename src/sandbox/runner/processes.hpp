// What /proc says of running programs.
#pragma once

#include <sys/types.h>

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "sandbox/outcome.hpp"

namespace olymp::sandbox {

// Of any run, counting those that have ended and have not been waited for.
constexpr std::size_t max_processes = 1024;

// These take the id of any thread.
std::string folder_of(pid_t process);
std::string descriptor_link(pid_t process, int number);

// The processes of one run.
struct Family {
    pid_t runner = 0;
    pid_t first = 0;
    Role role = Role::program;

    // Stops soon after max_processes.
    std::vector<pid_t> members() const;
};

struct Process {
    std::string folder;  // that of a living thread, if it has any
    long threads = 0;    // 0 once it has ended
    Bytes memory = 0;    // resident or swapped out
    Bytes shared = 0;    // the part of that which is shared memory
    Bytes page_tables = 0;
    Bytes address_space = 0;
    Bytes data_space = 0;
};

Process inspect(pid_t process);
std::vector<Process> inspect(const std::vector<pid_t>& processes);

// Calls `visit` with the inode and the name, as /proc gives them, of each of its mappings.
void for_each_mapping(const Process& process,
                      const std::function<void(ino_t, std::string_view)>& visit);

// Zero if there is no such process.
Duration cpu_time(pid_t process);

// Adds up the CPU time of a run's processes, past and present.
class CpuMeter {
public:
    Duration read(const std::vector<pid_t>& processes, Role role);
    // Falls short of the truth only by what each process used after it was last seen.
    Duration seen() const;

private:
    std::map<pid_t, Duration> present_;
    Duration departed_{};
};

}  // namespace olymp::sandbox
