#include "toolchain/compilation.hpp"

#include <algorithm>

#include "toolchain/program.hpp"

namespace olymp {
namespace {

constexpr std::chrono::seconds usual_compile_time{30};
constexpr Bytes usual_compile_memory = 2 * gib;
constexpr Bytes least_compile_memory = 128 * mib;  // with less, hardly a compiler starts
constexpr Bytes usual_memory_limit = 512 * mib;
constexpr Bytes largest_memory_limit = 2 * gib;  // static data cannot be larger on x86-64
constexpr Bytes code_allowance = 64 * mib;

bool complains_of(const sandbox::Outcome& outcome, std::initializer_list<std::string_view> signs) {
    const std::string log = ascii_lower(outcome.errors);
    return std::ranges::any_of(signs,
                               [&log](std::string_view sign) { return contains(log, sign); });
}

}  // namespace

sandbox::Limits compile_limits(const Source& source) {
    const Duration time = source.compile_time.value_or(usual_compile_time);
    const Bytes memory =
        std::max(source.compile_memory.value_or(usual_compile_memory), least_compile_memory) +
        source.language->extra_memory;
    const Bytes output =
        std::min(source.memory_limit.value_or(usual_memory_limit), largest_memory_limit) +
        code_allowance;
    // The address space is what stops a runaway subprocess. It is never lowered, as runtimes
    // reserve far more than they use, and a linker maps both its input and its output.
    return {.cpu = time,
            .wall = std::max<Duration>(2 * time, 2 * usual_compile_time),
            .memory = memory,
            .address_space = std::max({memory, usual_compile_memory, gib + 2 * output}),
            .stack = 64 * mib,
            .output = output};
}

Attempt usual_attempt(const Source& source) {
    // Always with GNU's extensions, as in the default standards.
    const std::vector<std::string> words = split(source.standard);
    if (words.size() != 1) return {};
    return {"", words[0].starts_with('c') ? "gnu" + words[0].substr(1) : words[0]};
}

std::vector<Attempt> fallbacks_for(const Source& source, std::string_view log) {
    const Language& language = *source.language;
    const auto is_logged = [log](const std::string& sign) { return contains(log, sign); };
    if (!source.by_jury && std::ranges::none_of(language.fallback_signs, is_logged)) return {};
    std::vector<Attempt> attempts;
    if (!source.standard.empty()) attempts.emplace_back();
    for (const std::string& options : language.fallbacks) attempts.push_back({options, ""});
    return attempts;
}

sandbox::Outcome run_script(const sandbox::Sandbox& sandbox, const Language& language,
                            const std::string& script, const std::vector<std::string>& arguments,
                            const fs::path& folder, const sandbox::Limits& limits,
                            const Attempt& attempt) {
    sandbox::Command command{
        folder, {"/bin/sh", "-ec", script, "sh"}, toolchain_environment(language), {},
        limits, sandbox::Role::compiler};
    for (const std::string& name : arguments)
        command.arguments.push_back(name.starts_with('-') || name.starts_with('@') ? "./" + name
                                                                                   : name);
    command.environment.insert(command.environment.end(),
                               {"TMPDIR=.", "HOME=" + folder.string(), "OPTIONS=" + attempt.options,
                                "STANDARD=" + attempt.standard});
    sandbox::Access access{toolchain_paths(language), {folder}};
    access.readable.push_back(folder / prepared_link);
    return sandbox.run(command, sandbox.ruleset(access));
}

std::string failure_log(const sandbox::Outcome& outcome, const sandbox::Limits& limits) {
    using enum sandbox::Ending;
    if (outcome.ending == cpu_limit || outcome.ending == wall_limit)
        return fmt::format("compilation took longer than {}\n", describe_time(limits.cpu).en);
    if (outcome.ending == memory_limit ||
        complains_of(outcome, {"out of memory allocating", "virtual memory exhausted",
                               "runtime: out of memory",
                               "java.lang.outofmemoryerror:", "fatal: no memory left"})) {
        return "compilation needed more memory than is allowed\n";
    }
    if (outcome.ending == output_limit ||
        complains_of(outcome, {"file size limit exceeded", ": file too large"})) {
        return fmt::format("the compiled program is larger than {}\n",
                           describe_size(limits.output).en);
    }
    return outcome.errors;
}

bool tells_of_full_disk(const sandbox::Outcome& outcome, const Source& source) {
    Source lowered{source.language, source.files, source.compiled};
    for (auto& [name, text] : lowered.files) text = ascii_lower(text);
    // A linker that writes through a mapping meets a full disk as a bus error.
    return std::ranges::any_of(
        std::array{"no space left on device", "disk quota exceeded", "disk full", "bus error",
                   "can't write", "can't create"},
        [&](const char* sign) { return complains_of(outcome, {sign}) && !lowered.mentions(sign); });
}

}  // namespace olymp
