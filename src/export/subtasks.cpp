#include "export/subtasks.hpp"

#include <map>

#include "base/error.hpp"
#include "export/spelling.hpp"
#include "problem/formats/ejudge_standard.hpp"

namespace olymp::exporting {
namespace {

class Flattener {
public:
    explicit Flattener(const Problem& problem) : problem_(problem) {}

    std::vector<Subtask> flatten() {
        if (problem_.scoring && !problem_.root.is_scored_by<Sum>())
            refuse("a total that is not a sum");
        if (problem_.points_are_relative) refuse("points that only its checker knows");
        if (problem_.checker.empty() && !problem_.tests.empty()) {
            const Arguments& flags = problem_.tests.back().checker_arguments;
            if (std::ranges::count(flags, "lines") > 0) refuse("a comparison by lines");
            if (ejudge::standard_checker(flags)) refuse("ejudge's standard checker " + flags[0]);
        }
        walk(problem_.root, {});
        return subtasks_;
    }

private:
    [[noreturn]] void refuse(const std::string& feature) const {
        throw UserError("cannot export {}: it has {}", problem_.id, feature);
    }

    void walk(const Group& group, std::vector<std::string> needs) {
        groups_[group.name] = &group;
        if (group.end_test <= problem_.sample_count) {
            if (problem_.scoring && group.max_score > 0) refuse("points for samples");
            return;
        }
        if (!group.subgroups.empty() && (!problem_.scoring || group.is_scored_by<Sum>())) {
            needs.insert(needs.end(), group.needs.begin(), group.needs.end());
            for (const Group& subgroup : group.subgroups) walk(subgroup, needs);
            return;
        }
        const auto* sum = std::get_if<Sum>(&group.rule);
        if (sum != nullptr && !sum->set_scores.empty())
            refuse("points for certain sets of tests, in " + group.name);
        if (group.enough_tests) refuse("a group that need not be passed whole, " + group.name);
        Subtask subtask{group};
        if (problem_.scoring) {
            if (!group.subgroups.empty() && group.is_scored_by<Least>())
                refuse("a group that scores the least of its subgroups, " + group.name);
            subtask.points = group.max_score;
            subtask.by_test = group.is_scored_by<Sum>();
            gather_needs(group, needs);
            for (const std::string& need : needs) add_need(subtask, need);
        }
        if (sum != nullptr && !sum->test_points.empty())
            return add_by_worth(subtask, sum->test_points);
        subtasks_.push_back(subtask);
    }

    // The formats share a group's points equally, so each run of equal tests becomes a group.
    void add_by_worth(const Subtask& whole, const std::vector<double>& worth) {
        const Group& group = whole.group;
        for (std::size_t first = 0, end = 0; first < worth.size(); first = end) {
            while (end < worth.size() && worth[end] == worth[first]) ++end;
            Subtask& part = subtasks_.emplace_back(whole);
            part.points = worth[first] * (end - first);
            part.group.first_test = group.first_test + first;
            part.group.end_test = group.first_test + end;
            if (part.size() == whole.size()) continue;
            part.group.name += fmt::format("-{}", first + 1);
            part.group.title = end == first + 1
                                   ? text("{0} (test {1})", "{0} (тест {1})", group.title, end)
                                   : text("{0} (tests {1}–{2})", "{0} (тесты {1}–{2})", group.title,
                                          first + 1, end);
        }
    }

    void gather_needs(const Group& group, std::vector<std::string>& needs) {
        groups_[group.name] = &group;
        needs.insert(needs.end(), group.needs.begin(), group.needs.end());
        for (const Group& subgroup : group.subgroups) gather_needs(subgroup, needs);
    }

    void add_need(Subtask& subtask, const std::string& name) const {
        const auto found = groups_.find(name);
        if (found == groups_.end() && name == "sample") return;  // there are none
        if (found == groups_.end()) refuse("a dependency on a single test, " + name);
        const Group& needed = *found->second;
        subtask.needs_samples |= needed.first_test < problem_.sample_count;
        for (std::size_t i = 0; i < subtasks_.size(); ++i) {
            const Subtask& earlier = subtasks_[i];
            const Group& span = earlier.group;
            if (span.end_test <= needed.first_test || needed.end_test <= span.first_test) continue;
            if (span.first_test < needed.first_test || needed.end_test < span.end_test)
                refuse("a dependency on a part of an all-or-nothing group, " + name);
            subtask.needs.insert(i);
            subtask.needs.insert(earlier.needs.begin(), earlier.needs.end());
            subtask.needs_samples |= earlier.needs_samples;
        }
    }

    const Problem& problem_;
    std::map<std::string, const Group*> groups_;
    std::vector<Subtask> subtasks_;
};

}  // namespace

std::vector<Subtask> subtasks_of(const Problem& problem) {
    return Flattener(problem).flatten();
}

double total_points(const std::vector<Subtask>& subtasks) {
    double total = 0;
    for (const Subtask& subtask : subtasks) total += subtask.points;
    return total;
}

std::vector<std::string> test_names(const Problem& problem, std::size_t first, std::size_t end) {
    std::vector<std::string> names;
    for (std::size_t i = first; i < end; ++i)
        names.push_back(fs::path(problem.tests[i].name).filename());
    return ordered_names(names);
}

bool same_arguments(const Test& first, const Test& second) {
    return first.validator_arguments == second.validator_arguments &&
           first.checker_arguments == second.checker_arguments;
}

}  // namespace olymp::exporting
