#include "problem/formats/icpc.hpp"

#include <algorithm>
#include <ctime>
#include <map>

#include "base/error.hpp"
#include "problem/formats/common.hpp"
#include "problem/formats/extras.hpp"
#include "problem/formats/icpc_data.hpp"
#include "problem/formats/icpc_description.hpp"
#include "problem/formats/icpc_programs.hpp"
#include "problem/formats/icpc_submissions.hpp"
#include "problem/formats/icpc_tests.hpp"

namespace olymp::icpc {
namespace {

constexpr Bytes default_memory = 2 * gib;

bool is_legacy(const Yaml& metadata) {
    return metadata["problem_format_version"]
               .choice({"legacy", "legacy-icpc", "2023-07-draft", "2023-07", "2025-09-draft",
                        "2025-09"})
               .value_or(0) <= 1;
}

void refuse_unsupported(const Yaml& metadata) {
    words_among(metadata["type"], "pass-fail scoring interactive multi-pass submit-answer");
    if (!metadata["validation"].is_map())
        words_among(metadata["validation"], "default custom interactive score multi-pass");
    if (has_type(metadata, "submit-answer"))
        metadata["type"].refuse(
            text("submit-answer problems are not supported; leave this one out",
                 "задачи со сдачей ответа (submit-answer) не поддерживаются; уберите эту задачу"));
    if (metadata["allow_file_writing"].flag())
        metadata["allow_file_writing"].refuse(
            text("not supported; remove it if solutions need no files of their own",
                 "не поддерживается; удалите ключ, если решениям не нужны собственные файлы"));
    for (const char* key : {"grading", "scoring"}) {
        if (metadata[key].is_map() && metadata[key]["objective"].word() == "min")
            metadata[key]["objective"].refuse(
                text("scores to minimise are not supported; make the validator give more for "
                     "better answers",
                     "баллы, которые нужно минимизировать, не поддерживаются; пусть проверяющая "
                     "программа даёт больше за лучший ответ"));
    }
}

// However it is spelt, a key about time or memory is meant to change verdicts.
void check_limit_keys(Problem& problem, const Yaml& limits) {
    const std::string vital =
        " time_limit time_resolution time_multipliers time_multiplier memory output code "
        "compilation_time compilation_memory validation_time validation_memory validation_output "
        "validation_passes ";
    const std::string harmless = " time_safety_margin generator_time visualizer_time ";
    note_unknown_keys(problem, limits, vital, harmless);
    note_unknown_keys(problem, limits["time_multipliers"], "ac_to_time_limit", "time_limit_to_tle");
    for (const auto& [written, value] : limits.entries()) {
        const std::string key = ascii_lower(trimmed(written));
        if ((contains(key, "time") || contains(key, "mem")) &&
            !contains(vital + harmless, " " + key + " "))
            value.refuse(text(
                "unknown key; a solution's limits are time_limit and memory",
                "неизвестный ключ; ограничения для решений задаются ключами time_limit и memory"));
    }
}

void check_metadata_keys(Problem& problem, const Yaml& metadata) {
    note_unknown_keys(
        problem, metadata,
        "problem_format_version type embargo_until embargo-until languages allow_file_writing "
        "constants limits validation validator_flags grading scoring",
        "name uuid version credits author source source_url license rights_owner keywords "
        "libraries");
    check_limit_keys(problem, metadata["limits"]);
}

// problemtools and BAPCtools both run .py files on PyPy, so their packages' limits assume it. The
// newest format is olymp's own too, and there BAPCtools is known by the files that it adds.
bool is_timed_on_pypy(const fs::path& folder, const Yaml& metadata) {
    return !metadata["problem_format_version"].word().starts_with("2025") ||
           std::ranges::any_of(
               std::array{"generators/generators.yaml", "answer_validators", "problem_slide",
                          "input_validators/input_validator/validation.h"},
               [&folder](const char* sign) { return fs::exists(folder / sign); });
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
        const std::vector<std::string> words =
            split(ascii_lower(replaced(line, "\uFEFF", "")), " \t='\"");
        if (words.size() != 2 || words[0] != "timelimit") continue;
        if (const auto time = parse_number(words[1]); time && *time >= 0.001 && *time <= 3600)
            return time;
        throw UserError(text("{0}: timelimit must be a number of seconds",
                             "{0}: значением timelimit должно быть число секунд",
                             domjudge.string()));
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
    const std::string written = ascii_upper(setting.word());
    for (const char* pattern : {"%Y-%m-%d", "%Y-%m-%dT%H:%M:%S%z", "%Y-%m-%d %H:%M:%S%z"}) {
        std::tm parts{};
        const char* end = ::strptime(written.c_str(), pattern, &parts);
        if (end == nullptr || *end != 0) continue;
        const long offset = parts.tm_gmtoff;
        return std::chrono::sys_seconds(std::chrono::seconds(::timegm(&parts) - offset));
    }
    setting.refuse(text("expected a date like 2030-01-31 or 2030-01-31T15:00:00Z",
                        "ожидалась дата вида 2030-01-31 или 2030-01-31T15:00:00Z"));
}

Summary summary_of(const fs::path& folder, const Yaml& metadata, const Yaml& extras,
                   std::vector<Text>& flaws) {
    refuse_unsupported(metadata);
    Summary summary{.id = folder.filename(),
                    .folder = folder,
                    .limits = limits_of(metadata["limits"], is_legacy(metadata)),
                    .scoring = has_type(metadata, "scoring"),
                    .languages = languages_in(metadata["languages"]),
                    .embargo_until = std::max(moment_in(metadata["embargo_until"]),
                                              moment_in(metadata["embargo-until"])),
                    .python_is_pypy = is_timed_on_pypy(folder, metadata)};
    describe(summary, metadata, flaws);
    if (const auto time = summary.limits.inference ? settled_time_limit(folder) : std::nullopt)
        summary.limits.set_time(from_seconds(*time));
    apply_extras(summary, extras);
    return summary;
}

}  // namespace

bool recognizes(const Location& location) {
    const fs::path& folder = location.folder;
    return fs::exists(folder / "problem.yaml");
}

Summary read_summary(const Location& location) {
    const fs::path& folder = location.folder;
    std::vector<Text> flaws;
    return summary_of(folder, Yaml::load(folder / "problem.yaml"), load_extras(folder), flaws);
}

Problem read_problem(const Location& location, Reading reading) {
    const fs::path& folder = location.folder;
    const Yaml metadata = Yaml::load(folder / "problem.yaml");
    const Yaml extras = load_extras(folder);
    const bool legacy = is_legacy(metadata);
    Problem problem;
    static_cast<Summary&>(problem) = summary_of(folder, metadata, extras, problem.flaws);
    check_metadata_keys(problem, metadata);
    read_credits(problem, metadata, legacy);
    problem.generated_digest = extras["generated_digest"].string();
    find_programs(problem, metadata, extras, legacy);
    // Any other validator needs the arguments that the tests give it.
    if (reading == Reading::everything || !problem.has_lenient_validator()) {
        find_documents(problem);
        read_data(problem, metadata, extras, legacy);
    }
    read_submissions(problem, legacy || problem.root.is_scored_by<Grading>());
    apply_judging_extras(problem, extras);
    return problem;
}

}  // namespace olymp::icpc
