#include "cli/prepare.hpp"

#include <fcntl.h>
#include <spawn.h>

#include "cli/command.hpp"

namespace olymp::cli {
namespace {

struct PrepareOptions {
    std::vector<std::string> languages;
    bool no_sandbox = false;
};

Exit prepare(const PrepareOptions& options, Console& console) {
    const Toolchain toolchain(protection(options.no_sandbox));
    std::vector<const Language*> languages;
    for (const std::string& id : options.languages)
        languages.push_back(&toolchain.languages().with_id(id));
    for (const Language& language : toolchain.languages().all()) {
        if (options.languages.empty() && language.missing_packages().empty())
            languages.push_back(&language);
    }
    parallel_for(languages.size(), [&](std::size_t i) {
        if (toolchain.is_prepared(*languages[i])) return;
        console.note("Preparing " + languages[i]->name);
        toolchain.prepare(*languages[i]);
    });
    return Exit::done;
}

}  // namespace

void add_prepare(Commands& commands) {
    auto [command, options] =
        commands.add("prepare", "Build precompiled headers and the like ahead of time", prepare);
    command.add_option("LANGUAGE", options.languages,
                       "Ids; all the installed languages by default");
    add_no_sandbox_flag(command, options.no_sandbox);
}

void prepare_in_background(const Language& language, bool no_sandbox) noexcept {
    posix_spawn_file_actions_t actions;
    ::posix_spawn_file_actions_init(&actions);
    // It must not hold open a pipe that the caller of olymp is reading to the end.
    for (const int fd : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
        ::posix_spawn_file_actions_addopen(&actions, fd, "/dev/null", O_RDWR, 0);
    ::posix_spawn_file_actions_addclosefrom_np(&actions, STDERR_FILENO + 1);
    const std::string self = installation_prefix() / "bin/olymp";
    const std::array<const char*, 7> arguments{"nice",
                                               "-19",
                                               self.c_str(),
                                               "prepare",
                                               language.id.c_str(),
                                               no_sandbox ? "--no-sandbox" : nullptr};
    ::posix_spawnp(nullptr, arguments[0], &actions, nullptr, const_cast<char**>(arguments.data()),
                   environ);
    ::posix_spawn_file_actions_destroy(&actions);
}

}  // namespace olymp::cli
