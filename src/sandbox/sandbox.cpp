#include "sandbox/sandbox.hpp"

#include <fcntl.h>
#include <sched.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include <csignal>
#include <cstring>

#include "base/error.hpp"
#include "sandbox/host.hpp"
#include "sandbox/packet.hpp"

namespace olymp::sandbox {
namespace {

pid_t spawn_runner(int socket, bool confining) {
    posix_spawn_file_actions_t actions;
    ::posix_spawn_file_actions_init(&actions);
    ::posix_spawn_file_actions_adddup2(&actions, socket, control_fd);
    ::posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    ::posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    ::posix_spawn_file_actions_addclosefrom_np(&actions, control_fd + 1);

    // Programs must not inherit the signals that olymp or its parent ignore or block.
    sigset_t all;
    sigset_t none;
    ::sigfillset(&all);
    ::sigemptyset(&none);
    posix_spawnattr_t attributes;
    ::posix_spawnattr_init(&attributes);
    ::posix_spawnattr_setsigdefault(&attributes, &all);
    ::posix_spawnattr_setsigmask(&attributes, &none);
    ::posix_spawnattr_setflags(
        &attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETSIGMASK);

    std::string path = installation_prefix() / "libexec/olymp/olymp-runner";
    std::string unconfined = "--unconfined";
    const std::array<char*, 3> arguments{path.data(), confining ? nullptr : unconfined.data()};
    const std::array<char*, 1> environment{};
    pid_t pid = 0;
    const int error = ::posix_spawn(&pid, path.c_str(), &actions, &attributes, arguments.data(),
                                    environment.data());
    ::posix_spawnattr_destroy(&attributes);
    ::posix_spawn_file_actions_destroy(&actions);
    if (error != 0) throw start_failure(path, error);
    return pid;
}

std::string encode(const Command& command, const Ruleset& ruleset) {
    Request request{
        command.limits,           command.role,        command.sees_itself, command.partner >= 0,
        command.arguments.size(), ruleset.view.size(), command.files.size()};
    for (std::size_t i = 0; i < command.files.size(); ++i)
        request.files.at(i) = command.files[i].use;
    std::string packet(reinterpret_cast<const char*>(&request), sizeof request);
    const auto append = [&packet](const std::string& string) {
        packet.append(string, 0, string.find('\0')).push_back('\0');
    };
    append(command.folder);
    for (const std::string& argument : command.arguments) append(argument);
    for (const std::string& path : ruleset.view) append(path);
    for (const std::string& variable : command.environment) append(variable);
    if (packet.size() > max_packet)
        throw JudgeError("the command line is too long for the sandbox");
    return packet;
}

Outcome outcome_of(const Command& command, const Reply& reply, std::string errors) {
    if (reply.unreachable) {
        throw JudgeError(
            "the sandbox may not read its programs' memory, so it cannot answer their lookups; "
            "kernel.yama.ptrace_scope must be 0 or 1");
    }
    Outcome outcome{reply.usage, std::move(errors)};
    outcome.hindered_by = hindrance(command, reply, outcome.errors);
    if (command.role == Role::compiler && outcome.ending == Ending::folder_limit) {
        outcome.errors += fmt::format("compilation wrote more than {} MiB or {} files\n",
                                      command.limits.folder() / mib, max_folder_entries);
    }
    return outcome;
}

}  // namespace

// olymp's end of one runner process.
class Sandbox::Runner {
public:
    Runner(bool confining, Priority priority) {
        std::array<int, 2> ends{};
        checked(::socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data()), "socketpair");
        socket_ = Fd(ends[0]);
        const Fd far_end(ends[1]);
        pid_ = spawn_runner(far_end.get(), confining);
        // Its programs inherit these.
        const sched_param unused{};
        if (priority == Priority::low) ::setpriority(PRIO_PROCESS, pid_, 10);
        if (priority == Priority::idle) ::sched_setscheduler(pid_, SCHED_IDLE, &unused);
    }
    Runner(const Runner&) = delete;
    Runner& operator=(const Runner&) = delete;
    ~Runner() {
        dismiss();
        ::waitpid(pid_, nullptr, 0);
    }

    void dismiss() { socket_ = Fd(); }

    Outcome run(const Command& command, const Ruleset& ruleset, const std::stop_token& stop) {
        send(command, ruleset);
        const std::stop_callback cancel(stop,
                                        [this] { ::send(socket_.get(), "", 1, MSG_NOSIGNAL); });
        std::array<char, max_packet> packet;
        const ssize_t size =
            TEMP_FAILURE_RETRY(::recv(socket_.get(), packet.data(), packet.size(), 0));
        if (size < static_cast<ssize_t>(sizeof(Reply)))
            throw JudgeError("the sandbox's runner has died");
        Reply reply;
        std::memcpy(&reply, packet.data(), sizeof reply);
        return outcome_of(command, reply,
                          std::string(packet.data() + sizeof reply, packet.data() + size));
    }

private:
    void send(const Command& command, const Ruleset& ruleset) {
        std::vector<int> descriptors;
        descriptors.reserve(max_descriptors);
        for (const File& file : command.files) descriptors.push_back(file.fd);
        if (command.partner >= 0) descriptors.push_back(command.partner);
        if (ruleset.landlock) descriptors.push_back(ruleset.landlock.get());
        checked(send_packet(socket_.get(), encode(command, ruleset), descriptors),
                "cannot reach the sandbox's runner");
    }

    Fd socket_;
    pid_t pid_ = 0;
};

Sandbox::Sandbox(Protection protection, Priority priority)
    : confining_(protection != Protection::off && landlock_version() > 0), priority_(priority) {
    if (protection == Protection::required && !confining_) {
        throw JudgeError(
            "this kernel has no Landlock (Linux 5.13 or later, with landlock in its lsm= list), so "
            "programs cannot be confined. To run your own code anyway, pass --no-sandbox");
    }
    adapt_to_host_limits();
    // They get ready while the caller finds something to run.
    for (int i = 0; i < std::min(core_count(), 2); ++i)
        runners_.add(std::make_unique<Runner>(confining_, priority_));
}

Sandbox::~Sandbox() {
    runners_.for_each_idle([](Runner& runner) { runner.dismiss(); });  // so they leave side by side
}

Ruleset Sandbox::ruleset(const Access& access) const {
    return confining_ ? make_ruleset(access) : Ruleset();
}

Outcome Sandbox::run(const Command& command, const Ruleset& ruleset,
                     const std::stop_token& stop) const {
    if (command.role == Role::driven && !fs::exists("/proc/thread-self/children"))
        throw JudgeError(
            "this kernel lacks CONFIG_PROC_CHILDREN, so a program with included code cannot be "
            "watched");
    return runners_.lend([this] { return Runner(confining_, priority_); },
                         [&](Runner& runner) { return runner.run(command, ruleset, stop); });
}

}  // namespace olymp::sandbox
