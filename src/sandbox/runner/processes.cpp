#include "sandbox/runner/processes.hpp"

#include <dirent.h>
#include <fcntl.h>

#include <algorithm>
#include <cstdio>
#include <memory>
#include <string>

#include "base/fd.hpp"

namespace olymp::sandbox {
namespace {

std::string read_proc(const std::string& path) {
    std::string text(1024, 0);
    const Fd file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
    text.resize(std::max<ssize_t>(0, ::read(file.get(), text.data(), text.size())));
    return text;
}

std::string folder_of(pid_t process) {
    return "/proc/" + std::to_string(process) + "/";
}

std::vector<std::string> thread_folders(pid_t process) {
    const std::string tasks = folder_of(process) + "task/";
    const std::unique_ptr<DIR, int (*)(DIR*)> threads(::opendir(tasks.c_str()), ::closedir);
    std::vector<std::string> folders;
    while (const dirent* thread = threads ? ::readdir(threads.get()) : nullptr) {
        if (thread->d_name[0] != '.') folders.push_back(tasks + thread->d_name + "/");
    }
    return folders;
}

Duration cpu_time(pid_t process) {
    clockid_t clock = 0;
    timespec used{};
    if (::clock_getcpuclockid(process, &clock) == 0) ::clock_gettime(clock, &used);
    return std::chrono::seconds(used.tv_sec) + Duration(used.tv_nsec / 1000);
}

Load read_stat(const std::string& folder) {
    // Fields 16, 17, 20 and 24 of proc_pid_stat(5). The second, the name, may hold anything.
    const std::string fields = read_proc(folder + "stat");
    long user = 0;
    long system = 0;
    long threads = 0;
    long pages = 0;
    std::sscanf(
        fields.c_str() + (fields.rfind(')') + 1),
        "%*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %ld %ld %*s %*s %ld %*s %*s %*s %ld",
        &user, &system, &threads, &pages);
    return {.threads = threads,
            .resident = static_cast<Bytes>(pages * ::sysconf(_SC_PAGESIZE)),
            .cpu_of_ended = Duration(std::chrono::seconds(user + system)) / ::sysconf(_SC_CLK_TCK)};
}

// Once the first thread has left, the process shows no memory, but its other threads still do.
Bytes resident_in_threads(pid_t process) {
    for (const std::string& thread : thread_folders(process)) {
        if (const Bytes resident = read_stat(thread).resident; resident > 0) return resident;
    }
    return 0;
}

}  // namespace

// The runner adopts orphans, so none escapes the walk.
std::vector<pid_t> descendants(std::size_t most) {
    std::vector<pid_t> found{::getpid()};
    for (std::size_t next = 0; next < found.size() && found.size() <= most; ++next) {
        for (const std::string& thread : thread_folders(found[next])) {
            const std::string children = read_proc(thread + "children");
            for (std::size_t at = 0, end = 0; (end = children.find(' ', at)) != std::string::npos;
                 at = end + 1)
                found.push_back(std::atoi(&children[at]));
        }
    }
    found.erase(found.begin());
    return found;
}

Load load_of(const std::vector<pid_t>& processes) {
    Load total;
    for (const pid_t process : processes) {
        const Load own = read_stat(folder_of(process));
        total.threads += own.threads;
        total.resident +=
            own.resident > 0 || own.threads < 2 ? own.resident : resident_in_threads(process);
        total.cpu += cpu_time(process);
        total.cpu_of_ended += own.cpu_of_ended;
    }
    return total;
}

Duration time_queued(const std::vector<pid_t>& processes) {
    long long longest = 0;
    for (const pid_t process : processes) {
        for (const std::string& thread : thread_folders(process)) {
            long long queued = 0;
            std::sscanf(read_proc(thread + "schedstat").c_str(), "%*d %lld", &queued);
            longest = std::max(longest, queued);
        }
    }
    return std::chrono::duration_cast<Duration>(std::chrono::nanoseconds(longest));
}

}  // namespace olymp::sandbox
