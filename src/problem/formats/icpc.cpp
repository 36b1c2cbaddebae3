#include "problem/formats/icpc.hpp"

#include <algorithm>
#include <ctime>
#include <map>

#include "base/error.hpp"
#include "problem/formats/common.hpp"
#include "problem/formats/extras.hpp"
#include "problem/formats/icpc_data.hpp"
#include "problem/formats/icpc_submissions.hpp"
#include "problem/formats/icpc_tests.hpp"

namespace olymp::icpc {
namespace {

constexpr Bytes default_memory = 2 * gib;

bool is_legacy(const Yaml& metadata) {
    return metadata["problem_format_version"]
               .choice({"legacy", "legacy-icpc", "2023-07-draft", "2023-07", "2025-09"})
               .value_or(0) <= 1;
}

// Legacy packages say part of it under `validation`.
bool has_type(const Yaml& metadata, const std::string& type) {
    const Yaml validation = metadata["validation"];
    if (validation.is_map() && validation[type].flag()) return true;
    std::string words = validation.is_map() ? "" : validation.string();
    for (const std::string& word : metadata["type"].strings()) words += " " + word;
    return std::ranges::count(split(words), type) > 0;
}

void refuse_unsupported(const Yaml& metadata) {
    check_words(metadata["type"], "pass-fail scoring interactive multi-pass submit-answer");
    if (!metadata["validation"].is_map())
        check_words(metadata["validation"], "default custom interactive score multi-pass");
    if (has_type(metadata, "submit-answer"))
        metadata["type"].refuse("submit-answer problems are not supported");
    if (metadata["allow_file_writing"].flag())
        metadata["allow_file_writing"].refuse("not supported");
    if (!metadata["constants"].entries().empty()) metadata["constants"].refuse("not supported");
    for (const char* key : {"grading", "scoring"}) {
        if (metadata[key]["objective"].string() == "min")
            metadata[key]["objective"].refuse("scores to minimise are not supported");
    }
}

Allowance allowance_for(const std::string& stage, const Yaml& limits) {
    Allowance allowance;
    if (const auto time = limits[stage + "_time"].number(0.001, 3600))
        allowance.time = from_seconds(*time);
    if (const auto memory = limits[stage + "_memory"].number(1, 65536))
        allowance.memory = *memory * mib;
    if (const auto output = limits[stage + "_output"].number(1, 2047))
        allowance.output = *output * mib;
    return allowance;
}

ProblemLimits limits_of(const Yaml& limits, bool legacy) {
    limits.allow_only(
        split("time_limit time_resolution time_multipliers time_multiplier time_safety_margin "
              "memory output code compilation_time compilation_memory validation_time "
              "validation_memory validation_output validation_passes"));
    limits["time_multipliers"].allow_only({"ac_to_time_limit", "time_limit_to_tle"});
    ProblemLimits read{.compiler = allowance_for("compilation", limits),
                       .checker = allowance_for("validation", limits),
                       .memory_assumed = !limits["memory"]};
    if (const auto code = limits["code"].number(1, 1e9)) read.code = *code * kib;
    read.memory = limits["memory"].number(1, 65536).value_or(default_memory / mib) * mib;
    if (const auto output = limits["output"].number(1, 2047)) read.output = *output * mib;
    if (const auto time = limits["time_limit"].number(0.001, 3600)) {
        read.time = from_seconds(*time);
    } else {
        const double factor = limits["time_multiplier"].number(0.01, 1000).value_or(legacy ? 5 : 2);
        read.inference = {
            limits["time_multipliers"]["ac_to_time_limit"].number(1, 1000).value_or(factor),
            from_seconds(limits["time_resolution"].number(0.001, 3600).value_or(1))};
    }
    return read;
}

// Where packages keep the limit that their authors settled on, in seconds.
std::optional<double> settled_time_limit(const fs::path& folder) {
    if (const auto time = Yaml::load(folder / ".timelimit").number(0.001, 3600)) return time;
    const fs::path domjudge = folder / "domjudge-problem.ini";
    for (const std::string& line : split(fs::exists(domjudge) ? read_file(domjudge) : "", "\r\n")) {
        const std::vector<std::string> words = split(line, " \t='\"");
        if (words.size() != 2 || words[0] != "timelimit") continue;
        if (const auto time = parse_number(words[1]); time && *time >= 0.001 && *time <= 3600)
            return time;
        throw UserError("{}: timelimit must be a number of seconds", domjudge.string());
    }
    return std::nullopt;
}

std::vector<std::string> languages_in(const Yaml& setting) {
    static const std::map<std::string, std::string> without_library{
        {"cgmp", "c"}, {"cppgmp", "cpp"}, {"javaalgs4", "java"}, {"python3numpy", "python3"}};
    std::vector<std::string> names = words_in(setting);
    for (std::string& name : names) {
        name = ascii_lower(name);
        if (without_library.contains(name)) name = without_library.at(name);
    }
    return std::ranges::count(names, "all") > 0 ? std::vector<std::string>() : names;
}

std::chrono::sys_seconds moment_in(const Yaml& setting) {
    if (!setting) return {};
    const std::string written = setting.string();
    for (const char* pattern : {"%Y-%m-%d", "%Y-%m-%dT%H:%M:%S%z", "%Y-%m-%d %H:%M:%S%z"}) {
        std::tm parts{};
        const char* end = ::strptime(written.c_str(), pattern, &parts);
        if (end == nullptr || *end != 0) continue;
        const long offset = parts.tm_gmtoff;
        return std::chrono::sys_seconds(std::chrono::seconds(::timegm(&parts) - offset));
    }
    setting.refuse("expected a date like 2030-01-31 or 2030-01-31T15:00:00Z");
}

Credits credits_in(const Yaml& metadata) {
    Credits read{metadata["uuid"].string(), metadata["license"].string(),
                 metadata["rights_owner"].string()};
    const Yaml credits = metadata["credits"] ? metadata["credits"] : metadata["author"];
    for (const Yaml& person : (credits.is_map() ? credits["authors"] : credits).items())
        read.authors.push_back((person.is_map() ? person["name"] : person).string());
    read.keywords =
        is_legacy(metadata) ? words_in(metadata["keywords"]) : metadata["keywords"].strings();
    return read;
}

Summary summary_of(const fs::path& folder, const Yaml& metadata, const Yaml& extras) {
    refuse_unsupported(metadata);
    Summary summary{.id = folder.filename(),
                    .folder = folder,
                    .title = metadata["name"].text(),
                    .limits = limits_of(metadata["limits"], is_legacy(metadata)),
                    .scoring = has_type(metadata, "scoring"),
                    .languages = languages_in(metadata["languages"]),
                    .embargo_until = std::max(moment_in(metadata["embargo_until"]),
                                              moment_in(metadata["embargo-until"])),
                    .python_is_pypy = is_legacy(metadata)};
    for (const Yaml& keyword : metadata["keywords"].items())
        summary.topics.push_back(keyword.text());
    summary.source_url = metadata["source_url"].string();
    if (const auto sources = metadata["source"].items(); !sources.empty()) {
        summary.source = (sources[0].is_map() ? sources[0]["name"] : sources[0]).string();
        if (sources[0].is_map()) summary.source_url = sources[0]["url"].string();
    }
    if (const auto time = summary.limits.inference ? settled_time_limit(folder) : std::nullopt)
        summary.limits.set_time(from_seconds(*time));
    apply_extras(summary, extras);
    return summary;
}

// Files named STEM[.LANGUAGE].EXTENSION; any other language stands in for English.
LocalizedFile find_document(const std::vector<fs::path>& folders, const std::string& stem) {
    LocalizedFile document;
    fs::path foreign;
    for (const char* extension : {".tex", ".pdf", ".md"}) {  // the best last
        for (const fs::path& folder : folders) {
            for (const fs::path& file : folder_entries(folder)) {
                if (file.stem().stem() != stem || file.extension() != extension) continue;
                const fs::path language = file.stem().extension();
                (language == ".ru"                       ? document.ru
                 : language == ".en" || language.empty() ? document.en
                                                         : foreign) = file;
            }
        }
    }
    if (document.en.empty()) document.en = foreign;
    return document;
}

// The one program in a folder. The draft wraps it in another folder, as legacy does.
fs::path only_program(const fs::path& folder, bool may_be_the_folder) {
    const std::vector<fs::path> entries = package_entries(folder);
    if (entries.size() == 1 && (!may_be_the_folder || fs::is_directory(entries[0])))
        return entries[0];
    if (entries.size() > 1 && !may_be_the_folder)
        throw UserError("{}: several programs here are not supported", folder.string());
    return entries.empty() ? fs::path() : folder;
}

void find_validators(Problem& problem, Protocol protocol) {
    for (const char* name : {"input_validators", "input_format_validators"}) {
        for (const fs::path& validator : package_entries(problem.folder / name)) {
            if (validator.extension() == ".ctd" || validator.extension() == ".viva") {
                problem.unsupported_validators.push_back(validator);
            } else {
                problem.validators.push_back({validator, protocol});
            }
        }
    }
}

void find_output_validator(Problem& problem, const Yaml& metadata, Protocol protocol) {
    const bool legacy = is_legacy(metadata);
    const bool interactive = has_type(metadata, "interactive");
    fs::path found = only_program(problem.folder / "output_validator", true);
    if (legacy && !found.empty() && package_entries(problem.folder / "output_validators").empty())
        metadata["problem_format_version"].refuse(
            "the legacy format does not use output_validator/; name a later version, or move it "
            "into output_validators/ and say `validation: custom`");
    if (legacy) found.clear();
    if (found.empty() && (!legacy || has_type(metadata, "custom")))
        found = only_program(problem.folder / "output_validators", false);
    if (found.empty() && !package_entries(problem.folder / "output_validators").empty())
        metadata["validation"].refuse(
            "output_validators/ is used only with `validation: custom`; say that, or remove the "
            "folder");
    if (has_type(metadata, "multi-pass"))
        problem.most_passes = metadata["limits"]["validation_passes"].number(2, 1000).value_or(2);
    if (found.empty() && (interactive || problem.most_passes > 1 || has_type(metadata, "custom")))
        throw UserError("{} needs an output validator, and has none", problem.folder.string());
    (interactive ? problem.interactor : problem.checker) = {found, protocol};
}

void find_programs(Problem& problem, const Yaml& metadata, const Yaml& extras) {
    const fs::path& folder = problem.folder;
    if (!package_entries(folder / "static_validator").empty())
        throw UserError("{}: static_validator/ is not supported", folder.string());
    problem.included_code = if_present(folder / "include");

    const auto kit_if = [](bool own) { return own ? Protocol::kit : Protocol::icpc; };
    const bool lenient = extras["lenient_validator"].flag();
    const bool replayable = extras["replayable_generator"].flag();
    find_validators(problem, kit_if(lenient));
    find_output_validator(problem, metadata, kit_if(lenient || replayable));
    for (const fs::path& program : package_entries(folder / "generators")) {
        if (program.stem() == "generate") problem.generator = {program, kit_if(replayable)};
    }
    problem.visualizer = {if_present(folder / "output_visualizer"), Protocol::icpc};
    problem.grader = {only_program(folder / "graders", false), Protocol::icpc};
    problem.include_folders = {folder / "common", shared_folder()};
}

}  // namespace

bool recognizes(const Location& location) {
    const fs::path& folder = location.folder;
    return fs::exists(folder / "problem.yaml");
}

Summary read_summary(const Location& location) {
    const fs::path& folder = location.folder;
    return summary_of(folder, Yaml::load(folder / "problem.yaml"), load_extras(folder));
}

Problem read_problem(const Location& location, Reading reading) {
    const fs::path& folder = location.folder;
    const Yaml metadata = Yaml::load(folder / "problem.yaml");
    const Yaml extras = load_extras(folder);
    const bool legacy = is_legacy(metadata);
    Problem problem{summary_of(folder, metadata, extras), credits_in(metadata)};
    check_keys(problem, metadata,
               "problem_format_version type name uuid version credits author source source_url "
               "license rights_owner embargo_until embargo-until keywords languages libraries "
               "allow_file_writing constants limits validation validator_flags grading scoring");
    problem.generated_digest = extras["generated_digest"].string();
    find_programs(problem, metadata, extras);
    // Any other validator needs the arguments that the tests give it.
    if (reading == Reading::everything || !problem.has_lenient_validator()) {
        problem.statement =
            find_document({folder / "problem_statement", folder / "statement"}, "problem");
        problem.editorial =
            find_document({folder / "problem_statement", folder / "solution"}, "solution");
        read_data(problem, metadata, extras, legacy);
    }
    read_submissions(problem, legacy || problem.root.is_scored_by<Grading>());
    apply_judging_extras(problem, extras);
    return problem;
}

}  // namespace olymp::icpc
