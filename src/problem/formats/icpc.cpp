#include "problem/formats/icpc.hpp"

#include "base/error.hpp"
#include "problem/formats/icpc_data.hpp"
#include "problem/formats/icpc_submissions.hpp"

namespace olymp::icpc {
namespace {

constexpr Duration default_time = std::chrono::seconds(2);
constexpr Bytes default_memory = 2 * gib;

void refuse_unsupported(const Yaml& metadata) {
    const Yaml version = metadata["problem_format_version"];
    if (version.string() != "2025-09") version.refuse("only version 2025-09 is supported");
    for (const Yaml& type : metadata["type"].items()) {
        if (type.string() != "pass-fail" && type.string() != "scoring")
            type.refuse(type.string() + " problems are not supported");
    }
    if (metadata["allow_file_writing"].flag())
        metadata["allow_file_writing"].refuse("not supported");
    if (!metadata["constants"].entries().empty()) metadata["constants"].refuse("not supported");
}

void read_limits(Summary& summary, const Yaml& limits, const Yaml& extras) {
    const auto time = limits["time_limit"].number(0.001, 3600);
    summary.limits.time = time ? from_seconds(*time) : default_time;
    if (!time)
        summary.notices.push_back("the package sets no time limit; using " +
                                  describe_time(default_time).en);
    if (const auto slow = extras["slow_time_limit"].number(0.001, 3600))
        summary.limits.slow_time = from_seconds(*slow);
    summary.limits.memory = limits["memory"].number(1, 65536).value_or(default_memory / mib) * mib;
    if (const auto output = limits["output"].number(1, 2047)) summary.limits.output = *output * mib;
}

Summary summary_of(const fs::path& folder, const Yaml& metadata, const Yaml& extras) {
    refuse_unsupported(metadata);
    extras.allow_only({"topics", "origin", "difficulty", "slow_time_limit", "input_file",
                       "output_file", "lenient_validator", "replayable_generator", "groups",
                       "generated", "generated_digest"});
    Summary summary;
    summary.id = folder.filename();
    summary.folder = folder;
    summary.title = metadata["name"] ? metadata["name"].text() : verbatim(summary.id);
    for (const Yaml& topic : (extras["topics"] ? extras["topics"] : metadata["keywords"]).items()) {
        summary.topics.push_back(topic.text());
    }
    if (const auto sources = metadata["source"].items(); !sources.empty()) {
        summary.source = (sources[0].is_map() ? sources[0]["name"] : sources[0]).string();
        if (sources[0].is_map()) summary.source_url = sources[0]["url"].string();
    }
    summary.origin = extras["origin"] ? extras["origin"].text() : verbatim(summary.source);
    if (const auto percent = extras["difficulty"]["percent"].number(0, 100)) {
        summary.difficulty = {static_cast<int>(*percent),
                              extras["difficulty"]["by"].string("author")};
    }
    for (const std::string& type : metadata["type"].strings()) summary.scoring |= type == "scoring";
    read_limits(summary, metadata["limits"], extras);
    return summary;
}

// Files named STEM.LANGUAGE.EXTENSION; any other language stands in for English.
LocalizedFile find_document(const fs::path& folder, const std::string& stem) {
    LocalizedFile document;
    for (const fs::path& file : folder_entries(folder)) {
        if (file.stem().stem() != stem || file.extension() != ".md") continue;
        const fs::path language = file.stem().extension();
        if (language == ".ru") {
            document.ru = file;
        } else if (language == ".en" || document.en.empty()) {
            document.en = file;
        }
    }
    return document;
}

fs::path if_present(const fs::path& path) {
    return fs::exists(path) ? path : fs::path();
}

std::string file_name(const Yaml& setting, const std::string& usual) {
    std::string name = setting.string(usual);
    if (name.empty() || name.starts_with('.') || contains(name, "/"))
        setting.refuse("expected a plain file name");
    return name;
}

void find_programs(Problem& problem, const Yaml& extras) {
    const fs::path& folder = problem.folder;
    problem.validators = folder_entries(folder / "input_validators");
    problem.lenient_validator = extras["lenient_validator"].flag();
    problem.checker = if_present(folder / "output_validator");
    for (const fs::path& program : folder_entries(folder / "generators")) {
        if (program.stem() == "generate") problem.generator = program;
    }
    problem.replayable_generator = extras["replayable_generator"].flag();
    problem.visualizer = if_present(folder / "output_visualizer");
    problem.include_folders = {folder / "common", shared_folder()};
}

}  // namespace

Summary read_summary(const fs::path& folder) {
    return summary_of(folder, Yaml::load(folder / "problem.yaml"),
                      Yaml::load(folder / "olymp.yaml"));
}

Problem read_problem(const fs::path& folder, Reading reading) {
    const Yaml extras = Yaml::load(folder / "olymp.yaml");
    Problem problem{summary_of(folder, Yaml::load(folder / "problem.yaml"), extras)};
    problem.statement = find_document(folder / "statement", "problem");
    problem.editorial = find_document(folder / "solution", "solution");
    problem.input_file = file_name(extras["input_file"], problem.input_file);
    problem.output_file = file_name(extras["output_file"], problem.output_file);
    problem.generated_digest = extras["generated_digest"].string();
    find_programs(problem, extras);
    // Any other validator needs the arguments that the tests give it.
    if (reading == Reading::everything || !problem.lenient_validator) read_data(problem, extras);
    read_submissions(problem);
    return problem;
}

}  // namespace olymp::icpc
