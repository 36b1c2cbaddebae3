#include "toolchain/toolchain.hpp"

#include <sys/stat.h>

#include <algorithm>

#include "base/digest.hpp"
#include "base/error.hpp"

namespace olymp {
namespace {

using namespace std::chrono_literals;

// The address space is the real bound here: it alone reaches a compiler's subprocesses.
constexpr sandbox::Limits compile_limits{.cpu = 30s,
                                         .wall = 60s,
                                         .memory = 2 * gib,
                                         .address_space = 2 * gib,
                                         .stack = 64 * mib,
                                         .output = 128 * mib};
constexpr sandbox::Limits prepare_limits{
    .cpu = 30min, .wall = 30min, .memory = 4 * gib, .stack = 64 * mib, .output = gib};

bool gains_by_preparing(const Source& source) {
    return std::ranges::any_of(
        source.language->prepare_speeds_up,
        [&source](const std::string& word) { return contains(source.main_text(), word); });
}

// Where a build finds what `prepare` made.
constexpr auto prepared_link = "prepared";

// A tool's size and date stand for its version, which would take a process to ask for.
Digest toolchain_digest(const Language& language) {
    if (const auto packages = language.missing_packages(); !packages.empty()) {
        throw JudgeError("{} is not installed; run: sudo apt-get install {}", language.name,
                         fmt::join(packages, " "));
    }
    Digest digest;
    for (const auto& [tool, package] : language.needs) {
        struct stat status {};
        checked(::stat(find_tool(tool).c_str(), &status), tool.c_str());
        digest.add(fmt::format("{} {} {}", tool, status.st_size, status.st_mtime));
    }
    for (const std::string& variable : language.environment) digest.add(variable);
    for (const fs::path& file : folder_entries(language.support)) digest.add(read_file(file));
    return digest.add(language.prepare);
}

void run_script(const sandbox::Sandbox& sandbox, const Language& language,
                const std::string& script, const std::vector<std::string>& arguments,
                const fs::path& folder, const sandbox::Limits& limits) {
    sandbox::Command command{
        folder, {"/bin/sh", "-ec", script, "sh"}, toolchain_environment(language), {},
        limits, sandbox::Role::compiler};
    for (const std::string& name : arguments)
        command.arguments.push_back(name.starts_with('-') || name.starts_with('@') ? "./" + name
                                                                                   : name);
    command.environment.insert(command.environment.end(), {"TMPDIR=.", "HOME=" + folder.string()});
    sandbox::Access access{toolchain_paths(language), {folder}};
    access.readable.push_back(folder / prepared_link);

    const sandbox::Outcome outcome = sandbox.run(command, sandbox.ruleset(access));
    if (outcome.exited_with(0)) return;
    std::string log = outcome.errors;
    if (outcome.ending == sandbox::Ending::cpu_limit ||
        outcome.ending == sandbox::Ending::wall_limit) {
        log += fmt::format("compilation took longer than {}\n", describe_time(limits.cpu).en);
    }
    throw CompileError(log);
}

}  // namespace

Toolchain::Toolchain(sandbox::Protection protection, sandbox::Priority priority)
    : sandbox_(protection, priority), cache_(Cache::of_user()), languages_(Languages::load()) {}

std::string Toolchain::fingerprint(const Source& source) const {
    Digest digest = toolchain_digest(*source.language);
    digest.add(source.language->compile);
    for (const std::string& name : source.compiled) digest.add(name);
    for (const auto& [name, text] : source.files) digest.add(name).add(text);
    return digest.hex();
}

Program Toolchain::build(const Source& source, const std::optional<FileNames>& names) const {
    Digest key;
    // An unconfined compiler may have read anything, so its builds are kept apart.
    key.add(fingerprint(source)).add(sandbox_.is_confining() ? "confined" : "unconfined");
    if (names) key.add(names->input).add(names->output);
    HeldFolder built = cache_.obtain(key.hex(), [&](const fs::path& folder) {
        try {
            compile(source, folder);
        } catch (const CompileError&) {
            expect_working_compiler(*source.language);
            throw;
        }
        if (names) Program::link_files(folder, *names);
    });
    return {sandbox_, source, std::move(built), names.has_value()};
}

void Toolchain::compile(const Source& source, const fs::path& folder) const {
    const Language& language = *source.language;
    for (const auto& [name, text] : source.files) {
        fs::create_directories((folder / name).parent_path());
        write_file(folder / name, text);
    }
    const std::optional<HeldFolder> prepared = prepared_for(source);
    if (prepared) fs::create_directory_symlink(prepared->path(), folder / prepared_link);
    run_script(sandbox_, language, language.compile, source.compiled, folder, compile_limits);
    if (prepared) fs::remove(folder / prepared_link);
    // The sandbox ignores the linker's chmod.
    if (language.runs_natively() && fs::exists(folder / language.run[0])) {
        fs::permissions(folder / language.run[0], fs::perms::owner_exec, fs::perm_options::add);
    }
}

// A compiler that refuses even the probe says nothing about the pupil's source.
void Toolchain::expect_working_compiler(const Language& language) const {
    if (language.probe.empty()) return;
    try {
        compile(Source::of_text(language, language.probe), cache_.scratch().path());
    } catch (const CompileError& error) {
        throw JudgeError("the {} toolchain does not work:\n{}", language.name, error.what());
    }
}

std::optional<HeldFolder> Toolchain::prepared_for(const Source& source) const {
    const Language& language = *source.language;
    if (language.prepare.empty()) return std::nullopt;
    if (language.prepare_speeds_up.empty()) return obtain_prepared(language);

    if (!gains_by_preparing(source)) return std::nullopt;
    std::optional<HeldFolder> prepared = cache_.find(toolchain_digest(language).hex());
    if (!prepared) worth_preparing_ = &language;
    return prepared;
}

HeldFolder Toolchain::obtain_prepared(const Language& language) const {
    return cache_.obtain(toolchain_digest(language).hex(), [&](const fs::path& folder) {
        for (const fs::path& file : folder_entries(language.support))
            write_file(folder / file.filename(), read_file(file));
        try {
            run_script(sandbox_, language, language.prepare, {}, folder, prepare_limits);
        } catch (const CompileError& error) {
            throw JudgeError("the {} toolchain does not work:\n{}", language.name, error.what());
        }
    });
}

void Toolchain::prepare(const Language& language) const {
    if (!language.prepare.empty()) obtain_prepared(language);
}

void Toolchain::prepare_for(const std::vector<Source>& sources) const {
    // Preparing takes about as long as it saves on this many builds with the heaviest header.
    constexpr int enough = 8;
    std::map<const Language*, int> gainers;
    for (const Source& source : sources) {
        const std::vector<std::string>& headers = source.language->prepare_speeds_up;
        if (!headers.empty() && contains(source.main_text(), headers[0]) &&
            ++gainers[source.language] == enough)
            prepare(*source.language);
    }
}

bool Toolchain::is_prepared(const Language& language) const {
    return language.prepare.empty() || cache_.find(toolchain_digest(language).hex());
}

}  // namespace olymp
