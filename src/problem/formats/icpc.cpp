#include "problem/formats/icpc.hpp"

#include "base/error.hpp"
#include "problem/formats/common.hpp"
#include "problem/formats/icpc_data.hpp"
#include "problem/formats/icpc_submissions.hpp"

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

ProblemLimits limits_of(const Yaml& limits, bool legacy) {
    limits.allow_only(
        split("time_limit time_resolution time_multipliers time_multiplier time_safety_margin "
              "memory output code compilation_time compilation_memory validation_time "
              "validation_memory validation_output validation_passes"));
    ProblemLimits read{.memory_assumed = !limits["memory"]};
    read.memory = limits["memory"].number(1, 65536).value_or(default_memory / mib) * mib;
    if (const auto output = limits["output"].number(1, 2047)) read.output = *output * mib;
    if (const auto time = limits["time_limit"].number(0.001, 3600)) {
        read.time = from_seconds(*time);
    } else {
        read.inference = {
            legacy ? limits["time_multiplier"].number(0.01, 1000).value_or(5)
                   : limits["time_multipliers"]["ac_to_time_limit"].number(1, 1000).value_or(2),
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

Summary summary_of(const fs::path& folder, const Yaml& metadata, const Yaml& extras) {
    refuse_unsupported(metadata);
    Summary summary{.id = folder.filename(),
                    .folder = folder,
                    .title = metadata["name"].text(),
                    .limits = limits_of(metadata["limits"], is_legacy(metadata)),
                    .scoring = has_type(metadata, "scoring"),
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
    const std::vector<fs::path> entries = folder_entries(folder);
    if (entries.size() == 1 && (!may_be_the_folder || fs::is_directory(entries[0])))
        return entries[0];
    if (entries.size() > 1 && !may_be_the_folder)
        throw UserError("{}: several programs here are not supported", folder.string());
    return entries.empty() ? fs::path() : folder;
}

void find_validators(Problem& problem) {
    for (const char* name : {"input_validators", "input_format_validators"}) {
        for (const fs::path& validator : folder_entries(problem.folder / name)) {
            const bool is_grammar =
                validator.extension() == ".ctd" || validator.extension() == ".viva";
            (is_grammar ? problem.unsupported_validators : problem.validators).push_back(validator);
        }
    }
}

void find_checker(Problem& problem, const Yaml& metadata) {
    const bool legacy = is_legacy(metadata);
    if (!legacy) problem.checker = only_program(problem.folder / "output_validator", true);
    if (problem.checker.empty() && (!legacy || has_type(metadata, "custom")))
        problem.checker = only_program(problem.folder / "output_validators", false);
    if (problem.checker.empty() && !folder_entries(problem.folder / "output_validators").empty())
        metadata["validation"].refuse(
            "output_validators/ is used only with `validation: custom`; say that, or remove the "
            "folder");
    problem.interactive = has_type(metadata, "interactive");
    if (has_type(metadata, "multi-pass"))
        problem.most_passes = metadata["limits"]["validation_passes"].number(2, 1000).value_or(2);
    if (problem.checker.empty() && (problem.is_dialogue() || has_type(metadata, "custom"))) {
        throw UserError("{} needs an output validator, and has none", problem.folder.string());
    }
}

void find_programs(Problem& problem, const Yaml& metadata, const Yaml& extras) {
    const fs::path& folder = problem.folder;
    if (!folder_entries(folder / "static_validator").empty())
        throw UserError("{}: static_validator/ is not supported", folder.string());
    problem.included_code = if_present(folder / "include");

    find_validators(problem);
    find_checker(problem, metadata);
    problem.lenient_validator = extras["lenient_validator"].flag();
    for (const fs::path& program : folder_entries(folder / "generators")) {
        if (program.stem() == "generate") problem.generator = program;
    }
    problem.replayable_generator = extras["replayable_generator"].flag();
    problem.visualizer = if_present(folder / "output_visualizer");
    problem.grader = only_program(folder / "graders", false);
    problem.include_folders = {folder / "common", shared_folder()};
}

}  // namespace

bool recognizes(const fs::path& folder) {
    return fs::exists(folder / "problem.yaml");
}

Summary read_summary(const fs::path& folder) {
    return summary_of(folder, Yaml::load(folder / "problem.yaml"), load_extras(folder));
}

Problem read_problem(const fs::path& folder, Reading reading) {
    const Yaml metadata = Yaml::load(folder / "problem.yaml");
    const Yaml extras = load_extras(folder);
    const bool legacy = is_legacy(metadata);
    Problem problem{summary_of(folder, metadata, extras)};
    check_keys(problem, metadata,
               "problem_format_version type name uuid version credits author source source_url "
               "license rights_owner embargo_until embargo-until keywords languages libraries "
               "allow_file_writing constants limits validation validator_flags grading scoring");
    problem.generated_digest = extras["generated_digest"].string();
    apply_file_names(problem, extras);
    find_programs(problem, metadata, extras);
    // Any other validator needs the arguments that the tests give it.
    if (reading == Reading::everything || !problem.lenient_validator) {
        problem.statement =
            find_document({folder / "problem_statement", folder / "statement"}, "problem");
        problem.editorial =
            find_document({folder / "problem_statement", folder / "solution"}, "solution");
        read_data(problem, metadata, extras, legacy);
    }
    read_submissions(problem, legacy || problem.root.grading);
    return problem;
}

}  // namespace olymp::icpc
