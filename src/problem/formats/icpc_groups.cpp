#include "problem/formats/icpc_groups.hpp"

#include <algorithm>
#include <map>

#include "base/error.hpp"
#include "problem/formats/common.hpp"
#include "problem/formats/icpc_tests.hpp"

namespace olymp::icpc {
namespace {

constexpr auto group_keys =
    "max_score score_aggregation require_pass static_validator_args static_validation_score";

Yaml settings_in(Problem& problem, const std::string& name) {
    Yaml settings = Yaml::load(problem.folder / "data" / name / "test_group.yaml");
    if (settings["scoring"])
        settings["scoring"].refuse(
            text("this belongs to the 2023-07 draft; write max_score and score_aggregation",
                 "это ключ из черновика 2023-07; используйте max_score и score_aggregation"));
    check_test_keys(problem, settings, group_keys);
    return settings;
}

// For a folder that is not a group: it may give its tests arguments, but has no points.
Test configured_by_folder(Problem& problem, const std::string& name, const Test& inherited) {
    const Yaml settings = settings_in(problem, name);
    for (const std::string& key : split(group_keys)) {
        if (settings[key])
            settings[key].refuse(text(
                "only `secret` and the groups right inside it may have this; move it there",
                "этот ключ допустим только у `secret` и групп прямо в ней; перенесите его туда"));
    }
    return configured(problem, inherited, settings);
}

void collect_tests(Problem& problem, const std::string& name, const Test& defaults,
                   std::vector<Test>& tests) {
    const fs::path folder = problem.folder / "data" / name;
    const std::vector<fs::path> siblings = package_entries(folder);
    for (const fs::path& entry : parts_in_order(siblings)) {
        if (entry.extension() == ".in") {
            tests.push_back(test_at(problem, folder / entry.stem(), siblings, defaults));
        } else {
            const std::string inner = name + "/" + entry.filename().string();
            collect_tests(problem, inner, configured_by_folder(problem, inner, defaults), tests);
        }
    }
}

class GroupReader {
public:
    GroupReader(Problem& problem, const Yaml& generated) : problem_(problem) {
        for (const auto& [name, recipe] : generated.entries()) recipes_.emplace(name, recipe);
    }

    void read() {
        const Test defaults = configured_by_folder(problem_, "", {});
        read_group("sample", defaults);
        problem_.sample_count = problem_.tests.size();
        set_groups(problem_, read_group("secret", defaults));
        if (!recipes_.empty())
            recipes_.begin()->second.refuse(text("no such test group; check the name",
                                                 "такой группы тестов нет; проверьте название"));
    }

private:
    void add_tests(const std::string& name, const Test& defaults) {
        std::vector<Test> tests;
        collect_tests(problem_, name, defaults, tests);
        const fs::path data = problem_.folder / "data";
        const std::vector<fs::path> siblings =
            recipes_.empty() ? std::vector<fs::path>() : package_entries(data / name);
        std::erase_if(recipes_, [&](const auto& recipe) {
            if (!recipe.first.starts_with(name + "/")) return false;
            Test& test =
                tests.emplace_back(test_at(problem_, data / recipe.first, siblings, defaults));
            test.input = test.answer = fs::path();
            test.generator = split(recipe.second.string());
            test.generator.insert(test.generator.begin(), test.name);
            return true;
        });
        std::ranges::sort(tests, {}, &Test::name);
        std::ranges::move(tests, std::back_inserter(problem_.tests));
    }

    void read_scoring(Group& group, const Yaml& settings) const {
        if (!problem_.scoring && settings["max_score"])
            settings["max_score"].refuse(points_need_scoring());
        if (!problem_.scoring || group.name == "sample") return;
        set_rule(group, settings["score_aggregation"]);
        const Yaml max_score = settings["max_score"];
        if (max_score.word(group.name == "secret" ? "" : "unbounded") == "unbounded")
            max_score.refuse(unbounded_score());
        group.max_score = max_score.number(0, 1e9).value_or(100);
    }

    void add_subgroups(Group& secret, const std::vector<fs::path>& entries, const Test& defaults) {
        for (const fs::path& entry : entries) {
            if (!is_group(entry))
                throw UserError(
                    text("{0} lies beside test groups but in none of them; a group is a folder "
                         "with a test_group.yaml",
                         "{0} лежит рядом с группами тестов, но не входит ни в одну; группа — это "
                         "папка с файлом test_group.yaml",
                         entry.string()));
            secret.subgroups.push_back(read_group("secret/" + entry.filename().string(), defaults));
            if (secret.subgroups.back().size() == 0)
                throw UserError(text("{0} has no tests; add them, or remove the group",
                                     "в {0} нет тестов; добавьте их или удалите группу",
                                     entry.string()));
        }
    }

    static bool is_group(const fs::path& entry) {
        return entry.extension() != ".in" && fs::exists(entry / "test_group.yaml");
    }

    Group read_group(const std::string& name, const Test& inherited) {
        const Yaml settings = settings_in(problem_, name);
        const Test defaults = configured(problem_, inherited, settings);
        Group group{
            .name = name, .title = title_of_group(name), .first_test = problem_.tests.size()};
        read_scoring(group, settings);
        add_needs(group, settings["require_pass"], earlier_);

        const std::vector<fs::path> entries =
            name == "secret" ? parts_in_order(package_entries(problem_.folder / "data" / name))
                             : std::vector<fs::path>();
        if (std::ranges::any_of(entries, is_group)) {
            add_subgroups(group, entries, defaults);
        } else {
            add_tests(name, defaults);
        }
        group.end_test = problem_.tests.size();
        earlier_.insert(name);
        return group;
    }

    Problem& problem_;
    std::map<std::string, Yaml> recipes_;  // those not yet placed in a group
    std::set<std::string> earlier_;
};

}  // namespace

void read_groups(Problem& problem, const Yaml& generated) {
    GroupReader(problem, generated).read();
}

std::vector<Test> tests_under(Problem& problem, const std::string& name, const Test& inherited) {
    std::vector<Test> tests;
    collect_tests(problem, name, configured_by_folder(problem, name, inherited), tests);
    return tests;
}

}  // namespace olymp::icpc
