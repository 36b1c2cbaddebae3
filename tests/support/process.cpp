#include "tests/support/process.hpp"

#include <spawn.h>

#include <sys/wait.h>

#include <algorithm>
#include <csignal>

#include "base/text.hpp"

namespace olymp::testing {

Process::Process(const Words& command, const std::string& input) {
    std::vector<char*> arguments;
    std::vector<char*> environment;
    for (const std::string& word : command) {
        (arguments.empty() && contains(word, "=") ? environment : arguments)
            .push_back(const_cast<char*>(word.c_str()));
    }
    const std::vector<char*> overrides = environment;
    for (char** variable = environ; *variable != nullptr; ++variable) {
        const std::string_view whole = *variable;
        const auto overrides_it = [name = whole.substr(0, whole.find('=') + 1)](
                                      std::string_view own) { return own.starts_with(name); };
        if (std::ranges::none_of(overrides, overrides_it)) environment.push_back(*variable);
    }
    arguments.push_back(nullptr);
    environment.push_back(nullptr);

    const Fd in = Blob::of(input).open();
    posix_spawn_file_actions_t actions;
    ::posix_spawn_file_actions_init(&actions);
    ::posix_spawn_file_actions_adddup2(&actions, in.get(), STDIN_FILENO);
    ::posix_spawn_file_actions_adddup2(&actions, out_.fd(), STDOUT_FILENO);
    ::posix_spawn_file_actions_adddup2(&actions, err_.fd(), STDERR_FILENO);
    posix_spawnattr_t attributes;
    ::posix_spawnattr_init(&attributes);
    sigset_t all;
    ::sigfillset(&all);
    ::posix_spawnattr_setsigdefault(&attributes, &all);
    ::posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);
    started_ = std::chrono::steady_clock::now();
    const int error = ::posix_spawnp(&pid_, arguments[0], &actions, &attributes, arguments.data(),
                                     environment.data());
    ::posix_spawnattr_destroy(&attributes);
    ::posix_spawn_file_actions_destroy(&actions);
    if (error != 0) throw std::system_error(error, std::generic_category(), arguments[0]);
}

Process::~Process() {
    if (pid_ == 0) return;
    ::kill(-pid_, SIGKILL);
    ::waitpid(pid_, nullptr, 0);
}

Finished Process::wait() {
    int status = 0;

    checked(::waitpid(std::exchange(pid_, 0), &status, 0), "waitpid");
    const auto wall =
        std::chrono::duration_cast<Duration>(std::chrono::steady_clock::now() - started_);
    return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), out_.str(),
            err_.str(), wall};
}

std::string olymp_path() {
    const char* chosen = std::getenv("OLYMP_UNDER_TEST");
    return chosen != nullptr ? chosen : installation_prefix() / "bin/olymp";
}

}  // namespace olymp::testing
