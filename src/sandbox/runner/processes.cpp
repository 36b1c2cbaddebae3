#include "sandbox/runner/processes.hpp"

#include <algorithm>
#include <ctime>

#include "sandbox/runner/own_calls.hpp"

namespace olymp::sandbox {
namespace {

// See proc_pid_status(5).
Process read_status(const std::string& folder) {
    Process process{folder};
    for_each_line(folder + "/status", [&process](std::string_view line) {
        const std::size_t colon = line.find(':');
        const std::string_view name = line.substr(0, colon);
        const auto size = [&] { return leading_number(line.substr(colon + 1)) * kib; };
        if (name == "Threads") process.threads = leading_number(line.substr(colon + 1));
        if (name == "VmRSS" || name == "VmSwap") process.memory += size();
        if (name == "RssShmem") process.shared = size();
        if (name == "VmPTE") process.page_tables = size();
        if (name == "VmSize") process.address_space = size();
        if (name == "VmData") process.data_space = size();
    });
    return process;
}

// Fields 16 and 17 of proc_pid_stat(5). The second, the name, may hold anything.
Duration cpu_of_awaited_children(pid_t process) {
    const std::string stat = start_of(folder_of(process) + "/stat");
    const std::string_view fields =
        after_words(std::string_view(stat).substr(stat.rfind(')') + 1), 13);
    const long long ticks = leading_number(fields) + leading_number(after_words(fields, 1));
    return Duration(std::chrono::seconds(ticks)) / ::sysconf(_SC_CLK_TCK);
}

}  // namespace

std::string folder_of(pid_t process) {
    return "/proc/" + std::to_string(process);
}

std::string descriptor_link(pid_t process, int number) {
    return folder_of(process) + "/fd/" + std::to_string(number);
}

// The runner adopts orphans, so none escapes the walk.
std::vector<pid_t> Family::members() const {
    std::vector<pid_t> found{first};
    if (role == Role::program) return found;
    const auto add_children = [&found](pid_t parent) {
        for_each_entry(folder_of(parent) + "/task", [&found](const std::string& thread) {
            const auto add = [&found](std::string_view word) {
                const auto child = static_cast<pid_t>(leading_number(word));
                // One that is being adopted shows under both parents.
                if (std::ranges::find(found, child) == found.end()) found.push_back(child);
            };
            for_each_line(thread + "/children", add, ' ');
        });
    };
    add_children(runner);
    for (std::size_t next = 0; next < found.size() && found.size() <= max_processes; ++next)
        add_children(found[next]);
    return found;
}

Process inspect(pid_t process) {
    Process found = read_status(folder_of(process));
    // Once the first thread has left, the process shows no memory, but its other threads still do.
    if (found.address_space == 0 && found.threads > 1) {
        for_each_entry(folder_of(process) + "/task", [&found](const std::string& thread) {
            if (found.address_space == 0) found = read_status(thread);
        });
    }
    if (found.address_space == 0) found.threads = 0;
    return found;
}

std::vector<Process> inspect(const std::vector<pid_t>& processes) {
    std::vector<Process> living;
    for (const pid_t id : processes) {
        if (Process process = inspect(id); process.threads > 0)
            living.push_back(std::move(process));
    }
    return living;
}

void for_each_mapping(const Process& process,
                      const std::function<void(ino_t, std::string_view)>& visit) {
    for_each_line(process.folder + "/maps", [&visit](std::string_view line) {
        const std::string_view from_inode = after_words(line, 4);
        visit(leading_number(from_inode), after_words(from_inode, 1));
    });
}

Duration cpu_time(pid_t process) {
    clockid_t clock = 0;
    timespec used{};
    if (::clock_getcpuclockid(process, &clock) == 0) ::clock_gettime(clock, &used);
    return std::chrono::seconds(used.tv_sec) + Duration(used.tv_nsec / 1000);
}

Duration CpuMeter::read(const std::vector<pid_t>& processes, Role role) {
    Duration by_the_kernel{};
    for (const pid_t process : processes) {
        present_.try_emplace(process);
        if (role != Role::program) by_the_kernel += cpu_of_awaited_children(process);
    }
    for (auto entry = present_.begin(); entry != present_.end();) {
        const Duration used = cpu_time(entry->first);
        by_the_kernel += used;
        if (used == Duration() || used < entry->second) {
            departed_ += entry->second;
            entry = present_.erase(entry);
        } else {
            (entry++)->second = used;
        }
    }
    return std::max(by_the_kernel, seen());
}

Duration CpuMeter::seen() const {
    Duration total = departed_;
    for (const auto& [process, used] : present_) total += used;
    return total;
}

}  // namespace olymp::sandbox
