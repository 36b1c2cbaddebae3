#include "problem/formats/icpc_legacy.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "problem/formats/common.hpp"

namespace olymp::icpc {
namespace {

// Each key is inherited from the nearest group that sets it.
struct Inherited {
    Grading grading;
    std::optional<double> most;
    Arguments validator_arguments;
    Arguments checker_arguments;
};

Arguments flags_in(const Yaml& setting) {
    if (!setting.is_map()) return split(fmt::format("{}", fmt::join(setting.strings(), " ")));
    if (!setting["flags"]) setting.refuse("flags for each validator are not supported");
    return split(setting["flags"].string());
}

Inherited with_settings(Inherited rules, const Yaml& settings) {
    Grading& grading = rules.grading;
    if (const auto choice = settings["on_reject"].choice({"break", "continue"}))
        grading.stops = *choice == 0;
    if (const auto choice = settings["grading"].choice({"default", "custom"}))
        grading.custom = *choice == 1;
    if (const Yaml flags = settings["grader_flags"]) grading.flags = flags_in(flags);
    grading.accept_score =
        settings["accept_score"].number(-1e18, 1e18).value_or(grading.accept_score);
    grading.reject_score =
        settings["reject_score"].number(-1e18, 1e18).value_or(grading.reject_score);
    if (const Arguments range = flags_in(settings["range"]); !range.empty())
        rules.most = parse_number(range.back());
    if (const Yaml flags = settings["input_validator_flags"])
        rules.validator_arguments = flags_in(flags);
    if (const Yaml flags = settings["output_validator_flags"])
        rules.checker_arguments = flags_in(flags);
    return rules;
}

class LegacyReader {
public:
    LegacyReader(Problem& problem, const Yaml& metadata)
        : problem_(problem), common_flags_(flags_in(metadata["validator_flags"])) {}

    Group read(const std::string& name, const Inherited& inherited) {
        const fs::path folder = problem_.folder / "data" / name;
        const Yaml settings = Yaml::load(folder / "testdata.yaml");
        check_keys(problem_, settings,
                   "on_reject grading grader_flags accept_score reject_score range "
                   "input_validator_flags output_validator_flags");
        const Inherited rules = with_settings(inherited, settings);
        if (!rules.grading.custom)
            check_words(settings["grader_flags"],
                        "sum avg min max worst_error first_error always_accept ignore_sample "
                        "accept_if_any_accepted");
        if (rules.grading.custom && problem_.grader.empty())
            throw UserError("{} asks for a custom grader, but graders/ has none", folder.string());
        Group group = start(name, rules);
        std::vector<fs::path> entries = name.empty()
                                            ? std::vector{folder / "sample", folder / "secret"}
                                            : folder_entries(folder);

        std::erase_if(entries, [](const fs::path& entry) {
            return entry.extension() != ".in" && !fs::is_directory(entry);
        });
        std::ranges::sort(entries, {}, [](const fs::path& entry) {
            return (entry.extension() == ".in" ? entry.stem() : entry.filename()).string();
        });
        const bool has_subgroups = std::ranges::any_of(
            entries, [](const fs::path& entry) { return entry.extension() != ".in"; });

        for (const fs::path& entry : entries) {
            const std::string own_name =
                (fs::path(name) / (entry.extension() == ".in" ? entry.stem() : entry.filename()))
                    .string();
            Group part = entry.extension() == ".in" ? add_test(own_name, entry, rules)
                                                    : read(own_name, rules);
            if (has_subgroups && part.end_test > part.first_test)
                group.subgroups.push_back(std::move(part));
            if (own_name == "sample") problem_.sample_count = problem_.tests.size();
        }
        return finish(std::move(group), rules, static_cast<bool>(settings["range"]));
    }

private:
    Group start(const std::string& name, const Inherited& rules) const {
        Group group{
            .name = name, .title = title_of_group(name), .first_test = problem_.tests.size()};
        group.feedback = name.starts_with("sample") ? Feedback::full
                         : rules.grading.stops      ? Feedback::first_error
                                                    : Feedback::every_test;
        if (problem_.scoring) group.grading = rules.grading;
        const auto says = [&rules](const char* flag) {
            return std::ranges::count(rules.grading.flags, flag) > 0;
        };
        if (problem_.scoring && !says("min")) group.aggregation = Aggregation::sum;
        return group;
    }

    // Without a range, the most is what a right solution gets from the default grader.
    Group finish(Group group, const Inherited& rules, bool own_range) const {
        group.end_test = problem_.tests.size();
        if (!problem_.scoring) return group;
        std::vector<Mark> best(group.subgroups.empty() ? group.end_test - group.first_test : 0,
                               {Verdict::ac, rules.grading.accept_score});
        for (Group& subgroup : group.subgroups) {
            if (subgroup.name == "sample" && rules.grading.ignores_sample()) {
                subgroup.max_score = 0;
            } else {
                best.push_back({Verdict::ac, subgroup.max_score});
            }
        }
        group.max_score = rules.most && (own_range || rules.grading.custom)
                              ? *rules.most
                              : rules.grading.by_default_grader(best).score;
        return group;
    }

    // Returns the test as a group of its own, for where tests lie beside subgroups.
    Group add_test(const std::string& name, const fs::path& input, Inherited rules) {
        rules.grading.custom = false;
        rules.grading.flags.clear();
        Group alone = start(name, rules);
        Test& test = problem_.tests.emplace_back(
            Test{.name = name,
                 .input = input,
                 .answer = if_present(fs::path(input).replace_extension(".ans")),
                 .validator_arguments = rules.validator_arguments,
                 .checker_arguments = common_flags_});
        std::ranges::copy(rules.checker_arguments, std::back_inserter(test.checker_arguments));
        alone.end_test = problem_.tests.size();
        alone.max_score = problem_.scoring ? rules.grading.accept_score : 0;
        return alone;
    }

    Problem& problem_;
    Arguments common_flags_;
};

}  // namespace

void read_legacy_groups(Problem& problem, const Yaml& metadata) {
    problem.root = LegacyReader(problem, metadata).read("", {});
}

}  // namespace olymp::icpc
