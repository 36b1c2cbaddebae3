#include "problem/formats/extras.hpp"

#include <algorithm>

#include "problem/formats/common.hpp"
#include "problem/unpack.hpp"

namespace olymp {
namespace {

// `earlier` gains the names of the group and of all within it.
void amend_groups(Group& group, const Yaml& by_name, std::set<std::string>& earlier) {
    const Yaml extras = by_name[group.name];
    extras.allow_only({"title", "constraints", "needs", "feedback"});
    if (extras["title"]) group.title = extras["title"].text();
    if (extras["constraints"]) group.constraints = extras["constraints"].text();
    if (const auto chosen = extras["feedback"].choice(feedback_names)) {
        group.feedback = static_cast<Feedback>(*chosen);
        for (Group& subgroup : group.subgroups) subgroup.feedback = group.feedback;
    }
    add_needs(group, extras["needs"], earlier);
    for (Group& subgroup : group.subgroups) amend_groups(subgroup, by_name, earlier);
    earlier.insert(group.name);
}

void name_model(Problem& problem, const fs::path& path) {
    const auto listed =
        std::ranges::find(problem.solutions, path,
                          [](const JurySolution& solution) { return solution.program.path; });
    problem.model =
        listed != problem.solutions.end()
            ? listed->program
            : problem.solutions.emplace_back(JurySolution{path.filename(), {path}}).program;
}

std::shared_ptr<const notation::InputFormat> format_in(const Yaml& setting) {
    if (setting.is_map() || setting.is_list()) {
        setting.refuse(
            text("put a | after the key, and the format's lines below it, indented",
                 "поставьте после ключа знак |, а строки формата напишите ниже, с отступом"));
    }
    const auto [file, line] = setting.place();
    const std::string written = setting.string();
    return std::make_shared<notation::InputFormat>(
        notation::Excerpt{written, file, contains(written, "\n") ? line + 1 : line});
}

}  // namespace

Yaml load_extras(const fs::path& folder) {
    // Notepad adds .txt unseen.
    fs::path file = folder / "olymp.yaml";
    for (const char* name : {"olymp.yml", "olymp.yaml.txt", "Olymp.yaml", "OLYMP.YAML"}) {
        if (std::error_code absent; !fs::exists(file, absent) && fs::exists(folder / name, absent))
            file = folder / name;
    }
    Yaml extras = Yaml::load(file);
    extras.allow_only({"title", "topics", "origin", "difficulty", "time_limit", "slow_time_limit",
                       "memory_limit", "input_file", "output_file", "model", "compare",
                       "lenient_validator", "replayable_generator", "groups", "generated",
                       "generated_digest", "format"});
    return extras;
}

void apply_extras(Summary& summary, const Yaml& extras) {
    if (extras["title"]) summary.title = extras["title"].text();
    if (extras["topics"]) summary.topics.clear();
    for (const Yaml& topic : extras["topics"].items()) summary.topics.push_back(topic.text());
    summary.origin = extras["origin"] ? extras["origin"].text() : verbatim(summary.source);
    if (const auto percent = extras["difficulty"]["percent"].number(0, 100)) {
        summary.difficulty = {static_cast<int>(*percent),
                              extras["difficulty"]["by"].string("author")};
    }
    if (const auto time = extras["time_limit"].number(0.001, 3600))
        summary.limits.set_time(from_seconds(*time));
    if (const auto slow = extras["slow_time_limit"].number(0.001, 3600))
        summary.limits.slow_time = from_seconds(*slow);
    if (const auto memory = extras["memory_limit"].number(1, 65536))
        summary.limits.set_memory(*memory * mib);
}

void apply_judging_extras(Problem& problem, const Yaml& extras) {
    problem.input_file = checked_file_name(extras["input_file"].string(problem.input_file));
    problem.output_file = checked_file_name(extras["output_file"].string(problem.output_file));
    if (extras["model"]) name_model(problem, path_inside(problem.folder, extras["model"].string()));
    if (extras["format"]) problem.format = format_in(extras["format"]);
    if (problem.tests.empty()) return;  // they were not asked for

    if (const Yaml compare = extras["compare"]) {
        if (!problem.checker.empty() || problem.is_interactive())
            compare.refuse(
                text("the package's own program checks the outputs; remove one or the other",
                     "ответы проверяет программа из пакета; уберите её или эту строку"));
        Arguments flags = words_in(compare);
        for (std::string& flag : flags) flag = ascii_lower(flag);
        std::erase(flags, "exact");  // which is what no flags mean
        for (Test& test : problem.tests) test.checker_arguments = flags;
    }
    std::set<std::string> groups{"sample"};
    amend_groups(problem.root, extras["groups"], groups);
    for (const auto& [name, settings] : extras["groups"].entries()) {
        if (!groups.contains(name))
            settings.refuse(text("no such test group", "такой группы тестов нет"));
    }
    const auto is_generated = [](const Test& test) { return test.input.empty(); };
    if (extras["generated"] && std::ranges::none_of(problem.tests, is_generated))
        extras["generated"].refuse(text("only the ICPC format of 2025-09 has generated tests",
                                        "генерируемые тесты есть только в формате ICPC 2025-09"));
}

}  // namespace olymp
