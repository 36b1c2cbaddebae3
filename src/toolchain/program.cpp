#include "toolchain/program.hpp"

#include <glob.h>

#include <algorithm>
#include <set>

#include "base/error.hpp"

namespace olymp {
namespace {

constexpr int input_file_fd = sandbox::first_extra_fd;
constexpr int output_file_fd = input_file_fd + 1;
constexpr int first_attachment_fd = output_file_fd + 1;

std::string descriptor_path(int number) {
    return fmt::format("/proc/self/fd/{}", number);
}

std::set<std::string> spellings(const fs::path& name) {
    const std::string stem = name.stem();
    const std::string extension = name.extension();
    std::set<std::string> all{name};
    for (const std::string& start :
         {ascii_lower(stem), ascii_upper(stem),
          ascii_upper(stem.substr(0, 1)) + ascii_lower(stem.substr(1))}) {
        all.insert({start + ascii_lower(extension), start + ascii_upper(extension)});
    }
    return all;
}

}  // namespace

std::string attachment_path(int index) {
    return descriptor_path(first_attachment_fd + index);
}

std::vector<fs::path> toolchain_paths(const Language& language) {
    // Not all of /usr: problems, and so answers, may be installed under share/, local/ or src/.
    std::vector<fs::path> paths{
        "/usr/bin", "/usr/lib", "/usr/lib64", "/usr/libexec",     "/usr/include",
        "/bin",     "/lib",     "/lib64",     "/etc/ld.so.cache", "/etc/alternatives"};
    for (const std::string& pattern : language.reads) {
        glob_t found{};
        if (::glob(pattern.c_str(), GLOB_NOSORT, nullptr, &found) == 0) {
            paths.insert(paths.end(), found.gl_pathv, found.gl_pathv + found.gl_pathc);
        }
        ::globfree(&found);
    }
    return paths;
}

std::vector<std::string> toolchain_environment(const Language& language) {
    std::vector<std::string> environment = language.environment;
    environment.insert(environment.end(),
                       {fmt::format("PATH={}", tool_search_path), "LANG=C.UTF-8"});
    return environment;
}

Program::Program(const sandbox::Sandbox& sandbox, const Source& source, HeldFolder build,
                 bool has_files)
    : sandbox_(&sandbox),
      language_(source.language),
      build_(std::move(build)),
      command_(language_->run),
      has_files_(has_files),
      role_(source.driven ? sandbox::Role::driven : sandbox::Role::program),
      readable_(toolchain_paths(*language_)) {
    if (!language_->runs_natively()) command_[0] = find_tool(command_[0]);
    if (command_[0].empty())
        throw JudgeError("{} runs with {}, which is not installed", language_->name,
                         language_->run[0]);
    const std::string main_file =
        "./" + source.compiled.front();  // so that no name is taken for an option
    for (std::string& word : command_) word = replaced(word, "{main}", main_file);
    readable_.push_back(build_.path());
    ruleset_ = sandbox.ruleset({readable_, {}});
}

void Program::link_files(const fs::path& build_folder, const FileNames& names) {
    for (const auto& [name, number] :
         {std::pair{names.input, input_file_fd}, {names.output, output_file_fd}}) {
        for (const std::string& spelling : spellings(name)) {
            fs::remove(build_folder / spelling);
            fs::create_symlink(descriptor_path(number), build_folder / spelling);
        }
    }
}

Workspace Program::workspace(const Cache& cache) const {
    ScratchFolder folder = cache.scratch();
    sandbox::Ruleset ruleset = sandbox_->ruleset({readable_, {folder.path()}});
    return {std::move(folder), std::move(ruleset)};
}

Execution Program::run(const Invocation& invocation, const fs::path& folder,
                       const sandbox::Ruleset& ruleset) const {
    sandbox::Command command{folder, command_,          toolchain_environment(*language_),
                             {},     invocation.limits, role_};
    for (std::string& word : command.arguments) {
        if (folder != build_.path() && !word.starts_with('-') && fs::exists(build_.path() / word))
            word = build_.path() / word;
    }
    command.sees_itself = language_->sanitized;
    const Bytes limit = invocation.limits.memory - language_->extra_memory;
    const std::string memory = std::to_string((limit + language_->extra_heap) / mib);
    // The JVM refuses a larger one.
    const std::string stack = std::to_string(std::clamp(limit, 256 * mib, gib) / mib);
    for (const std::string& variable : language_->run_environment)
        command.environment.push_back(replaced(variable, "{memory}", memory));
    for (std::string& word : command.arguments)
        word = replaced(replaced(word, "{memory}", memory), "{stack}", stack);
    command.arguments.insert(command.arguments.end(), invocation.arguments.begin(),
                             invocation.arguments.end());

    const Blob standard_output = Blob::writable();
    command.files.push_back({invocation.pipes ? invocation.pipes->output : standard_output.fd(),
                             {STDOUT_FILENO, true}});
    if (invocation.pipes) {
        command.files.push_back({invocation.pipes->input, {STDIN_FILENO}});
        command.partner = invocation.pipes->partner;
    }
    const Fd standard_input = invocation.input ? invocation.input->open() : Fd();
    if (standard_input) command.files.push_back({standard_input.get(), {STDIN_FILENO}});
    std::optional<Blob> output_file;
    if (has_files_ && standard_input) {
        output_file = Blob::writable();
        command.files.push_back({standard_input.get(), {input_file_fd}});
        command.files.push_back({output_file->fd(), {output_file_fd, true}});
    }
    int number = first_attachment_fd;
    for (const Blob& attachment : invocation.attachments)
        command.files.push_back({attachment.fd(), {number++}});

    sandbox::Outcome outcome = sandbox_->run(command, ruleset, invocation.stop);
    build_.expect_intact();
    return {std::move(outcome),
            (output_file && output_file->size() > 0 ? *output_file : standard_output).seal()};
}

}  // namespace olymp
