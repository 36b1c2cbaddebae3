#include "service/swarms.hpp"

#include <fmt/format.h>
#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <vector>

namespace olymp::service {
namespace {

// Any of these may end while we look, and then has nothing to show.
std::vector<pid_t> threads_of(pid_t process) {
    std::vector<pid_t> threads;
    std::error_code ended;
    for (std::filesystem::directory_iterator task(fmt::format("/proc/{}/task", process), ended),
         end;
         task != end; task.increment(ended))
        threads.push_back(std::stoi(task->path().filename()));
    return threads;
}

std::vector<pid_t> children_of(const std::vector<pid_t>& threads) {
    std::vector<pid_t> children;
    for (const pid_t thread : threads) {
        std::ifstream list(fmt::format("/proc/{0}/task/{0}/children", thread));
        std::copy(std::istream_iterator<pid_t>(list), {}, std::back_inserter(children));
    }
    return children;
}

std::vector<pid_t> threads_under(pid_t runner) {
    std::vector<pid_t> all;
    for (std::vector<pid_t> generation = threads_of(runner); !generation.empty();) {
        const std::vector<pid_t> processes = children_of(generation);
        generation.clear();
        for (const pid_t process : processes)
            std::ranges::copy(threads_of(process), std::back_inserter(generation));
        std::ranges::copy(generation, std::back_inserter(all));
    }
    return all;
}

// The state follows the name, which is in brackets and may hold anything but a NUL.
bool wants_a_core(pid_t thread) {
    std::ifstream file(fmt::format("/proc/{0}/task/{0}/stat", thread));
    std::string fields;
    std::getline(file, fields, '\0');
    return fields.substr(fields.rfind(')') + 1).starts_with(" R");
}

}  // namespace

void restrain_swarms() {
    // The scheduler's weights are 110 for a judged program, 15 at the nicest, and 3 when idle.
    constexpr int enough_for_nicest = 6;
    constexpr int enough_for_idle = 24;
    constexpr int nicest = 19;
    for (const pid_t runner : children_of(threads_of(::getpid()))) {
        const std::vector<pid_t> threads = threads_under(runner);
        if (std::ssize(threads) < enough_for_nicest) continue;
        const auto busy = std::ranges::count_if(threads, wants_a_core);
        const sched_param unused{};
        for (const pid_t thread : threads) {
            if (busy >= enough_for_nicest) ::setpriority(PRIO_PROCESS, thread, nicest);
            if (busy >= enough_for_idle) ::sched_setscheduler(thread, SCHED_IDLE, &unused);
        }
    }
}

}  // namespace olymp::service
