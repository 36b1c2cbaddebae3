// Runs one program under limits: Landlock for files, seccomp for system calls, and a runner
// process that answers its lookups and watches time and memory. Needs no root, cgroups or
// namespaces.
#pragma once

#include <stop_token>
#include <string>
#include <vector>

#include "base/parallel.hpp"
#include "sandbox/floor.hpp"
#include "sandbox/protocol.hpp"
#include "sandbox/ruleset.hpp"

namespace olymp::sandbox {

enum class Protection {
    required,
    if_available,  // for the programs that ship with olymp
    off,           // limits only
};

// How programs share the cores with the rest of the machine.
enum class Priority { normal, low, idle };

struct File {
    int fd = -1;
    FileUse use;
};

// Descriptors from here up are free for files besides the standard streams.
constexpr int first_extra_fd = 56;

struct Command {
    fs::path folder;
    std::vector<std::string> arguments;  // the first is the path of the executable
    std::vector<std::string> environment;
    // Standard input is empty, and standard output joins standard error, unless given here.
    std::vector<File> files;
    Limits limits;
    Role role = Role::program;
    bool sees_itself = false;  // may read its own memory map and environment, as sanitizers must
    // One end of a SOCK_SEQPACKET pair whose other end goes to the partner in a dialogue. Until
    // that end is closed, the run is idle only while its partner is idle too.
    int partner = -1;
};

struct Outcome : Usage {
    std::string errors;  // the start and the end of standard error
};

// Safe to use from many threads.
class Sandbox {
public:
    // Throws a JudgeError if protection is required and the kernel has none to give.
    explicit Sandbox(Protection protection, Priority priority = Priority::normal);
    ~Sandbox();

    Floor& floor() const { return floor_; }
    bool is_confining() const { return confining_; }
    Ruleset ruleset(const Access& access) const;

    // Throws a JudgeError if the program cannot be started, or fails through the host's fault.
    Outcome run(const Command& command, const Ruleset& ruleset,
                const std::stop_token& stop = {}) const;

private:
    class Runner;

    bool confining_;
    Priority priority_;
    mutable Floor floor_;
    Pool<Runner> runners_;
};

}  // namespace olymp::sandbox
