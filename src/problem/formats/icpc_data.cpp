#include "problem/formats/icpc_data.hpp"

#include <algorithm>
#include <map>

#include "base/error.hpp"
#include "problem/formats/common.hpp"
#include "problem/formats/icpc_legacy.hpp"

namespace olymp::icpc {
namespace {

// A group's settings reach its tests unless a subgroup or the test sets its own.
Test configured(Test inherited, const Yaml& settings) {
    if (!settings["args"].items().empty())
        settings["args"].refuse("arguments for solutions are not supported");
    if (settings["input_validator_args"].is_map())
        settings["input_validator_args"].refuse("arguments for each validator are not supported");
    if (const Yaml arguments = settings["input_validator_args"])
        inherited.validator_arguments = arguments.strings();
    if (const Yaml arguments = settings["output_validator_args"])
        inherited.checker_arguments = arguments.strings();
    return inherited;
}

class DataReader {
public:
    DataReader(Problem& problem, const Yaml& extras)
        : problem_(problem), extras_(extras), data_(problem.folder / "data") {
        for (const auto& [name, recipe] : extras["generated"].entries()) {
            recipes_[name] = split(recipe.string());
            recipes_[name].insert(recipes_[name].begin(), name);
        }
    }

    void read(const Yaml& metadata, bool legacy) {
        // The draft's packages are of both kinds.
        const bool is_draft = metadata["problem_format_version"].string().starts_with("2023");
        const std::string stray = legacy ? "test_group.yaml" : "testdata.yaml";
        const bool has_other_kind = look_over_files(stray, is_draft);
        if (legacy || has_other_kind) {
            read_legacy_groups(problem_, metadata);
        } else {
            read_groups();
        }
        if (problem_.tests.size() == problem_.sample_count)
            throw UserError("{} has no tests", (data_ / "secret").string());
        read_samples();
        read_validation_cases();
    }

private:
    void read_groups() {
        Group& root = problem_.root;
        root.aggregation = problem_.scoring ? Aggregation::sum : Aggregation::pass_fail;
        if (Group samples = read_group("sample", {}); samples.end_test > 0)
            root.subgroups.push_back(std::move(samples));
        problem_.sample_count = problem_.tests.size();
        root.max_score = root.subgroups.emplace_back(read_group("secret", {})).max_score;
        root.end_test = problem_.tests.size();

        if (!recipes_.empty())
            extras_["generated"][recipes_.begin()->first].refuse("no such test group");
        for (const auto& [name, settings] : extras_["groups"].entries()) {
            if (!finished_groups_.contains(name)) settings.refuse("no such test group");
        }
    }

    // Speaks up about what would otherwise be passed over. Returns whether there is a file called
    // `other_settings`, which is an error unless it `may_have_it`.
    bool look_over_files(const std::string& other_settings, bool may_have_it) const {
        bool found = false;
        std::error_code no_data;
        for (const fs::path& file : fs::recursive_directory_iterator(data_, no_data)) {
            const std::string extension = file.extension();
            if (file.filename().native().starts_with('.')) continue;
            if (file.filename() == other_settings && !may_have_it)
                throw UserError(
                    "{} belongs to another version of the format; see problem_format_version",
                    file.string());
            found |= file.filename() == other_settings;
            if (const std::string lower = ascii_lower(extension);
                lower != extension && (lower == ".in" || lower == ".ans"))
                throw UserError("{} must end in {}, in lower case", file.string(), lower);
            // A copy that lacks its largest inputs would otherwise pass for a whole, easier
            // problem.
            if (extension == ".ans" && !fs::exists(fs::path(file).replace_extension(".in")))
                problem_.flaws.push_back(file.string() + " has no input");
        }
        return found;
    }

    bool has_file(const std::string& name) const { return fs::exists(data_ / name); }

    // Folders that are not groups only sort their tests.
    void collect_tests(const std::string& name, const Test& defaults,
                       std::vector<Test>& tests) const {
        const std::vector<fs::path> entries = folder_entries(data_ / name);
        const auto sibling = [&entries](fs::path file, const char* extension) {
            file.replace_extension(extension);
            return std::ranges::binary_search(entries, file.native(), {}, &fs::path::native)
                       ? file
                       : fs::path();
        };
        for (const fs::path& entry : entries) {
            if (entry.extension() == ".in") {
                const fs::path settings = sibling(entry, ".yaml");
                Test& test = tests.emplace_back(
                    settings.empty() ? defaults : configured(defaults, Yaml::load(settings)));
                test.name = name + "/" + entry.stem().string();
                test.input = entry;
                test.answer = sibling(entry, ".ans");
            } else if (entry.extension() == ".files") {
                throw UserError("{}: extra files for a test are not supported", entry.string());
            } else if (entry.extension() != ".ans" && fs::is_directory(entry)) {
                collect_tests(name + "/" + entry.filename().string(), defaults, tests);
            }
        }
    }

    std::vector<Test> tests_in(const std::string& name, const Test& defaults) {
        std::vector<Test> tests;
        collect_tests(name, defaults, tests);
        std::erase_if(recipes_, [&](const auto& recipe) {
            if (!recipe.first.starts_with(name + "/")) return false;
            Test& test = tests.emplace_back(defaults);
            std::tie(test.name, test.generator) = recipe;
            return true;
        });
        std::ranges::sort(tests, {}, &Test::name);
        return tests;
    }

    void read_scoring(Group& group, const Yaml& settings) const {
        if (!problem_.scoring && settings["max_score"])
            settings["max_score"].refuse("points need `type: scoring` in problem.yaml");
        if (!problem_.scoring || group.name == "sample") return;
        const bool is_secret = group.name == "secret";
        const auto aggregation = settings["score_aggregation"].choice({"pass-fail", "sum", "min"});
        group.aggregation = static_cast<Aggregation>(aggregation.value_or(is_secret ? 1 : 0));
        const auto max_score = settings["max_score"].number(0, 1e9);
        if (!max_score && !is_secret)
            settings["max_score"].refuse("unbounded scores are not supported");
        group.max_score = max_score.value_or(100);
    }

    void read_rules(Group& group, const Yaml& settings) const {
        const Yaml extras = extras_["groups"][group.name];
        extras.allow_only({"title", "constraints", "needs", "feedback"});
        group.title = title_of_group(group.name);
        if (extras["title"]) group.title = extras["title"].text();
        group.constraints = extras["constraints"].text();
        group.feedback = group.name == "sample"                        ? Feedback::full
                         : group.aggregation == Aggregation::pass_fail ? Feedback::first_error
                                                                       : Feedback::every_test;
        if (const auto chosen = extras["feedback"].choice(feedback_names))
            group.feedback = static_cast<Feedback>(*chosen);
        for (const Yaml& list : {settings["require_pass"], extras["needs"]}) {
            for (const Yaml& need : list.items()) {
                if (!finished_groups_.contains(need.string()))
                    need.refuse(need.string() + " is not an earlier test group");
                group.needs.push_back(need.string());
            }
        }
        std::ranges::sort(group.needs);
        group.needs.erase(std::unique(group.needs.begin(), group.needs.end()), group.needs.end());
    }

    Group read_group(const std::string& name, const Test& inherited) {
        const Yaml settings = Yaml::load(data_ / name / "test_group.yaml");
        check_keys(problem_, settings,
                   "max_score score_aggregation require_pass args input_validator_args "
                   "output_validator_args static_validator_args input_visualizer_args "
                   "output_visualizer_args static_validation_score full_feedback");
        const Test defaults = configured(inherited, settings);
        Group group{.name = name, .first_test = problem_.tests.size()};
        read_scoring(group, settings);
        read_rules(group, settings);

        const std::vector<fs::path> entries =
            name == "secret" ? folder_entries(data_ / name) : std::vector<fs::path>();
        const auto is_group = [](const fs::path& entry) {
            return entry.extension() != ".in" && entry.extension() != ".ans" &&
                   fs::exists(entry / "test_group.yaml");
        };
        if (std::ranges::none_of(entries, is_group)) {
            std::ranges::move(tests_in(name, defaults), std::back_inserter(problem_.tests));
        } else {
            for (const fs::path& entry : entries) {
                if (is_group(entry)) {
                    const Group& subgroup = group.subgroups.emplace_back(
                        read_group(name + "/" + entry.filename().string(), defaults));
                    if (subgroup.first_test == subgroup.end_test)
                        throw UserError("{} has no tests", entry.string());
                } else if (entry.extension() == ".in" || fs::is_directory(entry)) {
                    throw UserError(
                        "{} lies beside test groups but in none of them; a group is a folder with "
                        "a test_group.yaml",
                        entry.string());
                }
            }
        }
        group.end_test = problem_.tests.size();
        finished_groups_.insert(name);
        return group;
    }

    fs::path first_present(const std::string& name,
                           std::initializer_list<const char*> extensions) const {
        for (const char* extension : extensions) {
            if (has_file(name + extension)) return data_ / (name + extension);
        }
        return {};
    }

    // A sample with only .statement files is shown and never judged.
    void read_samples() {
        std::set<std::string> names;
        for (std::size_t i = 0; i < problem_.sample_count; ++i)
            names.insert(problem_.tests[i].name);
        for (const fs::path& file : folder_entries(data_ / "sample")) {
            if (file.native().ends_with(".in.statement"))
                names.insert("sample/" + file.stem().stem().string());
        }
        for (const fs::path& file : folder_entries(data_ / "sample")) {
            if (file.extension() == ".interaction") problem_.samples.push_back({file, {}});
        }
        // A dialogue's files are for the jury's program alone.
        if (problem_.is_dialogue()) return;
        for (const std::string& name : names) {
            const Sample sample{first_present(name, {".in.statement", ".in"}),
                                first_present(name, {".ans.statement", ".out", ".ans"})};
            if (!sample.input.empty() && !sample.output.empty()) problem_.samples.push_back(sample);
        }
    }

    std::vector<Test> cases_in(const std::string& name) {
        return tests_in(name, configured({}, Yaml::load(data_ / name / "test_group.yaml")));
    }

    void read_validation_cases() {
        problem_.invalid_inputs = cases_in("invalid_input");
        for (const bool valid : {false, true}) {
            for (const Test& test : cases_in(valid ? "valid_output" : "invalid_output")) {
                problem_.output_cases.push_back({test, data_ / (test.name + ".out"), valid});
            }
        }
        for (std::size_t i = 0; i < problem_.sample_count; ++i) {
            const Test& test = problem_.tests[i];
            const fs::path output = first_present(test.name, {".out", ".ans"});
            if (!output.empty() && !problem_.is_dialogue() &&
                (output.extension() == ".out" || !problem_.root.grading))
                problem_.output_cases.push_back({test, output, true});
        }
    }

    Problem& problem_;
    const Yaml& extras_;
    fs::path data_;
    std::map<std::string, Arguments> recipes_;  // those not yet placed in a group
    std::set<std::string> finished_groups_;
};

}  // namespace

void read_data(Problem& problem, const Yaml& metadata, const Yaml& extras, bool legacy) {
    DataReader(problem, extras).read(metadata, legacy);
}

}  // namespace olymp::icpc
