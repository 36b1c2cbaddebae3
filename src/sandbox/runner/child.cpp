#include "sandbox/runner/child.hpp"

#include <fcntl.h>
#include <linux/capability.h>
#include <linux/filter.h>
#include <linux/landlock.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>

#include <algorithm>
#include <csignal>
#include <span>

namespace olymp::sandbox {
namespace {

#include "filters.inc"

bool install(std::span<const sock_filter> code) {
    const sock_fprog program{static_cast<unsigned short>(code.size()),
                             const_cast<sock_filter*>(code.data())};
    // Kernels before 5.16 would otherwise turn on a mitigation that slows the program down.
    return ::syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_SPEC_ALLOW,
                     &program) == 0;
}

// A limit that the host already keeps lower stays as it is.
bool set_limit(int resource, rlim_t soft, rlim_t hard) {
    rlimit limit{soft, hard};
    if (::setrlimit(resource, &limit) == 0) return true;
    ::getrlimit(resource, &limit);
    limit.rlim_cur = std::min(soft, limit.rlim_max);
    return ::setrlimit(resource, &limit) == 0;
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

// Only the child can name these files. They stay open, or /proc would forget them and the rule.
void allow_own_details(const Fd& ruleset) {
    for (const char* file : {"/proc/self/maps", "/proc/self/environ", "/proc/self/cmdline"}) {
        const landlock_path_beneath_attr rule{LANDLOCK_ACCESS_FS_READ_FILE, ::open(file, O_PATH)};
        ::syscall(SYS_landlock_add_rule, ruleset.get(), LANDLOCK_RULE_PATH_BENEATH, &rule, 0);
    }
}

bool confine(const Job& job) {
    if (!job.ruleset) return true;
    if (job.request.sees_itself) allow_own_details(job.ruleset);
    std::span<const sock_filter> pattern = program_filter;
    if (job.request.role == Role::driven) pattern = driven_filter;
    if (job.request.role == Role::compiler) pattern = compiler_filter;
    std::array<sock_filter, std::max({std::size(program_filter), std::size(driven_filter),
                                      std::size(compiler_filter)})>
        code;
    const auto pid = static_cast<unsigned>(::getpid());
    std::ranges::transform(pattern, code.begin(), [pid](sock_filter step) {
        if (step.k == own_pid_placeholder) step.k = pid;
        return step;
    });
    return ::syscall(SYS_landlock_restrict_self, job.ruleset.get(), 0) == 0 &&
           install({code.data(), pattern.size()});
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
    if (ready && ::chdir(job.folder) == 0 && apply(job.request.limits) && confine(job)) {
        ::execve(job.arguments[0], job.arguments.data(), job.environment.data());
    }
    child.start_error = errno;
    ::_exit(1);
}

}  // namespace

void confine_runner(bool filter_calls) {
    // Orphans of a compiler come to the runner, and nobody may trace or inspect it.
    checked(::prctl(PR_SET_CHILD_SUBREAPER, 1), "subreaper");
    checked(::prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0), "no_new_privs");
    // With no capabilities, and no way to regain them, root is an ordinary user.
    __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
    std::array<__user_cap_data_struct, _LINUX_CAPABILITY_U32S_3> none{};
    checked(::syscall(SYS_capset, &header, none.data()), "capset");
    checked(::prctl(PR_SET_DUMPABLE, 0), "dumpable");
    // Linux skips a core dump handler only at a limit of exactly one byte.
    constexpr rlim_t open_files = 256;
    const bool done = set_limit(RLIMIT_CORE, 1, 1) &&
                      set_limit(RLIMIT_NOFILE, open_files, open_files) &&
                      (!filter_calls || install(runner_filter));
    checked(done ? 0 : -1, "confine the runner");
}

Child start(const Job& job) {
    Child child;
    std::array<int, 2> pipe{};
    checked(::pipe2(pipe.data(), O_CLOEXEC), "pipe");
    child.errors = Fd(pipe[0]);
    child.errors_writer = Fd(pipe[1]);

    alignas(16) static std::array<char, 16 * kib> stack;
    Launch launch{job, child};
    int pidfd = -1;
    child.pid = ::clone(become_program, stack.data() + stack.size(),
                        CLONE_VM | CLONE_VFORK | CLONE_PIDFD | SIGCHLD, &launch, &pidfd);
    if (child.pid < 0) child.start_error = errno;
    child.exit_notice = Fd(pidfd);
    return child;
}

}  // namespace olymp::sandbox
