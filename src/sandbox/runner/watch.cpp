#include "sandbox/runner/watch.hpp"

#include <dirent.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <ctime>
#include <memory>
#include <optional>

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

std::string read_proc(const std::string& path) {
    std::string text(1024, 0);
    const Fd file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
    text.resize(std::max<ssize_t>(0, ::read(file.get(), text.data(), text.size())));
    return text;
}

// How long the unluckiest thread has stood in line for a core.
Duration time_queued(const std::string& process) {
    const std::unique_ptr<DIR, int (*)(DIR*)> threads(::opendir((process + "task").c_str()),
                                                      ::closedir);
    long long longest = 0;
    while (const dirent* thread = threads ? ::readdir(threads.get()) : nullptr) {
        long long queued = 0;
        std::sscanf(read_proc(process + "task/" + thread->d_name + "/schedstat").c_str(),
                    "%*d %lld", &queued);
        longest = std::max(longest, queued);
    }
    return std::chrono::duration_cast<Duration>(std::chrono::nanoseconds(longest));
}

Duration cpu_time(pid_t pid) {
    clockid_t clock = 0;
    timespec used{};
    if (::clock_getcpuclockid(pid, &clock) == 0) ::clock_gettime(clock, &used);
    return std::chrono::seconds(used.tv_sec) + Duration(used.tv_nsec / 1000);
}

struct Snapshot {
    long threads = 0;
    Bytes resident = 0;
};

Snapshot snapshot(const std::string& folder) {
    // Fields 20 and 24 of proc_pid_stat(5). The second, the name, may hold anything.
    const std::string fields = read_proc(folder + "stat");
    long threads = 0;
    long pages = 0;
    std::sscanf(
        fields.c_str() + fields.rfind(')') + 1,
        "%*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %ld %*s %*s %*s %ld",
        &threads, &pages);
    return {threads, static_cast<Bytes>(pages * ::sysconf(_SC_PAGESIZE))};
}

// Once the first thread has left, the process shows no memory, but its other threads still do.
Snapshot snapshot_of_process(const std::string& process) {
    Snapshot seen = snapshot(process);
    if (seen.resident > 0 || seen.threads < 2) return seen;
    const std::unique_ptr<DIR, int (*)(DIR*)> threads(::opendir((process + "task").c_str()),
                                                      ::closedir);
    while (const dirent* thread =
               threads && seen.resident == 0 ? ::readdir(threads.get()) : nullptr) {
        seen.resident = snapshot(process + "task/" + thread->d_name + "/").resident;
    }
    return seen;
}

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
    const std::string process = "/proc/" + std::to_string(pid) + "/";
    const Snapshot seen = snapshot_of_process(process);
    if (output_overflows(job)) return Ending::output_limit;
    if (seen.resident > limits.memory) return Ending::memory_limit;
    if (cpu_time(pid) > limits.cpu) return Ending::cpu_limit;
    if (wall > limits.wall && wall - time_queued(process) > limits.wall) return Ending::wall_limit;
    if (seen.threads > max_threads && job.request.role == Role::program)
        return Ending::thread_limit;
    return std::nullopt;
}

Duration as_duration(timeval time) {
    return std::chrono::seconds(time.tv_sec) + Duration(time.tv_usec);
}

Usage kill_and_reap(const Job& job, pid_t pid, std::optional<Ending> stopped_for) {
    // Until it is reaped the child keeps its id, so this cannot hit a stranger's group.
    ::kill(-pid, SIGKILL);
    int status = 0;
    rusage resources{};
    ::wait4(pid, &status, 0, &resources);
    while (::waitpid(-pid, nullptr, 0) > 0) {
    }

    Usage usage;
    usage.status = WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status);
    usage.cpu = as_duration(resources.ru_utime) + as_duration(resources.ru_stime);
    usage.peak_memory = resources.ru_maxrss * kib;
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
