// data/ in version 2025-09. A group may require only all-or-nothing groups, so one that is scored
// by test and needed by another gets a twin: the same tests, all or nothing, for no points.
#include <fmt/format.h>

#include <algorithm>

#include "export/package.hpp"
#include "export/spelling.hpp"

namespace olymp::exporting {
namespace {

std::string argument_settings(const Test& test) {
    const auto line = [](const char* key, const Arguments& words) -> std::string {
        return words.empty() ? "" : fmt::format("{}: {}\n", key, yaml_list(words));
    };
    return line("input_validator_args", test.validator_arguments) +
           line("output_validator_args", test.checker_arguments);
}

void add_own_settings(Package& package, const std::string& stem, const Test& test) {
    const std::string settings = argument_settings(test);
    if (!settings.empty()) package.zip.add(stem + ".yaml", settings);
}

void add_group(Package& package, const std::string& folder, const Group& group,
               std::string settings) {
    const std::vector<Test>& tests = package.problem.tests;
    const std::size_t first = group.first_test;
    bool alike = true;
    for (std::size_t i = first; i < group.end_test; ++i)
        alike &= same_arguments(tests[first], tests[i]);
    if (alike) settings += argument_settings(tests[first]);
    if (group.feedback == Feedback::full && folder != "data/sample")
        settings += "full_feedback: true\n";
    if (!settings.empty()) package.zip.add(folder + "/test_group.yaml", settings);

    const std::vector<std::string> names = test_names(package.problem, first, group.end_test);
    for (std::size_t i = first; i < group.end_test; ++i) {
        const std::string stem = folder + "/" + names[i - first];
        package.add_test(stem, i);
        if (!alike) add_own_settings(package, stem, tests[i]);
    }
}

std::string scoring_settings(double points, bool by_test, const std::vector<std::string>& needs) {
    return fmt::format("max_score: {:.0f}\nscore_aggregation: {}\n", points,
                       by_test ? "sum" : "pass-fail") +
           (needs.empty() ? "" : "require_pass: " + yaml_list(needs) + "\n");
}

void add_secret(Package& package) {
    const std::vector<Subtask>& subtasks = package.subtasks;
    std::vector<std::string> names;
    std::vector<std::size_t> own;   // by subtask, its place in `names`
    std::vector<std::size_t> gate;  // and that of the group that others require
    for (std::size_t i = 0; i < subtasks.size(); ++i) {
        own.push_back(names.size());
        names.push_back(subtasks[i].name());
        const auto needs_it = [i](const Subtask& later) { return later.needs.contains(i); };
        if (subtasks[i].by_test && std::ranges::any_of(subtasks, needs_it))
            names.push_back(subtasks[i].name() + "_passed");
        gate.push_back(names.size() - 1);
    }
    names = ordered_names(names);
    for (std::string& name : names)
        name = subtasks.size() == 1 ? "secret" : fmt::format("secret/{}", name);

    const bool scoring = package.problem.scoring;
    if (scoring && subtasks.size() > 1) {
        package.zip.add("data/secret/test_group.yaml",
                        scoring_settings(total_points(subtasks), true, {}));
    }
    for (std::size_t i = 0; i < subtasks.size(); ++i) {
        const Subtask& subtask = subtasks[i];
        std::vector<std::string> needs;
        if (subtask.needs_samples) needs.emplace_back("sample");
        for (const std::size_t need : subtask.needs) needs.push_back(names[gate[need]]);
        add_group(package, "data/" + names[own[i]], subtask.group,
                  scoring ? scoring_settings(subtask.points, subtask.by_test, needs) : "");
        if (gate[i] != own[i]) {
            add_group(package, "data/" + names[gate[i]], subtask.group,
                      scoring_settings(0, false, needs));
        }
    }
}

// The format wants whatever is shown in a file's place to be downloaded in its place too.
void add_shown(Package& package, const std::string& file, const Blob& content) {
    for (const char* use : {".statement", ".download"}) package.zip.add(file + use, content.str());
}

// Whatever the statement shows in place of a sample test, or besides them.
void add_shown_samples(Package& package) {
    const Problem& problem = package.problem;
    const std::vector<std::string> names = test_names(problem, 0, problem.sample_count);
    for (std::size_t i = 0; i < problem.samples.size(); ++i) {
        const Sample& sample = problem.samples[i];
        std::size_t test = problem.samples.size() == names.size() ? i : names.size();
        for (std::size_t j = 0; j < names.size(); ++j) {
            if (problem.tests[j].input == sample.input) test = j;
        }
        const bool judged = test < names.size();
        const std::string stem =
            "data/sample/" + (judged ? names[test] : fmt::format("shown-{:02}", i + 1));
        const Blob input = Blob::of_text_file(sample.input);
        const Blob output = sample.output.empty() ? package.data.load(test).answer
                                                  : Blob::of_text_file(sample.output);
        if (!judged || input != package.data.load(test).input)
            add_shown(package, stem + ".in", input);
        if (!judged || output != package.data.load(test).answer)
            add_shown(package, stem + ".ans", output);
    }
}

std::vector<std::string> case_names(const std::vector<Test>& cases) {
    std::vector<std::string> names;
    names.reserve(cases.size());
    for (const Test& test : cases) names.push_back(fs::path(test.name).filename());
    return ordered_names(names);
}

void add_invalid_inputs(Package& package) {
    const std::vector<Test>& cases = package.problem.invalid_inputs;
    const std::vector<std::string> names = case_names(cases);
    for (std::size_t i = 0; i < cases.size(); ++i) {
        const std::string stem = "data/invalid_input/" + names[i];
        package.zip.add(stem + ".in", read_file(cases[i].input, gib));
        add_own_settings(package, stem, cases[i]);
    }
}

void add_output_cases(Package& package, bool valid) {
    std::vector<Test> cases;
    std::vector<fs::path> outputs;
    for (const OutputCase& output : package.problem.output_cases) {
        if (output.valid != valid || output.output == output.test.answer) continue;
        cases.push_back(output.test);
        outputs.push_back(output.output);
    }
    const std::vector<std::string> names = case_names(cases);
    for (std::size_t i = 0; i < cases.size(); ++i) {
        const std::string stem = (valid ? "data/valid_output/" : "data/invalid_output/") + names[i];
        const Blob input = Blob::of_test_file(cases[i].input);
        const Blob answer = cases[i].answer.empty() ? package.jury.solve(input)
                                                    : Blob::of_test_file(cases[i].answer);
        package.zip.add(stem + ".in", input.str());
        package.zip.add(stem + ".ans", answer.str());
        package.zip.add(stem + ".out", read_file(outputs[i], gib));
        add_own_settings(package, stem, cases[i]);
    }
}

}  // namespace

void add_2025_data(Package& package) {
    if (package.problem.sample_count > 0)
        add_group(package, "data/sample", package.problem.root.subgroups.front(), "");
    if (!package.problem.is_dialogue()) add_shown_samples(package);
    add_secret(package);
    add_invalid_inputs(package);
    for (const bool valid : {false, true}) add_output_cases(package, valid);
}

}  // namespace olymp::exporting
