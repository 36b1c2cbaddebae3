#include "sandbox/host.hpp"

#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/sysinfo.h>

#include <algorithm>
#include <atomic>
#include <csignal>
#include <cstring>

#include "base/text.hpp"

namespace olymp::sandbox {
namespace {

HostLimit inherited(int resource, char option) {
    rlimit limit{};
    ::getrlimit(resource, &limit);
    return {option, limit.rlim_max};
}

JudgeError too_low(const HostLimit& limit, const std::string& program) {
    return JudgeError("olymp was started under `{}`, which is too low for {}; raise that limit",
                      describe(limit), program);
}

void report_file_limit(int /*signal*/) {
    static std::atomic_flag reported;  // standard error may be the very file that is too large
    constexpr std::string_view message = "olymp: a file has reached the limit set by `ulimit -f`\n";
    if (reported.test_and_set()) return;
    const int error = errno;
    [[maybe_unused]] const ssize_t written = ::write(STDERR_FILENO, message.data(), message.size());
    errno = error;
}

// `ulimit -u` counts all the threads of a user, and does not apply to root.
bool is_short_of_threads(const HostLimit& limit) {
    constexpr std::uint64_t room = 2 * max_threads;  // other runs come and go meanwhile
    struct sysinfo machine {};
    if (::getuid() == 0 || ::sysinfo(&machine) != 0 || machine.procs + room <= limit.value)
        return false;
    std::uint64_t threads = 0;
    for (const fs::path& process : folder_entries("/proc")) {
        struct stat tasks {};
        if (::stat((process / "task").c_str(), &tasks) == 0 && tasks.st_uid == ::getuid())
            threads += tasks.st_nlink - 2;
    }
    return threads + room > limit.value;
}

// A compiler's driver outlives the process that was hit, and only says what happened to it.
bool tells_of(int signal, const Usage& usage, const std::string& errors) {
    if (usage.status == (usage.ending == Ending::signalled ? signal : 128 + signal)) return true;
    const std::string name = ::sigdescr_np(signal);
    return std::ranges::any_of(split(errors, "\n"), [&](const std::string& line) {
        // It follows the driver's name, not a place in the source or a quotation from it.
        const std::size_t end_of_name = line.find_first_of(": ");
        const std::string_view said = std::string_view(line).substr(end_of_name + 1);
        return said.starts_with(" fatal error: " + name + " signal terminated") ||
               said.starts_with(" internal compiler error: " + name) ||
               said.starts_with(fmt::format(" fatal error: ld terminated with signal {} ", signal));
    });
}

// A limit that left the run less than it was due, and that fits the way in which it failed.
std::optional<HostLimit> suspect(const Command& command, const Reply& reply,
                                 const std::string& errors) {
    const Limits& limits = command.limits;
    const bool compiling = command.role == Role::compiler;
    const HostLimit stack = inherited(RLIMIT_STACK, 's');
    if (stack.value < limits.stack && (!compiling || tells_of(SIGSEGV, reply.usage, errors)))
        return stack;

    const HostLimit file = inherited(RLIMIT_FSIZE, 'f');
    if (file.value <= limits.output &&
        (tells_of(SIGXFSZ, reply.usage, errors) || contains(ascii_lower(errors), "file too large")))
        return file;

    // Small mappings are not seen, and may add up to the memory limit.
    const Bytes own_space = limits.address_space == 0 ? RLIM_INFINITY : limits.address_space;
    for (const auto& [space, asked] : {std::pair{inherited(RLIMIT_AS, 'v'), reply.address_space},
                                       {inherited(RLIMIT_DATA, 'd'), reply.data_space}}) {
        if (space.value < std::min(own_space, asked + limits.memory + 64 * mib)) return space;
    }
    const HostLimit threads = inherited(RLIMIT_NPROC, 'u');
    if (is_short_of_threads(threads)) return threads;
    return std::nullopt;
}

JudgeError outside_kill(const Command& command, const Usage& usage, const std::string& program) {
    const HostLimit cpu = inherited(RLIMIT_CPU, 't');
    // The kernel enforces it by a coarser clock than the one that it reports.
    if (cpu.value <= std::min(2 * in_ms(usage.cpu), in_ms(command.limits.cpu)) / 1000)
        return too_low(cpu, program);
    return JudgeError("{} was killed from outside the sandbox; the machine may be out of memory",
                      program);
}

}  // namespace

void adapt_to_host_limits() {
    for (const int resource :
         {RLIMIT_CPU, RLIMIT_FSIZE, RLIMIT_DATA, RLIMIT_AS, RLIMIT_NOFILE, RLIMIT_NPROC}) {
        rlimit limit{};
        ::getrlimit(resource, &limit);
        limit.rlim_cur = limit.rlim_max;
        ::setrlimit(resource, &limit);
    }
    std::signal(SIGXFSZ, report_file_limit);
    const HostLimit files = inherited(RLIMIT_NOFILE, 'n');
    if (files.value < max_open_files)
        throw too_low(files, fmt::format("the {} files that a run may open", max_open_files));
}

std::string describe(const HostLimit& limit) {
    const bool in_kib = std::string_view("sfvd").find(limit.option) != std::string_view::npos;
    return fmt::format("ulimit -{} {}", limit.option, in_kib ? limit.value / kib : limit.value);
}

JudgeError start_failure(const std::string& program, int error) {
    const HostLimit threads = inherited(RLIMIT_NPROC, 'u');
    if (error == EAGAIN && is_short_of_threads(threads)) return too_low(threads, program);
    // A program can name any path as its loader, so these must not be told apart.
    if (error == ENOENT || error == EACCES || error == ENOTDIR)
        return JudgeError("cannot start {} in the sandbox: it is missing or may not be run",
                          program);
    return JudgeError("cannot start {} in the sandbox: {}", program, std::strerror(error));
}

std::optional<HostLimit> hindrance(const Command& command, const Reply& reply,
                                   const std::string& errors) {
    const Usage& usage = reply.usage;
    if (reply.start_error != 0) throw start_failure(command.arguments[0], reply.start_error);
    if (usage.ending == Ending::cancelled) return std::nullopt;
    const bool compiling = command.role == Role::compiler;
    const std::string program = compiling ? "the compiler" : "the program";

    // Some runtimes swallow the failure of a write, so any ending may follow it.
    const HostLimit file = inherited(RLIMIT_FSIZE, 'f');
    if (file.value <= command.limits.output && reply.largest_output >= file.value)
        throw too_low(file, program + "'s output");

    if (usage.ending < Ending::signalled || usage.exited_with(0)) return std::nullopt;
    if (reply.killed_from_outside ||
        (compiling && (tells_of(SIGKILL, usage, errors) || tells_of(SIGTERM, usage, errors))))
        throw outside_kill(command, usage, program);
    const std::optional<HostLimit> limit = suspect(command, reply, errors);
    if (limit && compiling) throw too_low(*limit, program);
    return limit;
}

}  // namespace olymp::sandbox
