// Compiles the system call policy to BPF at build time, as C++ arrays for the runner.
//
// Installing a filter costs time in proportion to its length. So the long allowlist, `runner`, is
// installed once and inherited by every run, and each run adds a short filter that takes away
// what only the runner or a compiler needs. Also installed once is `referral`, which picks out the
// calls that the runner must answer or know of.
#include <fcntl.h>
#include <linux/close_range.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/epoll.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/socket.h>

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <fstream>
#include <initializer_list>
#include <memory>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

#include "base/fd.hpp"
#include "sandbox/outcome.hpp"
#include "sandbox/runner/kernel.hpp"

namespace {

using olymp::sandbox::Role;

// Every allowed call that takes a path is in one of these two lists.
constexpr auto opening = "open openat creat";
constexpr auto looking_up =
    "stat lstat newfstatat statfs access faccessat faccessat2 readlink readlinkat chdir execve "
    "mkdir mkdirat unlink unlinkat rmdir rename renameat renameat2";
constexpr auto for_programs =
    "read readv pread64 preadv write writev pwrite64 pwritev lseek close dup dup2 dup3 "
    "sendfile ftruncate fstat fstatfs getdents getdents64 getcwd fchdir umask "
    "brk munmap mremap mprotect mincore msync membarrier "
    "rt_sigaction rt_sigprocmask rt_sigreturn rt_sigsuspend rt_sigtimedwait rt_sigpending "
    "sigaltstack restart_syscall pause alarm setitimer getitimer tgkill "
    "futex set_tid_address set_robust_list rseq arch_prctl sched_yield sched_getaffinity getcpu "
    "poll ppoll select pselect6 pipe pipe2 eventfd2 epoll_create1 epoll_ctl epoll_wait epoll_pwait "
    "time gettimeofday clock_gettime clock_getres nanosleep clock_nanosleep times getrusage "
    "getpid gettid getppid getpgrp getuid geteuid getgid getegid getresuid getresgid getgroups "
    "getrlimit setrlimit uname sysinfo getrandom wait4 waitid exit exit_group";
constexpr auto for_forking = "fork vfork";
constexpr auto for_compilers = "flock";
constexpr auto for_runner =
    "recvmsg sendmsg kill setpgid seccomp landlock_restrict_self process_vm_readv "
    "process_vm_writev";

// Stands for the program's process id, which the runner writes in.
constexpr unsigned own_pid = 0x7EED1D00;
// Stands for the runner's key, likewise; see own_calls.hpp.
constexpr std::uint64_t key = 0x7EED1D01'7EED1D02;
constexpr scmp_arg_cmp with_key{4, SCMP_CMP_EQ, key, 0};
constexpr scmp_arg_cmp without_key{4, SCMP_CMP_NE, key, 0};

class Filter {
public:
    explicit Filter(std::uint32_t otherwise) : context_(seccomp_init(otherwise), seccomp_release) {
        seccomp_attr_set(context_.get(), SCMP_FLTATR_ACT_BADARCH, SCMP_ACT_KILL_PROCESS);
        seccomp_attr_set(context_.get(), SCMP_FLTATR_CTL_OPTIMIZE, 2);  // a binary tree
    }

    void add(std::uint32_t action, const std::string& names,
             std::initializer_list<scmp_arg_cmp> conditions = {}) {
        std::istringstream words(names);
        for (std::string name; words >> name;) {
            if (seccomp_rule_add_array(context_.get(), action,
                                       seccomp_syscall_resolve_name(name.c_str()),
                                       conditions.size(), conditions.begin()) != 0) {
                throw std::runtime_error("libseccomp refuses the rule for " + name);
            }
        }
    }

    void write(std::ostream& out, const char* name) const {
        const std::unique_ptr<std::FILE, int (*)(std::FILE*)> code(std::tmpfile(), std::fclose);
        olymp::checked(seccomp_export_bpf(context_.get(), fileno(code.get())), "export");
        std::rewind(code.get());
        out << "constexpr sock_filter " << name << "_filter[] = {\n";
        for (sock_filter step{}; std::fread(&step, sizeof step, 1, code.get()) == 1;) {
            out << '{' << step.code << ',' << +step.jt << ',' << +step.jf << ',' << step.k
                << "U},\n";
        }
        out << "};\n";
    }

private:
    std::unique_ptr<void, void (*)(scmp_filter_ctx)> context_;
};

scmp_arg_cmp bits_are(unsigned argument, scmp_datum_t mask, scmp_datum_t value) {
    return {argument, SCMP_CMP_MASKED_EQ, mask, value};
}

// The kernel reads only the low half of an int argument.
scmp_arg_cmp is(unsigned argument, scmp_datum_t value) {
    return bits_are(argument, 0xFFFFFFFF, value);
}

Filter runner_filter() {
    // With ENOSYS, libraries fall back on older calls: clone for clone3, stat for statx.
    Filter filter(SCMP_ACT_ERRNO(ENOSYS));
    const auto allow = SCMP_ACT_ALLOW;
    for (const char* names : {looking_up, for_programs, for_forking, for_compilers, for_runner})
        filter.add(allow, names);
    filter.add(allow, "openat2 timerfd_create", {with_key});
    filter.add(allow, "timerfd_settime");

    // Before its third version Landlock lets a file opened only for reading be truncated.
    for (const auto& [name, flags] : {std::pair{"open", 1U}, std::pair{"openat", 2U}}) {
        filter.add(allow, name, {bits_are(flags, O_TRUNC, 0)});
        filter.add(allow, name, {bits_are(flags, O_ACCMODE, O_WRONLY)});
        filter.add(allow, name, {bits_are(flags, O_ACCMODE, O_RDWR)});
    }
    filter.add(allow, "creat");
    // Landlock does not guard modes. Linkers insist on setting one, so pretend.
    filter.add(SCMP_ACT_ERRNO(0), "chmod fchmod fchmodat");
    // These would let a run wait for the disk at will, which does not count as idleness.
    filter.add(SCMP_ACT_ERRNO(0), "fsync fdatasync fadvise64");
    for (const int advice :
         {MADV_NORMAL, MADV_RANDOM, MADV_SEQUENTIAL, MADV_WILLNEED, MADV_DONTNEED, MADV_FREE,
          MADV_REMOVE, MADV_DONTFORK, MADV_DOFORK, MADV_HUGEPAGE, MADV_NOHUGEPAGE, MADV_DONTDUMP,
          MADV_DODUMP, MADV_WIPEONFORK, MADV_KEEPONFORK, MADV_POPULATE_READ, MADV_POPULATE_WRITE}) {
        filter.add(allow, "madvise", {is(2, advice)});
    }
    // Reserved huge pages are not part of resident memory.
    filter.add(allow, "mmap", {bits_are(3, MAP_HUGETLB, 0)});
    // It could reserve disk past the file size limit; callers expect this answer from some disks.
    filter.add(SCMP_ACT_ERRNO(EOPNOTSUPP), "fallocate");

    constexpr auto namespaces = CLONE_NEWNS | CLONE_NEWCGROUP | CLONE_NEWUTS | CLONE_NEWIPC |
                                CLONE_NEWUSER | CLONE_NEWPID | CLONE_NEWNET;
    // A process has one table of descriptors, and its end sends its parent only the usual signal.
    constexpr auto thread = CLONE_THREAD | CLONE_FILES;
    filter.add(allow, "clone", {bits_are(0, namespaces | thread, thread)});
    for (const int signal : {0, SIGCHLD})
        filter.add(allow, "clone", {bits_are(0, namespaces | CLONE_THREAD | CSIGNAL, signal)});
    filter.add(allow, "close_range", {bits_are(2, CLOSE_RANGE_UNSHARE, 0)});
    // Java needs a pair to read a file. With no connect, bind or send, it is only a pipe.
    filter.add(allow, "socketpair", {is(0, AF_UNIX), bits_are(1, 0xF, SOCK_STREAM)});
    filter.add(allow, "prlimit64", {is(0, 0)});
    // Not F_SETOWN, which sends signals, nor locks and seals, which outlast a run.
    for (const int command : {F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL}) {
        filter.add(allow, "fcntl", {is(1, command)});
    }
    filter.add(allow, "fcntl", {is(1, F_SETFL), bits_are(2, O_DIRECT, 0)});
    for (const int request : {TCGETS, TIOCGWINSZ, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX}) {
        filter.add(allow, "ioctl", {is(1, request)});
    }
    // Only the runner has a descriptor that these work on.
    for (const scmp_datum_t request :
         {SECCOMP_IOCTL_NOTIF_RECV, SECCOMP_IOCTL_NOTIF_SEND, SECCOMP_IOCTL_NOTIF_ADDFD}) {
        filter.add(allow, "ioctl", {is(1, request)});
    }
    for (const int option : {PR_SET_NAME, PR_GET_NAME, PR_SET_PDEATHSIG}) {
        filter.add(allow, "prctl", {is(0, option)});
    }
    return filter;
}

// `large_mappings` is for a host that limits address space.
Filter referral_filter(bool large_mappings) {
    Filter filter(SCMP_ACT_ALLOW);
    const auto refer = SCMP_ACT_NOTIFY;
    for (const char* names :
         {opening, looking_up, for_forking, "clone pipe pipe2 socketpair sendfile setrlimit"})
        filter.add(refer, names, {without_key});
    filter.add(refer, "prlimit64", {{2, SCMP_CMP_NE, 0, 0}, without_key});
    filter.add(refer, "epoll_ctl", {is(1, EPOLL_CTL_ADD)});
    filter.add(refer, "rt_sigaction", {is(0, SIGCHLD), {1, SCMP_CMP_NE, 0, 0}});
    for (const int signal : olymp::sandbox::ending_signals)
        filter.add(refer, "tgkill", {is(2, signal)});
    for (const int signal : olymp::sandbox::stopping_signals)
        filter.add(refer, "tgkill", {is(2, signal)});
    constexpr auto shared_memory = MAP_SHARED | MAP_ANONYMOUS;
    filter.add(refer, "mmap", {bits_are(3, shared_memory, shared_memory)});
    // More than the runner itself ever takes at once.
    if (large_mappings) filter.add(refer, "mmap", {{1, SCMP_CMP_GT, 4 * olymp::mib, 0}});
    return filter;
}

Filter run_filter(Role role) {
    Filter filter(SCMP_ACT_ALLOW);
    const auto deny = SCMP_ACT_ERRNO(EPERM);
    filter.add(deny, for_runner);
    filter.add(deny, "prctl", {is(0, PR_SET_PDEATHSIG)});
    filter.add(deny, "tgkill", {{0, SCMP_CMP_NE, own_pid, 0}});  // abort() signals itself
    if (role != Role::compiler) filter.add(deny, for_compilers);
    if (role == Role::program) {
        filter.add(deny, for_forking);
        filter.add(deny, "clone", {bits_are(0, CLONE_THREAD, 0)});
    }
    return filter;
}

}  // namespace

int main(int argc, char** argv) {
    if (argc != 2) return 2;
    std::ofstream out(argv[1]);
    out << "constexpr unsigned own_pid_placeholder = " << own_pid << ";\n";
    out << "constexpr unsigned long long key_placeholder = " << key << ";\n";
    runner_filter().write(out, "runner");
    referral_filter(false).write(out, "referral");
    referral_filter(true).write(out, "wide_referral");
    run_filter(Role::compiler).write(out, "compiler");
    run_filter(Role::driven).write(out, "driven");
    run_filter(Role::program).write(out, "program");
    return out.flush() ? 0 : 1;
}
