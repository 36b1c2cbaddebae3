#include "judge/scoring.hpp"

#include <algorithm>
#include <map>

namespace olymp {
namespace {

// After a judge error the score means nothing, so that verdict outranks the first failure.
Verdict first_failure_of(Verdict so_far, Verdict next) {
    return so_far == Verdict::ac || next == Verdict::je ? next : so_far;
}

double points_for(const Group& group, std::size_t place, const Assessment& result) {
    if (group.grading)
        return result.verdict == Verdict::ac ? result.score.value_or(group.grading->accept_score)
                                             : group.grading->reject_score;
    if (result.verdict != Verdict::ac) return 0;
    const std::size_t shares =
        group.aggregation == Aggregation::sum ? group.end_test - group.first_test : 1;
    const double most =
        group.test_points.empty() ? group.max_score / shares : group.test_points[place];
    return std::clamp(result.score.value_or(most * result.share.value_or(1)), 0.0, most);
}

Mark aggregate(const Group& group, const std::vector<Mark>& marks) {
    Mark total;
    double least = group.max_score;
    for (const Mark& mark : marks) {
        total = {first_failure_of(total.verdict, mark.verdict), total.score + mark.score};
        least = std::min(least, mark.score);
    }
    if (group.aggregation == Aggregation::min) total.score = least;
    if (group.aggregation == Aggregation::pass_fail) total.score = group.max_score;
    if (group.aggregation != Aggregation::sum && total.verdict != Verdict::ac) total.score = 0;
    return total;
}

class Scorer {
public:
    Scorer(const Scoring& scoring, Report& report) : scoring_(scoring), report_(report) {}

    struct Result {
        Mark mark;  // a legacy grader may accept a group that has failures
        Verdict first_failure = Verdict::ac;
    };

    // `barred_by` is AC if the group may run.
    Result walk(const Group& group, Verdict barred_by) {
        for (const std::string& need : group.needs)
            barred_by = first_failure_of(barred_by, verdicts_.at(need));
        const bool skipped = barred_by != Verdict::ac;
        const std::size_t tests_before = report_.tests.size();
        std::vector<Mark> marks;
        Result result{{barred_by, 0}, barred_by};
        for (const Group& subgroup : group.subgroups) {
            const bool was_barred = barred_by != Verdict::ac;
            const Result part = walk(subgroup, barred_by);
            if (was_barred ||
                (subgroup.name == "sample" && group.grading && group.grading->ignores_sample() &&
                 part.first_failure != Verdict::je))
                continue;
            marks.push_back(part.mark);
            result.first_failure = first_failure_of(result.first_failure, part.first_failure);
            if (ends(group, part.first_failure == Verdict::je ? Verdict::je : part.mark.verdict))
                barred_by = result.first_failure;
        }
        if (group.subgroups.empty() && !skipped) result.first_failure = walk_tests(group, marks);
        if (!skipped)
            result.mark =
                result.first_failure == Verdict::je ? Mark{Verdict::je} : grade(group, marks);

        verdicts_[group.name] = result.first_failure;
        if (group.subgroups.empty()) {
            scoring_.listener(report_.groups.emplace_back(GroupResult{
                group.name, group.title, group.feedback, skipped, result.first_failure,
                result.mark.score, group.max_score, report_.tests.size() - tests_before}));
        }
        return result;
    }

private:
    bool ends(const Group& group, Verdict verdict) const {
        if (verdict == Verdict::ac) return false;
        if (verdict == Verdict::je) return true;
        if (group.grading) return group.grading->stops;
        return group.aggregation != Aggregation::sum &&
               (!scoring_.thorough || verdict == Verdict::tle || verdict == Verdict::ile);
    }

    Mark grade(const Group& group, const std::vector<Mark>& marks) const {
        if (!group.grading) return aggregate(group, marks);
        Mark mark = group.grading->custom ? scoring_.custom_grader(marks, group.grading->flags)
                                          : group.grading->by_default_grader(marks);
        if (mark.verdict != Verdict::ac) mark.score = 0;
        return mark;
    }

    Verdict walk_tests(const Group& group, std::vector<Mark>& marks) {
        Verdict first_failure = Verdict::ac;
        for (std::size_t index = group.first_test; index < group.end_test; ++index) {
            const TestResult& result = report_.tests.emplace_back(scoring_.judge_test(index));
            scoring_.listener(result);
            marks.push_back({result.verdict, points_for(group, index - group.first_test, result)});
            first_failure = first_failure_of(first_failure, result.verdict);
            if (ends(group, result.verdict)) break;
        }
        return first_failure;
    }

    const Scoring& scoring_;
    Report& report_;
    std::map<std::string, Verdict> verdicts_{{"sample", Verdict::ac}};  // there may be no samples
};

}  // namespace

void score(const Group& root, const Scoring& scoring, Report& report) {
    const auto [mark, first_failure] = Scorer(scoring, report).walk(root, Verdict::ac);
    report.verdict = first_failure_of(first_failure, mark.verdict);
    report.graded_verdict = mark.verdict;
    report.score = mark.score;
}

}  // namespace olymp
