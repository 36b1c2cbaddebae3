#include "judge/scoring.hpp"

#include <algorithm>
#include <map>

namespace olymp {
namespace {

// Folds the results of a group's tests or subgroups.
class Tally {
public:
    explicit Tally(const Group& group) : group_(group) {}

    void add(Verdict verdict, double score) {
        // After a judge error the score means nothing, so that verdict outranks the first.
        if (verdict_ == Verdict::ac || verdict == Verdict::je) verdict_ = verdict;
        sum_ += score;
        least_ = std::min(least_, score);
    }

    Verdict verdict() const { return verdict_; }

    double score() const {
        if (group_.aggregation == Aggregation::sum) return sum_;
        if (group_.aggregation == Aggregation::min) return least_;
        return verdict_ == Verdict::ac ? group_.max_score : 0;
    }

private:
    const Group& group_;
    Verdict verdict_ = Verdict::ac;
    double sum_ = 0;
    double least_ = group_.max_score;
};

class Scorer {
public:
    Scorer(const std::function<TestResult(std::size_t)>& judge_test, bool thorough,
           const Listener& listener, Report& report)
        : judge_test_(judge_test), thorough_(thorough), listener_(listener), report_(report) {}

    // `barred_by` is AC if the group may run.
    GroupResult walk(const Group& group, Verdict barred_by) {
        for (const std::string& need : group.needs) {
            if (barred_by == Verdict::ac) barred_by = verdicts_.at(need);
        }
        const bool skipped = barred_by != Verdict::ac;
        const std::size_t tests_before = report_.tests.size();
        Tally tally(group);
        if (skipped) tally.add(barred_by, 0);
        for (const Group& subgroup : group.subgroups) {
            const GroupResult result = walk(subgroup, barred_by);
            tally.add(result.verdict, result.score);
            if (ends(group, result.verdict)) barred_by = tally.verdict();
        }
        if (group.subgroups.empty() && !skipped) walk_tests(group, tally);

        GroupResult result{
            group.name,      group.title,   group.feedback,  skipped,
            tally.verdict(), tally.score(), group.max_score, report_.tests.size() - tests_before};
        verdicts_[group.name] = result.verdict;
        if (group.subgroups.empty()) listener_(report_.groups.emplace_back(result));
        return result;
    }

private:
    bool ends(const Group& group, Verdict verdict) const {
        if (verdict == Verdict::ac) return false;
        if (verdict == Verdict::je) return true;
        return group.aggregation != Aggregation::sum &&
               (!thorough_ || verdict == Verdict::tle || verdict == Verdict::ile);
    }

    void walk_tests(const Group& group, Tally& tally) {
        const std::size_t shares =
            group.aggregation == Aggregation::sum ? group.end_test - group.first_test : 1;
        for (std::size_t index = group.first_test; index < group.end_test; ++index) {
            const TestResult& result = report_.tests.emplace_back(judge_test_(index));
            listener_(result);
            tally.add(result.verdict, result.verdict == Verdict::ac ? group.max_score / shares : 0);
            if (ends(group, result.verdict)) break;
        }
    }

    const std::function<TestResult(std::size_t)>& judge_test_;
    bool thorough_;
    const Listener& listener_;
    Report& report_;
    std::map<std::string, Verdict> verdicts_{{"sample", Verdict::ac}};  // there may be no samples
};

}  // namespace

void score(const Group& root, const std::function<TestResult(std::size_t)>& judge_test,
           bool thorough, const Listener& listener, Report& report) {
    const GroupResult total =
        Scorer(judge_test, thorough, listener, report).walk(root, Verdict::ac);
    report.verdict = total.verdict;
    report.score = total.score;
}

}  // namespace olymp
