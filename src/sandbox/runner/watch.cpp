#include "sandbox/runner/watch.hpp"

#include <poll.h>
#include <sys/resource.h>
#include <sys/timerfd.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>
#include <ctime>
#include <optional>

#include "sandbox/runner/folder.hpp"
#include "sandbox/runner/idleness.hpp"
#include "sandbox/runner/kernel.hpp"
#include "sandbox/runner/own_calls.hpp"
#include "sandbox/runner/referrals.hpp"

namespace olymp::sandbox {
namespace {

using Clock = std::chrono::steady_clock;

// A program fills a few MiB in this time, which bounds how far it gets past its memory limit.
constexpr std::chrono::milliseconds look_interval{4};
// A compiler is bounded by its address space, and a look at all its processes is costly.
constexpr std::chrono::milliseconds compiler_look_interval{20};
constexpr std::chrono::milliseconds stock_interval{40};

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

void charge(Usage& usage, const rusage& resources) {
    for (const timeval& time : {resources.ru_utime, resources.ru_stime})
        usage.cpu += std::chrono::seconds(time.tv_sec) + Duration(time.tv_usec);
    usage.peak_memory = std::max<Bytes>(usage.peak_memory, resources.ru_maxrss * kib);
}

Usage kill_and_reap(pid_t pid) {
    // Until it is reaped the child keeps its id, so this cannot hit a stranger's group.
    ::kill(-pid, SIGKILL);
    Usage usage;
    int status = 0;
    rusage resources{};
    ::wait4(pid, &status, 0, &resources);
    charge(usage, resources);
    while (::wait4(-pid, nullptr, __WALL, &resources) > 0) charge(usage, resources);
    usage.status = WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status);
    usage.ending = WIFEXITED(status) ? Ending::exited : Ending::signalled;
    return usage;
}

Bytes largest_output(const Job& job) {
    Bytes largest = 0;
    for (std::size_t i = 0; i < job.files.size(); ++i) {
        if (!job.request.files[i].is_output) continue;
        if (const auto status = status_of(job.files[i]))
            largest = std::max<Bytes>(largest, status->st_size);
    }
    return largest;
}

Duration own_cpu_time() {
    timespec used{};
    ::clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    return std::chrono::seconds(used.tv_sec) + Duration(used.tv_nsec / 1000);
}

// Returns a descriptor that becomes readable when the next look is due. A timeout on poll would
// instead set the hardware's timer anew for every referred call.
int set_look_timer(Role role) {
    static const Fd timer(
        checked(own_call(SYS_timerfd_create, CLOCK_MONOTONIC, TFD_CLOEXEC), "timerfd"));
    const std::chrono::nanoseconds interval =
        role == Role::compiler ? compiler_look_interval : look_interval;
    const itimerspec once{{}, {0, interval.count()}};
    ::timerfd_settime(timer.get(), 0, &once, nullptr);
    return timer.get();
}

class Watch {
public:
    Watch(const Job& job, const Child& child, const Fd& listener)
        : job_(job), child_(child), listener_(listener) {}

    Watched until_the_end() {
        std::array<pollfd, 5> awaited{{{child_.exit_notice.get(), POLLIN, 0},
                                       {child_.errors.get(), POLLIN, 0},
                                       {listener_.get(), POLLIN, 0},
                                       {control_fd, POLLIN, 0},
                                       {set_look_timer(family_.role), POLLIN, 0}}};
        const auto& [exited, errors, calls, control, look_due] = awaited;
        ErrorLog log;
        while (!stopped_for_ && exited.revents == 0) {
            ::poll(awaited.data(), awaited.size(), -1);
            if (errors.revents != 0) log.read_from(errors.fd);
            if ((calls.revents & POLLIN) != 0) answer_call();
            if (control.revents != 0) {
                stopped_for_ = Ending::cancelled;
            } else if (!stopped_for_ && exited.revents == 0 && look_due.revents != 0) {
                if (std::exchange(has_answered_, false))
                    answering_ += own_cpu_time() - own_cpu_at_look_;
                stopped_for_ = look();
                own_cpu_at_look_ = own_cpu_time();
                set_look_timer(family_.role);
            }
        }
        return {finish(), std::move(log).str()};
    }

private:
    Duration elapsed() const {
        return std::chrono::duration_cast<Duration>(Clock::now() - started_);
    }

    void answer_call() {
        std::optional<Call> call = Call::receive(listener_);
        if (!call) return;
        referrals_.answer(*call);
        has_answered_ = true;
        unreachable_ = call->is_unreachable();
        if (unreachable_) stopped_for_ = Ending::cancelled;
        if (memory_.excess() > 0) stopped_for_ = Ending::memory_limit;
    }

    // The slower checks. Returns whether the folders overflow.
    bool take_stock(const std::vector<Process>& processes) {
        const Duration before = own_cpu_time();
        memory_.count_mappings(processes);
        const bool overflowing = folders_overflow(view_, processes, limits_);
        next_stock_ = elapsed() + std::max<Duration>(stock_interval, 4 * (own_cpu_time() - before));
        return overflowing;
    }

    std::optional<Ending> look() {
        const std::vector<pid_t> ids = family_.members();
        const std::vector<Process> processes = inspect(ids);
        if (largest_output(job_) > limits_.output) return Ending::output_limit;
        if (elapsed() >= next_stock_ && take_stock(processes)) return Ending::folder_limit;
        memory_.look(processes);
        if (memory_.excess() > 0) return Ending::memory_limit;

        const Duration cpu = cpu_.read(ids, family_.role);
        if (cpu > limits_.cpu) return Ending::cpu_limit;
        idle_.look(elapsed(), cpu, ids, referrals_.may_have_stopped_itself());
        if (std::min(elapsed(), cpu + answering_ + idle_.total()) > limits_.wall)
            return Ending::wall_limit;

        long threads = 0;
        for (const Process& process : processes) threads += process.threads;
        if (ids.size() > max_processes || (threads > max_threads && family_.role != Role::compiler))
            return Ending::thread_limit;
        return std::nullopt;
    }

    Reply finish() {
        const Duration wall = elapsed();
        Reply reply{.usage = kill_and_reap(child_.pid),
                    .unreachable = unreachable_,
                    .largest_output = largest_output(job_),
                    .address_space = memory_.address_space(),
                    .data_space = memory_.data_space()};
        Usage& usage = reply.usage;
        usage.wall = wall;
        usage.cpu = std::max(usage.cpu, cpu_.seen());
        usage.peak_memory = std::max(usage.peak_memory, memory_.excess());
        // A limit may have been broken since the last look, and then a crash is only its symptom.
        const auto note = [&usage](bool broken, Ending ending) {
            if (broken) usage.ending = std::min(usage.ending, ending);
        };
        usage.ending = stopped_for_.value_or(usage.ending);
        note(usage.cpu > limits_.cpu, Ending::cpu_limit);
        note(usage.peak_memory > limits_.memory, Ending::memory_limit);
        note(folders_overflow(view_, {}, limits_), Ending::folder_limit);
        note(reply.largest_output > limits_.output, Ending::output_limit);
        reply.killed_from_outside = usage.ending == Ending::signalled &&
                                    std::ranges::count(ending_signals, usage.status) > 0 &&
                                    !referrals_.has_brought_on_itself(usage.status);
        return reply;
    }

    const Job& job_;
    const Child& child_;
    const Fd& listener_;
    const Limits& limits_ = job_.request.limits;
    const Clock::time_point started_ = Clock::now();
    const Family family_{::getpid(), child_.pid, job_.request.role};
    const View view_{job_};
    CpuMeter cpu_;
    MemoryMeter memory_{job_.request, family_};
    IdleMeter idle_{job_, family_, child_, listener_};
    Referrals referrals_{job_, view_, memory_};
    Duration answering_{};  // the runner's work for the program, which a free machine takes too
    Duration own_cpu_at_look_ = own_cpu_time();
    bool has_answered_ = false;  // since that look
    Duration next_stock_ = stock_interval;
    std::optional<Ending> stopped_for_;
    bool unreachable_ = false;
};

}  // namespace

Watched watch(const Job& job, const Child& child, const Fd& listener) {
    return Watch(job, child, listener).until_the_end();
}

}  // namespace olymp::sandbox
