#include <sys/utsname.h>

#include "cli/command.hpp"
#include "judge/trial.hpp"

namespace olymp::cli {
namespace {

struct DoctorOptions {};

std::string mark(bool good) {
    return good ? styled("ok", Style::good) : styled("no", Style::bad);
}

std::string section(const std::string& title, const Table& table) {
    return styled(title, Style::bold) + "\n" + indented(table.str(), "  ");
}

std::string protections() {
    const int version = sandbox::landlock_version();
    utsname system{};
    ::uname(&system);
    Table table("lll");
    if (version == 0) {
        table.add({mark(false), "Landlock",
                   fmt::format("Linux {} has none, so solutions run only with --no-sandbox",
                               system.release)});
    } else {
        table.add({mark(true), "files",
                   fmt::format("Landlock version {}, Linux {}", version, system.release)});
        table.add({mark(true), "sockets, processes", "seccomp allowlist"});
        table.add({mark(true), "signals", version >= 6 ? "seccomp and Landlock" : "seccomp"});
    }
    table.add({mark(true), "limits",
               fmt::format("time, memory, output, {} threads; cores in use: {}",
                           sandbox::max_threads, core_count())});
    return section("Sandbox", table);
}

// Builds and runs the language's probe. Throws if it cannot.
std::string state_of(const Toolchain& toolchain, const Language& language) {
    const TestResult result = probe(toolchain, language);
    if (language.probe.empty()) return "installed; it has no probe to try";
    return fmt::format(
        "{}; idles in {} and {}{}",
        fs::canonical(find_tool(language.needs.empty() ? "sh" : language.needs[0].first)).string(),
        describe_time(result.time).en, describe_size(result.memory).en,
        toolchain.is_prepared(language) ? "" : "; `olymp prepare` speeds it up");
}

Exit doctor(const DoctorOptions& /*options*/, Console& console) {
    console.print(protections());
    const Toolchain toolchain(sandbox::Protection::if_available);
    std::atomic<bool> healthy = sandbox::landlock_version() > 0;

    Table languages("llll");
    const std::vector<Language>& all = toolchain.languages().all();
    std::vector<std::vector<std::string>> rows(all.size());
    parallel_for(all.size(), [&](std::size_t i) {
        const Language& language = all[i];
        console.progress()(Progress{verbatim(language.name)});
        try {
            rows[i] = {mark(true), language.id, language.name, state_of(toolchain, language)};
        } catch (const std::exception& error) {
            rows[i] = {mark(false), language.id, language.name,
                       replaced(std::string(trimmed(excerpt(error.what(), 3))), "\n", " ")};
            // A language that is merely absent is the user's choice.
            if (language.missing_packages().empty()) healthy = false;
        }
    });
    for (auto& row : rows) languages.add(std::move(row));
    console.print(section("Languages", languages));

    Table cache("ll");
    cache.add({"folder", toolchain.cache().root().string()});
    cache.add({"size", describe_size(toolchain.cache().size()).en + " of " +
                           describe_size(toolchain.cache().bound()).en});
    console.print(section("Cache", cache));
    return healthy ? Exit::done : Exit::judge_failed;
}

}  // namespace

void add_doctor(Commands& commands) {
    commands.add("doctor", "Report on the sandbox, the toolchains and the cache", doctor);
}

}  // namespace olymp::cli
