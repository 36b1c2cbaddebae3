// data/ in the legacy format. It has no dependencies, so a subtask that needs others repeats their
// tests for no points, and stops at a failure among them. A rejected group's score does not count,
// so wherever points add up, one accepted part makes the whole accepted.
#include <fmt/format.h>

#include <algorithm>

#include "export/package.hpp"
#include "export/spelling.hpp"

namespace olymp::exporting {
namespace {

enum class Rule { all_or_nothing, add_until_failure, add_all };

// Settings are inherited, so each group states all of them.
std::string legacy_grading(Rule rule, double test_points, double most) {
    return fmt::format(
        "on_reject: {}\ngrader_flags: first_error {}\naccept_score: {}\nrange: 0 {:.9g}\n",
        rule == Rule::add_all ? "continue" : "break",
        rule == Rule::all_or_nothing ? "min"
        : rule == Rule::add_all      ? "sum accept_if_any_accepted"
                                     : "sum",
        test_points, most);
}

std::string legacy_flags(const Test& test) {
    const auto line = [](const char* key, const Arguments& words) -> std::string {
        if (words.empty()) return "";
        return fmt::format("{}: {}\n", key, yaml_string(fmt::format("{}", fmt::join(words, " "))));
    };
    return line("input_validator_flags", test.validator_arguments) +
           line("output_validator_flags", test.checker_arguments);
}

class LegacyData {
public:
    explicit LegacyData(Package& package)
        : package_(package), problem_(package.problem), subtasks_(package.subtasks) {}

    void write() {
        const double total = total_points(subtasks_);
        if (problem_.scoring) {
            configure("data", samples_bar_all()
                                  ? legacy_grading(Rule::add_until_failure, 0, total)
                                  : fmt::format("on_reject: continue\ngrader_flags: ignore_sample\n"
                                                "range: 0 {:.9g}\n",
                                                total));
        }
        add_tests("data/sample", 0, problem_.sample_count, unpaid());
        if (subtasks_.size() == 1) return add_subtask("data/secret", subtasks_[0]);

        if (problem_.scoring) configure("data/secret", legacy_grading(Rule::add_all, 0, total));
        std::vector<std::string> names(subtasks_.size());
        std::ranges::transform(subtasks_, names.begin(), &Subtask::name);
        names = ordered_names(names);
        for (std::size_t i = 0; i < names.size(); ++i)
            add_subtask("data/secret/" + names[i], subtasks_[i]);
    }

private:
    bool samples_bar_all() const { return std::ranges::all_of(subtasks_, &Subtask::needs_samples); }

    std::string unpaid() const {
        return problem_.scoring ? legacy_grading(Rule::all_or_nothing, 0, 0) : "";
    }

    std::string paid(const Subtask& subtask) const {
        if (!problem_.scoring) return "";
        return subtask.by_test
                   ? legacy_grading(Rule::add_all, subtask.points / subtask.size(), subtask.points)
                   : legacy_grading(Rule::all_or_nothing, subtask.points, subtask.points);
    }

    void configure(const std::string& folder, const std::string& settings) {
        if (!settings.empty()) package_.zip.add(folder + "/testdata.yaml", settings);
    }

    void add_subtask(const std::string& folder, const Subtask& subtask) {
        std::vector<const Group*> parts;
        if (subtask.needs_samples && !samples_bar_all())
            parts.push_back(&problem_.root.subgroups.front());
        for (const std::size_t need : subtask.needs) parts.push_back(&subtasks_[need].group);
        const Group& own = subtask.group;
        if (parts.empty()) return add_tests(folder, own.first_test, own.end_test, paid(subtask));

        configure(folder, legacy_grading(Rule::add_until_failure, 0, subtask.points));
        parts.push_back(&own);
        std::vector<std::string> names;
        names.reserve(parts.size());
        for (const Group* part : parts) names.push_back(fs::path(part->name).filename());
        names = ordered_names(names);
        for (std::size_t i = 0; i < parts.size(); ++i) {
            add_tests(folder + "/" + names[i], parts[i]->first_test, parts[i]->end_test,
                      parts[i] == &own ? paid(subtask) : unpaid());
        }
    }

    // Only a group can give arguments, so tests that differ in them get a group each.
    void add_tests(const std::string& folder, std::size_t first, std::size_t end,
                   const std::string& grading) {
        if (first == end) return;
        const std::vector<Test>& tests = problem_.tests;
        bool alike = true;
        for (std::size_t i = first; i < end; ++i) alike &= same_arguments(tests[first], tests[i]);
        configure(folder, grading + (alike ? legacy_flags(tests[first]) : ""));
        const std::vector<std::string> names = test_names(problem_, first, end);
        for (std::size_t i = first; i < end; ++i) {
            const std::string path = folder + "/" + names[i - first];
            if (!alike) configure(path, legacy_flags(tests[i]));
            package_.add_test(alike ? path : path + "/" + names[i - first], i);
        }
    }

    Package& package_;
    const Problem& problem_;
    const std::vector<Subtask>& subtasks_;
};

bool shows_the_sample_tests(const Package& package) {
    const std::vector<Sample>& samples = package.problem.samples;
    if (samples.size() > package.problem.sample_count) return false;
    for (std::size_t i = 0; i < samples.size(); ++i) {
        const TestCase test = package.data.load(i);
        if (Blob::of_test_file(samples[i].input) != test.input ||
            (!samples[i].output.empty() && Blob::of_test_file(samples[i].output) != test.answer))
            return false;
    }
    return true;
}

}  // namespace

void add_legacy_data(Package& package) {
    LegacyData(package).write();
    if (!package.problem.is_dialogue() && !shows_the_sample_tests(package))
        package.losses.emplace_back("the samples are shown as they are judged");
    const Problem& problem = package.problem;
    if (!problem.invalid_inputs.empty() || problem.output_cases.size() > problem.sample_count)
        package.losses.emplace_back("the validator's and the checker's own cases are left out");
}

}  // namespace olymp::exporting
