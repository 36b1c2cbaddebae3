#include "toolchain/toolchain.hpp"

#include <sys/stat.h>

#include <algorithm>

#include "base/digest.hpp"
#include "base/error.hpp"
#include "base/room.hpp"

namespace olymp {
namespace {

bool gains_by_preparing(const Source& source) {
    return std::ranges::any_of(
        source.language->prepare_speeds_up,
        [&source](const std::string& word) { return source.mentions(word); });
}

// A tool's size and date stand for its version, which would take a process to ask for.
Digest toolchain_digest(const Language& language) {
    if (const auto packages = language.missing_packages(); !packages.empty()) {
        throw JudgeError(text("{0} is not installed; run: sudo apt-get install {1}",
                              "{0} не установлен; выполните: sudo apt-get install {1}",
                              language.name, fmt::format("{}", fmt::join(packages, " "))));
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

JudgeError broken_toolchain(const Language& language, const std::string& log) {
    return JudgeError(text("the {0} toolchain does not work:\n{1}",
                           "компилятор {0} не работает:\n{1}", language.name, log));
}

}  // namespace

Toolchain::Toolchain(sandbox::Protection protection, sandbox::Priority priority)
    : sandbox_(protection, priority), cache_(Cache::of_user()), languages_(Languages::load()) {}

std::string Toolchain::fingerprint(const Source& source) const {
    Digest digest = toolchain_digest(*source.language);
    const Language& language = *source.language;
    digest.add(language.compile).add(source.standard).add(source.by_jury ? "jury" : "pupil");
    digest.add(source.uses_testlib ? language.testlib_options : "");
    for (const std::string& options : language.fallbacks) digest.add(options);
    for (const std::string& name : source.compiled) digest.add(name);
    for (const auto& [name, text] : source.files) digest.add(name).add(text);
    for (const auto& [name, text] : source.spare_files) digest.add(name).add(text);
    return digest.hex();
}

Program Toolchain::build(const Source& source, const std::optional<FileNames>& names) const {
    Digest key;
    // An unconfined compiler may have read anything, so its builds are kept apart.
    key.add(fingerprint(source)).add(sandbox_.is_confining() ? "confined" : "unconfined");
    // What fitted generous limits says nothing about tighter ones.
    const sandbox::Limits limits = compile_limits(source);
    key.add(fmt::format("{} {} {}", limits.cpu.count(), limits.memory, limits.output));
    key.add(source.language->run[0]);  // the file that is made executable
    if (names) key.add(names->input).add(names->output);
    HeldFolder built = cache_.obtain(key.hex(), [&](const fs::path& folder) {
        try {
            compile_somehow(source, folder);
        } catch (const CompileError&) {
            expect_working_compiler(*source.language);
            throw;
        }
        if (names) Program::link_files(folder, *names);
    });
    return {sandbox_, source, std::move(built), names.has_value()};
}

void Toolchain::compile_somehow(const Source& source, const fs::path& folder) const {
    const std::string& quick = source.language->testlib_options;
    const Attempt usual = usual_attempt(source);
    if (source.uses_testlib && !quick.empty() && !compile(source, {quick, usual.standard}, folder))
        return;
    const std::optional<std::string> log = compile(source, usual, folder);
    if (!log) return;
    const std::vector<Attempt> fallbacks = fallbacks_for(source, *log);
    Source again = source;
    // A pupil's fallbacks share one limit, or a source could hold the judge for minutes.
    if (!source.by_jury && !fallbacks.empty())
        again.compile_time = compile_limits(source).cpu / static_cast<int>(fallbacks.size());
    try {
        for (const Attempt& attempt : fallbacks) {
            if (!compile(again, attempt, folder)) return;
        }
        again.files = std::exchange(again.spare_files, {});
        if (!again.files.empty()) return compile_somehow(again, folder);
    } catch (const CompileError&) {
        throw CompileError(*log);
    }
    throw CompileError(*log);
}

std::optional<std::string> Toolchain::compile(const Source& source, const Attempt& attempt,
                                              const fs::path& folder) const {
    const Language& language = *source.language;
    // An earlier attempt's objects must not get into this one.
    for (const fs::path& leftover : folder_entries(folder)) fs::remove_all(leftover);
    for (const auto& [name, text] : source.files) {
        fs::create_directories((folder / name).parent_path());
        write_file(folder / name, text);
    }
    const std::optional<HeldFolder> prepared = prepared_for(source);
    if (prepared) fs::create_directory_symlink(prepared->path(), folder / prepared_link);
    const sandbox::Limits limits = compile_limits(source);
    const sandbox::Outcome outcome =
        run_script(sandbox_, language, language.compile, source.compiled, folder, limits, attempt);
    if (prepared) prepared->expect_intact();
    if (!outcome.exited_with(0)) {
        // A source can have any words printed, so only the disk itself is believed.
        if (tells_of_full_disk(outcome, source)) expect_room(cache_.root(), limits.folder());
        std::string log = failure_log(outcome, limits);
        if (log != outcome.errors) throw CompileError(log);  // it reached a limit
        return log;
    }
    if (prepared) fs::remove(folder / prepared_link);
    // The sandbox ignores the linker's chmod.
    if (language.runs_natively() && fs::exists(folder / language.run[0])) {
        fs::permissions(folder / language.run[0], fs::perms::owner_exec, fs::perm_options::add);
    }
    return std::nullopt;
}

// A compiler that refuses even the probe says nothing about the pupil's source.
void Toolchain::expect_working_compiler(const Language& language) const {
    if (language.probe.empty()) return;
    try {
        compile_somehow(Source::of_text(language, language.probe), cache_.scratch().path());
    } catch (const CompileError& error) {
        throw broken_toolchain(language, error.what());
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
        const sandbox::Outcome outcome =
            run_script(sandbox_, language, language.prepare, {}, folder, prepare_limits);
        if (!outcome.exited_with(0))
            throw broken_toolchain(language, failure_log(outcome, prepare_limits));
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
        if (!headers.empty() && source.mentions(headers[0]) && ++gainers[source.language] == enough)
            prepare(*source.language);
    }
}

bool Toolchain::is_prepared(const Language& language) const {
    return language.prepare.empty() || cache_.find(toolchain_digest(language).hex());
}

}  // namespace olymp
