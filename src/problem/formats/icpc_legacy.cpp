#include "problem/formats/icpc_legacy.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "problem/formats/common.hpp"
#include "problem/formats/icpc_tests.hpp"

namespace olymp::icpc {
namespace {

// Each key is inherited from the nearest group that sets it.
struct Inherited {
    Grading grading;
    std::optional<double> most;
    Test test;
};

Arguments default_grader_flags(const Yaml& setting) {
    Arguments flags = words_among(setting,
                                  "sum avg min max worst_error no_errors first_error always_accept "
                                  "ignore_sample accept_if_any_accepted");
    std::ranges::replace(flags, std::string("no_errors"),
                         std::string("worst_error"));  // its old name
    return flags;
}

Inherited with_settings(Problem& problem, Inherited rules, const Yaml& settings) {
    Grading& grading = rules.grading;
    if (const auto choice = settings["on_reject"].choice({"break", "continue"}))
        grading.stops = *choice == 0;
    if (const auto choice = settings["grading"].choice({"default", "custom"}))
        grading.custom = *choice == 1;
    if (const Yaml flags = settings["grader_flags"])
        grading.flags = grading.custom ? words_in(flags) : default_grader_flags(flags);
    grading.accept_score =
        settings["accept_score"].number(-1e18, 1e18).value_or(grading.accept_score);
    grading.reject_score =
        settings["reject_score"].number(-1e18, 1e18).value_or(grading.reject_score);
    if (const Arguments range = words_in(settings["range"]); !range.empty())
        rules.most = parse_number(range.back());
    rules.test = configured(problem, std::move(rules.test), settings);
    return rules;
}

class LegacyReader {
public:
    explicit LegacyReader(Problem& problem) : problem_(problem) {}

    Group read(const std::string& name, const Inherited& inherited) {
        const fs::path folder = problem_.folder / "data" / name;
        const Yaml settings = Yaml::load(folder / "testdata.yaml");
        if (settings["scoring"])
            settings["scoring"].refuse(
                text("this belongs to the 2023-07 draft, and not beside graders; write "
                     "accept_score and grader_flags",
                     "это ключ из черновика 2023-07, и с грейдерами он не сочетается; используйте "
                     "accept_score и grader_flags"));
        check_test_keys(problem_, settings, grading_keys);
        const Inherited rules = with_settings(problem_, inherited, settings);
        if (rules.grading.custom && problem_.grader.empty())
            throw UserError(
                text("{0} asks for a custom grader, but graders/ has none; put it there",
                     "для {0} нужен собственный грейдер, а в graders/ его нет; положите его туда",
                     folder.string()));
        Group group = start(name, rules);
        const std::vector<fs::path> siblings = package_entries(folder);
        const std::vector<fs::path> entries = parts_in_order(
            name.empty() ? std::vector{folder / "sample", folder / "secret"} : siblings);
        const bool has_subgroups = std::ranges::any_of(
            entries, [](const fs::path& entry) { return entry.extension() != ".in"; });

        for (const fs::path& entry : entries) {
            const std::string own_name =
                (fs::path(name) / (entry.extension() == ".in" ? entry.stem() : entry.filename()))
                    .string();
            Group part =
                entry.extension() == ".in"
                    ? add_test(test_at(problem_, folder / entry.stem(), siblings, rules.test),
                               rules)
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
        if (problem_.scoring) group.rule = rules.grading;
        return group;
    }

    // Without a range, the most is what a right solution gets from the default grader.
    Group finish(Group group, const Inherited& rules, bool own_range) const {
        group.end_test = problem_.tests.size();
        if (!problem_.scoring) return group;
        std::vector<Mark> best(group.subgroups.empty() ? group.size() : 0,
                               {Verdict::ac, rules.grading.accept_score});
        for (Group& subgroup : group.subgroups) {
            if (subgroup.name == "sample" && rules.grading.says("ignore_sample")) {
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
    Group add_test(Test test, Inherited rules) {
        rules.grading.custom = false;
        rules.grading.flags.clear();
        Group alone = start(test.name, rules);
        problem_.tests.push_back(std::move(test));
        alone.end_test = problem_.tests.size();
        alone.max_score = problem_.scoring ? rules.grading.accept_score : 0;
        return alone;
    }

    Problem& problem_;
};

}  // namespace

void read_legacy_groups(Problem& problem) {
    problem.root = LegacyReader(problem).read("", {});
}

}  // namespace olymp::icpc
