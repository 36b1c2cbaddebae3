#include "sandbox/runner/child.hpp"

#include <fcntl.h>
#include <linux/capability.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>

#include <algorithm>
#include <csignal>

#include "sandbox/runner/kernel.hpp"
#include "sandbox/runner/own_calls.hpp"

namespace olymp::sandbox {
namespace {

#include "filters.inc"

// Installs a filter with its placeholders filled in.
template <std::size_t Length>
long install(const sock_filter (&pattern)[Length], unsigned long flags = 0) {
    const auto pid = static_cast<unsigned>(::getpid());
    std::array<sock_filter, Length> code;
    std::ranges::transform(pattern, code.begin(), [pid](sock_filter step) {
        if (step.k == own_pid_placeholder) {
            step.k = pid;
        } else if (step.k == key_placeholder >> 32) {
            step.k = runner_key() >> 32;
        } else if (step.k == static_cast<unsigned>(key_placeholder)) {
            step.k = static_cast<unsigned>(runner_key());
        }
        return step;
    });
    const sock_fprog program{Length, code.data()};
    // Kernels before 5.16 would otherwise turn on a mitigation that slows the program down.
    return ::syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_SPEC_ALLOW | flags,
                     &program);
}

// Returns the descriptor at which the referred calls arrive.
Fd start_referring() {
    const auto attempt = [](unsigned long flags) {
        flags |= SECCOMP_FILTER_FLAG_NEW_LISTENER;
        return std::min(hard_limit(RLIMIT_AS), hard_limit(RLIMIT_DATA)) == RLIM_INFINITY
                   ? install(referral_filter, flags)
                   : install(wide_referral_filter, flags);
    };
    long listener = attempt(wait_killable_flag);
    if (listener < 0 && errno == EINVAL) listener = attempt(0);
    checked(listener,
            "cannot listen to system calls, perhaps because a container or WSL's mirrored "
            "networking already does");
    ::ioctl(listener, set_listener_flags, wake_on_same_core);  // only faster
    return Fd(listener);
}

// A limit that the host already keeps lower stays as it is.
bool set_limit(int resource, rlim_t soft, rlim_t hard) {
    rlimit limit{soft, hard};
    if (own_call(SYS_prlimit64, 0, resource, &limit) == 0) return true;
    limit.rlim_max = hard_limit(resource);
    limit.rlim_cur = std::min(soft, limit.rlim_max);
    return own_call(SYS_prlimit64, 0, resource, &limit) == 0;
}

bool apply(const Limits& limits) {
    const rlim_t cpu = std::chrono::ceil<std::chrono::seconds>(limits.cpu).count() + 1;
    const rlim_t space = limits.address_space == 0 ? RLIM_INFINITY : limits.address_space;
    // One byte more tells a full output from an overflowing one. A solution may ask for more
    // stack, as many do, because the stack counts as memory anyway.
    return set_limit(RLIMIT_CPU, cpu, cpu) && set_limit(RLIMIT_AS, space, space) &&
           set_limit(RLIMIT_FSIZE, limits.output + 1, limits.output + 1) &&
           set_limit(RLIMIT_STACK, limits.stack, RLIM_INFINITY);
}

bool confine(const Job& job) {
    if (!job.ruleset) return true;
    if (::syscall(SYS_landlock_restrict_self, job.ruleset.get(), 0) != 0) return false;
    if (job.request.role == Role::compiler) return install(compiler_filter) == 0;
    return (job.request.role == Role::driven ? install(driven_filter) : install(program_filter)) ==
           0;
}

struct Launch {
    const Job& job;
    Child& child;
};

// Shares the suspended runner's memory until exec, so it only makes system calls.
int become_program(void* argument) {
    const auto& [job, child] = *static_cast<Launch*>(argument);
    bool ready = ::setpgid(0, 0) == 0 && ::prctl(PR_SET_PDEATHSIG, SIGKILL) == 0 &&
                 ::dup2(child.errors_writer.get(), STDOUT_FILENO) >= 0 &&
                 ::dup2(child.errors_writer.get(), STDERR_FILENO) >= 0;
    for (std::size_t i = 0; ready && i < job.files.size(); ++i) {
        ready = ::dup2(job.files[i].get(), job.request.files[i].number) >= 0;
    }
    if (ready && own_call(SYS_chdir, job.folder) == 0 && apply(job.request.limits) &&
        confine(job)) {
        own_call(SYS_execve, job.arguments[0], job.arguments.data(), job.environment.data());
    }
    child.start_error = errno;
    ::_exit(1);
}

}  // namespace

Fd confine_runner(bool filter_calls) {
    // Orphans of a compiler come to the runner, and nobody may trace or inspect it.
    checked(::prctl(PR_SET_CHILD_SUBREAPER, 1), "subreaper");
    checked(::prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0), "no_new_privs");
    // With no capabilities, and no way to regain them, root is an ordinary user.
    __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
    std::array<__user_cap_data_struct, _LINUX_CAPABILITY_U32S_3> none{};
    checked(::syscall(SYS_capset, &header, none.data()), "capset");
    checked(::prctl(PR_SET_DUMPABLE, 0), "dumpable");
    for (const int resource : {RLIMIT_CPU, RLIMIT_AS, RLIMIT_DATA, RLIMIT_NPROC})
        set_limit(resource, RLIM_INFINITY, RLIM_INFINITY);
    // Linux skips a core dump handler only at a limit of exactly one byte.
    constexpr rlim_t queued_signals = 4096;
    const bool done = set_limit(RLIMIT_CORE, 1, 1) &&
                      set_limit(RLIMIT_NOFILE, max_open_files, max_open_files) &&
                      set_limit(RLIMIT_SIGPENDING, queued_signals, queued_signals);
    checked(done ? 0 : -1, "set the runner's limits");
    if (!filter_calls) return {};
    Fd listener = start_referring();
    checked(install(runner_filter), "confine the runner");
    return listener;
}

Child start(const Job& job) {
    Child child;
    std::array<int, 2> pipe{};
    checked(own_call(SYS_pipe2, pipe.data(), O_CLOEXEC), "pipe");
    child.errors = Fd(pipe[0]);
    child.errors_writer = Fd(pipe[1]);

    alignas(16) static std::array<char, 16 * kib> stack;
    Launch launch{job, child};
    int pidfd = -1;
    // Whichever of the last two the architecture makes the fifth argument, it is otherwise unused.
    child.pid = ::clone(become_program, stack.data() + stack.size(),
                        CLONE_VM | CLONE_VFORK | CLONE_PIDFD | SIGCHLD, &launch, &pidfd,
                        runner_key(), runner_key());
    if (child.pid < 0) child.start_error = errno;
    child.exit_notice = Fd(pidfd);
    return child;
}

}  // namespace olymp::sandbox
