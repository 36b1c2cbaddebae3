#include "sandbox/runner/watch.hpp"

#include <poll.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>
#include <cstring>
#include <ctime>
#include <optional>

#include "sandbox/runner/processes.hpp"

namespace olymp::sandbox {
namespace {

using Clock = std::chrono::steady_clock;

// A program fills a few MiB in this time, which bounds how far it gets past its memory limit.
constexpr std::chrono::milliseconds look_interval{4};

// Standard error never blocks a program and never costs it a verdict: the middle is dropped.
class ErrorLog {
public:
    void read_from(int fd) {
        static std::array<char, 64 * kib> block;
        text_.append(block.data(), std::max<ssize_t>(0, ::read(fd, block.data(), block.size())));
        if (text_.size() <= 2 * errors_kept_at_each_end) return;
        text_.erase(errors_kept_at_each_end, text_.size() - 2 * errors_kept_at_each_end);
        cut_ = true;
    }

    std::string str() && {
        if (cut_) text_.insert(errors_kept_at_each_end, "\n[...]\n");
        return std::move(text_);
    }

private:
    std::string text_;
    bool cut_ = false;
};

bool output_overflows(const Job& job) {
    for (std::size_t i = 0; i < job.files.size(); ++i) {
        struct stat status {};
        if (job.request.files[i].is_output && ::fstat(job.files[i].get(), &status) == 0 &&
            static_cast<Bytes>(status.st_size) > job.request.limits.output) {
            return true;
        }
    }
    return false;
}

std::optional<Ending> broken_limit(const Job& job, pid_t pid, Duration wall) {
    const Limits& limits = job.request.limits;
    const Role role = job.request.role;
    const std::vector<pid_t> processes =
        role == Role::driven ? descendants(max_threads + 1) : std::vector{pid};
    const Load load = load_of(processes);
    if (output_overflows(job)) return Ending::output_limit;
    if (load.resident > limits.memory) return Ending::memory_limit;
    if (load.cpu + (role == Role::driven ? load.cpu_of_ended : Duration()) > limits.cpu)
        return Ending::cpu_limit;
    if (wall > limits.wall && wall - time_queued(processes) > limits.wall)
        return Ending::wall_limit;
    if (load.threads > max_threads && role != Role::compiler) return Ending::thread_limit;
    return std::nullopt;
}

void charge(Usage& usage, const rusage& resources) {
    for (const timeval& time : {resources.ru_utime, resources.ru_stime})
        usage.cpu += std::chrono::seconds(time.tv_sec) + Duration(time.tv_usec);
    usage.peak_memory = std::max<Bytes>(usage.peak_memory, resources.ru_maxrss * kib);
}

Usage kill_and_reap(const Job& job, pid_t pid, std::optional<Ending> stopped_for) {
    // Until it is reaped the child keeps its id, so this cannot hit a stranger's group.
    ::kill(-pid, SIGKILL);
    Usage usage;
    int status = 0;
    rusage resources{};
    ::wait4(pid, &status, 0, &resources);
    charge(usage, resources);
    while (::wait4(-pid, nullptr, 0, &resources) > 0) charge(usage, resources);
    usage.status = WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status);
    usage.ending = stopped_for.value_or(WIFEXITED(status) ? Ending::exited : Ending::signalled);
    // A limit may have been broken since the last look, and then a crash is only its symptom.
    const auto note = [&usage](bool broken, Ending ending) {
        if (broken) usage.ending = std::min(usage.ending, ending);
    };
    note(usage.cpu > job.request.limits.cpu, Ending::cpu_limit);
    note(usage.peak_memory > job.request.limits.memory, Ending::memory_limit);
    note(output_overflows(job), Ending::output_limit);
    return usage;
}

}  // namespace

Watched watch(const Job& job, const Child& child) {
    const Clock::time_point started = Clock::now();
    const auto elapsed = [started] {
        return std::chrono::duration_cast<Duration>(Clock::now() - started);
    };
    std::array<pollfd, 3> awaited{{{child.exit_notice.get(), POLLIN, 0},
                                   {child.errors.get(), POLLIN, 0},
                                   {control_fd, POLLIN, 0}}};
    const auto& [exited, errors, control] = awaited;

    ErrorLog log;
    std::optional<Ending> stopped_for;
    Duration next_look = look_interval;
    while (!stopped_for && exited.revents == 0) {
        ::poll(awaited.data(), awaited.size(), look_interval.count());
        if (errors.revents != 0) log.read_from(errors.fd);
        if (control.revents != 0) {
            stopped_for = Ending::cancelled;
        } else if (exited.revents == 0 && elapsed() >= next_look) {
            stopped_for = broken_limit(job, child.pid, elapsed());
            next_look = elapsed() + look_interval;
        }
    }
    const Duration wall = elapsed();
    Watched watched{kill_and_reap(job, child.pid, stopped_for), std::move(log).str()};
    watched.usage.wall = wall;
    return watched;
}

}  // namespace olymp::sandbox
