// problem.yaml, and the small files beside it.
#include <fmt/chrono.h>
#include <fmt/format.h>

#include <algorithm>

#include "base/digest.hpp"
#include "export/package.hpp"
#include "export/spelling.hpp"

namespace olymp::exporting {
namespace {

// Empty if the value is.
std::string setting(const char* key, const std::string& value) {
    return value.empty() ? "" : fmt::format("{}: {}\n", key, yaml_string(value));
}

double in_seconds(Duration time) {
    return std::chrono::duration<double>(time).count();
}

Bytes whole_mib(Bytes size) {
    return (size + mib - 1) / mib;
}

// The same at every export, so that a judge updates the problem instead of adding another.
std::string derived_uuid(const Problem& problem) {
    const std::string hex =
        Digest().add(problem.id).add(problem.title.en).add(problem.title.ru).hex();
    return fmt::format("{}-{}-8{}-8{}-{}", hex.substr(0, 8), hex.substr(8, 4), hex.substr(12, 3),
                       hex.substr(15, 3), hex.substr(18, 12));
}

std::string allowance_settings(const char* stage, const Allowance& allowance) {
    const auto& [time, memory, output] = allowance;
    return (time ? fmt::format("  {}_time: {}\n", stage, in_seconds(*time)) : "") +
           (memory ? fmt::format("  {}_memory: {}\n", stage, whole_mib(*memory)) : "") +
           (output ? fmt::format("  {}_output: {}\n", stage, whole_mib(*output)) : "");
}

std::string size_limits(const Package& package) {
    const ProblemLimits& limits = package.problem.limits;
    Bytes output = limits.output.value_or(0);
    for (std::size_t i = 0; !limits.output && i < package.problem.tests.size(); ++i)
        output = std::max(output, output_limit(package.problem, package.data.load(i)));
    return fmt::format("  memory: {}\n  output: {}\n", whole_mib(limits.memory),
                       whole_mib(output)) +
           (limits.code ? fmt::format("  code: {}\n", *limits.code / kib) : "") +
           allowance_settings("compilation", limits.compiler) +
           allowance_settings("validation", limits.checker);
}

std::string legacy_settings(const Package& package) {
    const Problem& problem = package.problem;
    std::vector<std::string> keywords = problem.credits.keywords;
    for (std::string& keyword : keywords) keyword = replaced(keyword, " ", "-");
    return setting("name", localized(problem.title, Locale::en)) +
           setting("author", fmt::format("{}", fmt::join(problem.credits.authors, ", "))) +
           setting("source", problem.source) +
           setting("source_url", problem.source.empty() ? "" : problem.source_url) +
           setting("keywords", fmt::format("{}", fmt::join(keywords, " "))) +
           (problem.is_interactive()  ? "validation: custom interactive\n"
            : problem.checker.empty() ? ""
                                      : "validation: custom\n") +
           (problem.scoring ? "grading:\n  show_test_data_groups: true\n" : "") + "limits:\n" +
           size_limits(package);
}

std::string settings_2025(const Package& package) {
    const Problem& problem = package.problem;
    // The name's languages must be the statement's.
    std::string settings = "name:\n";
    if (!problem.statement.en.empty() || problem.statement.ru.empty())
        settings += setting("  en", localized(problem.title, Locale::en));
    if (!problem.statement.ru.empty())
        settings += setting("  ru", localized(problem.title, Locale::ru));
    if (const std::vector<std::string>& authors = problem.credits.authors; !authors.empty())
        settings += "credits:\n  authors: " + yaml_list(authors) + "\n";
    if (!problem.source.empty()) {
        settings +=
            "source:\n" + setting("  name", problem.source) + setting("  url", problem.source_url);
    }
    if (!problem.credits.keywords.empty())
        settings += "keywords: " + yaml_list(problem.credits.keywords) + "\n";
    if (!problem.languages.empty()) settings += "languages: " + yaml_list(problem.languages) + "\n";
    if (problem.embargo_until.time_since_epoch().count() > 0)
        settings += fmt::format("embargo_until: {:%Y-%m-%dT%H:%M:%SZ}\n",
                                fmt::gmtime(problem.embargo_until.time_since_epoch().count()));
    const double time = in_seconds(problem.limits.time);
    settings += fmt::format("limits:\n  time_limit: {}\n", time);
    if (!is_whole(time)) settings += fmt::format("  time_resolution: {}\n", time);
    if (problem.most_passes > 1)
        settings += fmt::format("  validation_passes: {}\n", problem.most_passes);
    return settings + size_limits(package);
}

std::string type_of(const Package& package) {
    std::vector<std::string> types{package.problem.scoring ? "scoring" : "pass-fail"};
    if (package.problem.is_interactive() && !package.is_legacy()) types.emplace_back("interactive");
    if (package.problem.most_passes > 1) types.emplace_back("multi-pass");
    return types.size() == 1 ? types[0] : yaml_list(types);
}

// Other judges ignore these; with them, olymp judges the package as it did the original.
std::string olymp_settings(const Problem& problem) {
    const Problem usual;
    std::string settings;
    if (problem.limits.slow_time)
        settings += fmt::format("slow_time_limit: {}\n", in_seconds(*problem.limits.slow_time));
    if (problem.input_file != usual.input_file)
        settings += setting("input_file", problem.input_file);
    if (problem.output_file != usual.output_file)
        settings += setting("output_file", problem.output_file);
    return settings;
}

}  // namespace

void add_metadata(Package& package) {
    const Problem& problem = package.problem;
    const Credits& credits = problem.credits;
    package.zip.add(
        "problem.yaml",
        fmt::format("{}type: {}\n", package.is_legacy() ? "" : "problem_format_version: 2025-09\n",
                    type_of(package)) +
            setting("uuid", credits.uuid.empty() ? derived_uuid(problem) : credits.uuid) +
            setting("license", credits.license) + setting("rights_owner", credits.rights_owner) +
            (package.is_legacy() ? legacy_settings : settings_2025)(package));
    if (package.is_legacy())
        package.zip.add(".timelimit", fmt::format("{}\n", in_seconds(problem.limits.time)));
    if (const std::string settings = olymp_settings(problem); !settings.empty())
        package.zip.add("olymp.yaml", settings);
}

}  // namespace olymp::exporting
