#include "problem/formats/icpc_draft.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "problem/formats/common.hpp"
#include "problem/formats/icpc_tests.hpp"

namespace olymp::icpc {
namespace {

class DraftReader {
public:
    DraftReader(Problem& problem, std::string settings_name)
        : problem_(problem), settings_name_(std::move(settings_name)) {}

    void read() {
        const Yaml settings = settings_of("");
        if (settings["scoring"])
            settings["scoring"].refuse(
                text("only `secret` and its groups have this; move it there",
                     "этот ключ допустим только у `secret` и её групп; перенесите его туда"));
        const Test defaults = configured(problem_, {}, settings);
        read_group("sample", defaults);
        problem_.sample_count = problem_.tests.size();
        Group secret = read_group("secret", defaults);
        if (problem_.scoring) share_out(secret, stated_score("secret").value_or(100));
        set_groups(problem_, std::move(secret));
    }

private:
    Yaml settings_of(const std::string& name) const {
        return Yaml::load(problem_.folder / "data" / name / settings_name_);
    }

    std::optional<double> stated_score(const std::string& name) const {
        const Yaml score = settings_of(name)["scoring"]["score"];
        if (score.word() == "unbounded") score.refuse(unbounded_score());
        return score.number(0, 1e9);
    }

    Group start(const std::string& name, const Yaml& scoring) const {
        scoring.allow_only({"score", "aggregation", "require-pass", "require_pass"});
        if (!problem_.scoring && scoring["score"]) scoring["score"].refuse(points_need_scoring());
        Group group{
            .name = name, .title = title_of_group(name), .first_test = problem_.tests.size()};
        if (problem_.scoring) set_rule(group, scoring["aggregation"]);
        for (const char* key : {"require-pass", "require_pass"})
            add_needs(group, scoring[key], earlier_);
        return group;
    }

    Group read_group(const std::string& name, const Test& inherited) {
        const Yaml settings = settings_of(name);
        for (const char* key : {"max_score", "score_aggregation", "require_pass"}) {
            if (settings[key])
                settings[key].refuse(text("in this package, points go under `scoring`",
                                          "в этом пакете баллы задаются внутри `scoring`"));
        }
        check_test_keys(problem_, settings, "scoring static_validation");
        const Test defaults = configured(problem_, inherited, settings);
        Group group = start(name, settings["scoring"]);

        const fs::path folder = problem_.folder / "data" / name;
        const std::vector<fs::path> siblings = package_entries(folder);
        bool has_folders = false;
        for (const fs::path& entry : parts_in_order(siblings)) {
            const bool is_test = entry.extension() == ".in";
            Group part =
                is_test
                    ? add_test(test_at(problem_, folder / entry.stem(), siblings, defaults), group)
                    : read_group(name + "/" + entry.filename().string(), defaults);
            earlier_.insert(part.name);
            has_folders |= !is_test;
            if (part.size() > 0) group.subgroups.push_back(std::move(part));
        }
        if (!has_folders) group.subgroups.clear();
        group.end_test = problem_.tests.size();
        return group;
    }

    // Returns the test as a group of its own, for where tests lie beside subgroups.
    Group add_test(Test test, const Group& parent) {
        Group alone{.name = test.name,
                    .title = title_of_group(test.name),
                    .first_test = problem_.tests.size(),
                    .end_test = problem_.tests.size() + 1,
                    .rule = parent.rule};
        problem_.tests.push_back(std::move(test));
        return alone;
    }

    // Parts that state no score share what the others leave of a sum, or else each get it all.
    void share_out(Group& group, double max_score) const {
        group.max_score = max_score;
        std::vector<std::optional<double>> stated;
        double left = max_score;
        for (const Group& part : group.subgroups)
            left -= stated.emplace_back(stated_score(part.name)).value_or(0);
        if (group.is_scored_by<Sum>() && left < 0)
            settings_of(group.name)["scoring"]["score"].refuse(
                text("its groups are worth more than {0}; correct the scores",
                     "группы в сумме стоят больше, чем {0}; исправьте баллы",
                     describe_score(max_score)));
        const auto silent = std::ranges::count(stated, std::optional<double>());
        for (std::size_t i = 0; i < stated.size(); ++i) {
            share_out(group.subgroups[i], stated[i]                   ? *stated[i]
                                          : group.is_scored_by<Sum>() ? left / silent
                                                                      : max_score);
        }
    }

    Problem& problem_;
    std::string settings_name_;
    std::set<std::string> earlier_{"sample"};
};

}  // namespace

void read_draft_groups(Problem& problem, const std::string& settings_name) {
    DraftReader(problem, settings_name).read();
}

}  // namespace olymp::icpc
