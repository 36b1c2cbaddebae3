#include "judge/scoring.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "base/error.hpp"

namespace olymp {
namespace {

bool is_below(double score, double bar) {
    return score < bar - 1e-9 * std::max(1.0, std::abs(bar));
}

// The first failure, or else PC if either has it. After a judge error the score means nothing, so
// that verdict outranks all.
Verdict worse_of(Verdict so_far, Verdict next) {
    return next == Verdict::je || (passes(so_far) && next != Verdict::ac) ? next : so_far;
}

// How a test or a subgroup did.
struct Part {
    Verdict verdict = Verdict::ac;
    Mark mark;         // its verdict may differ: a legacy grader may accept a group with failures
    double worth = 0;  // the score of a right solution
};

// For each rule: what a test is worth, whether a part settles the group's score, and that score.

double worth_of_test(const AllOrNothing& rule, const Group& /*group*/, std::size_t place) {
    return rule.test_points.empty() ? 0 : rule.test_points[place];
}

double worth_of_test(const Sum& rule, const Group& group, std::size_t place) {
    return rule.test_points.empty() ? group.max_score / group.size() : rule.test_points[place];
}

double worth_of_test(const Least& /*rule*/, const Group& group, std::size_t /*place*/) {
    return group.max_score;
}

// Polygon's packages usually put all of such a group's points on one of its tests.
double worth_of_test(const LeastShare& rule, const Group& group, std::size_t place) {
    return rule.test_points[place] > 0 ? rule.test_points[place] : group.max_score;
}

double worth_of_test(const Grading& rule, const Group& /*group*/, std::size_t /*place*/) {
    return rule.accept_score;
}

bool is_settled_by(const Rule& rule, const Part& part) {
    if (const auto* grading = std::get_if<Grading>(&rule))
        return grading->stops && part.mark.verdict != Verdict::ac;
    return !std::holds_alternative<Sum>(rule) && !passes(part.verdict) &&
           (part.mark.score == 0 || std::holds_alternative<AllOrNothing>(rule));
}

std::set<std::size_t> accepted_among(const std::vector<Part>& parts) {
    std::set<std::size_t> places;
    for (std::size_t place = 0; place < parts.size(); ++place) {
        if (parts[place].verdict == Verdict::ac) places.insert(place);
    }
    return places;
}

std::optional<double> set_score_of(const Sum& rule, const std::vector<Part>& parts) {
    if (rule.set_scores.empty()) return std::nullopt;
    const std::set<std::size_t> accepted = accepted_among(parts);
    std::optional<double> found;
    for (const auto& [passed, score, or_fewer] : rule.set_scores) {
        if (or_fewer ? std::ranges::includes(passed, accepted) : passed == accepted) found = score;
    }
    return found;
}

double total_of(const Group& group, const std::vector<Part>& parts) {
    double sum = 0;
    double least = parts.empty() ? 0 : parts[0].mark.score;
    double least_share = 1;
    for (const auto& [verdict, mark, worth] : parts) {
        sum += mark.score;
        least = std::min(least, mark.score);
        least_share = std::min(least_share, !passes(verdict) ? 0
                                            : worth > 0      ? mark.score / worth
                                                             : 1);
    }
    if (const auto* rule = std::get_if<Sum>(&group.rule))
        return set_score_of(*rule, parts).value_or(sum);
    if (group.is_scored_by<Least>()) return least;
    return group.is_scored_by<LeastShare>() || least_share == 1 ? group.max_score * least_share : 0;
}

// Why a checker may not give that, or nothing.
std::string fault_in(const Award& award, const Group& group, double worth) {
    if (group.max_score == 0 || group.is_scored_by<Grading>()) return "";
    const auto* strict = std::get_if<AllOrNothing>(&group.rule);
    if (strict != nullptr && strict->test_points.empty() &&
        (award.kind != Award::Kind::share || award.value < 1))
        return "the checker gave a score to a test of an all-or-nothing group";
    if (award.kind == Award::Kind::points && (award.value < 0 || is_below(worth, award.value)))
        return fmt::format("the checker gave {} points to a test that is worth {}",
                           describe_score(award.value), describe_score(worth));
    return "";
}

// Settles the test's own verdict too, since only its worth tells AC from PC.
Part mark_test(const Group& group, std::size_t place, Assessment& result) {
    const double worth =
        std::visit([&](const auto& rule) { return worth_of_test(rule, group, place); }, group.rule);
    const std::string fault = passes(result.verdict) ? fault_in(result.award, group, worth) : "";
    if (!fault.empty()) result = {Verdict::je, verbatim(fault)};
    const auto* grading = std::get_if<Grading>(&group.rule);
    if (!passes(result.verdict))
        return {result.verdict,
                {result.verdict, grading != nullptr ? grading->reject_score : 0},
                worth};

    const auto [kind, value] = result.award;
    const double score = kind == Award::Kind::share ? worth * value
                         : grading != nullptr       ? value
                                                    : std::min(value, worth);
    if (group.max_score > 0 && is_below(score, worth))
        result.verdict = Verdict::pc;
    else if (kind == Award::Kind::capped_points && worth > 0)
        result.verdict = Verdict::ac;
    return {result.verdict, {Verdict::ac, score}, worth};
}

class Scorer {
public:
    Scorer(const Scoring& scoring, Report& report) : scoring_(scoring), report_(report) {}

    // `barred_by` is AC if the group may run.
    Part walk(const Group& group, Verdict barred_by) {
        for (const std::string& need : group.needs) {
            const Verdict earned = verdict_of(need);
            if (earned != group.needed_verdict) barred_by = worse_of(barred_by, earned);
        }
        const bool skipped = barred_by != Verdict::ac;
        const std::size_t tests_before = report_.tests.size();
        const std::vector<Part> parts = !group.subgroups.empty() ? walk_subgroups(group, barred_by)
                                        : skipped                ? std::vector<Part>()
                                                                 : walk_tests(group);
        const Part whole =
            skipped ? Part{barred_by, {barred_by}, group.max_score} : combined(group, parts);

        const bool is_enough = group.enough_tests && whole.verdict != Verdict::je &&
                               accepted_among(parts).size() >= *group.enough_tests;
        verdicts_[group.name] = is_enough ? Verdict::ac : whole.verdict;
        if (group.subgroups.empty()) {
            scoring_.listener(report_.groups.emplace_back(GroupResult{
                group.name, group.title, group.feedback, skipped, whole.verdict, whole.mark.score,
                group.max_score, report_.tests.size() - tests_before}));
        }
        return whole;
    }

private:
    // A test that did not run has not passed.
    Verdict verdict_of(const std::string& name) const {
        if (const auto group = verdicts_.find(name); group != verdicts_.end()) return group->second;
        const auto test = std::ranges::find(report_.tests, name, &TestResult::name);
        if (test != report_.tests.end()) return test->verdict;
        return report_.first_failure() != nullptr ? report_.first_failure()->verdict : Verdict::wa;
    }

    bool ends(const Group& group, const Part& part) const {
        if (part.verdict == Verdict::je) return true;
        const bool is_slow = part.verdict == Verdict::tle || part.verdict == Verdict::ile;
        return is_settled_by(group.rule, part) &&
               (!scoring_.thorough || is_slow || group.is_scored_by<Grading>());
    }

    std::vector<Part> walk_subgroups(const Group& group, Verdict barred_by) {
        const auto* grading = std::get_if<Grading>(&group.rule);
        std::vector<Part> parts;
        for (const Group& subgroup : group.subgroups) {
            const Part part = walk(subgroup, barred_by);
            const bool is_ignored = subgroup.name == "sample" && grading != nullptr &&
                                    grading->says("ignore_sample") && part.verdict != Verdict::je;
            if (barred_by != Verdict::ac || is_ignored) continue;
            parts.push_back(part);
            if (ends(group, part)) barred_by = worse_of(part.verdict, part.mark.verdict);
        }
        return parts;
    }

    std::vector<Part> walk_tests(const Group& group) {
        std::vector<Part> parts;
        for (std::size_t place = 0; place < group.size(); ++place) {
            TestResult& result =
                report_.tests.emplace_back(scoring_.judge_test(group.first_test + place));
            parts.push_back(mark_test(group, place, result));
            scoring_.listener(result);
            if (ends(group, parts.back())) break;
        }
        return parts;
    }

    Mark graded(const Grading& grading, const std::vector<Part>& parts) const {
        std::vector<Mark> marks(parts.size());
        std::ranges::transform(parts, marks.begin(), &Part::mark);
        Mark mark = grading.custom ? scoring_.custom_grader(marks, grading.flags)
                                   : grading.by_default_grader(marks);
        if (mark.verdict != Verdict::ac) mark.score = 0;
        return mark;
    }

    Part combined(const Group& group, std::vector<Part> parts) const {
        Part whole{.worth = group.max_score};
        for (const Part& part : parts) whole.verdict = worse_of(whole.verdict, part.verdict);
        if (whole.verdict == Verdict::je) return {Verdict::je, {Verdict::je}};
        if (const auto* grading = std::get_if<Grading>(&group.rule)) {
            whole.mark = graded(*grading, parts);
        } else {
            whole.mark = {passes(whole.verdict) ? Verdict::ac : whole.verdict,
                          total_of(group, parts)};
            if (is_below(group.max_score, whole.mark.score))
                throw JudgeError("the group {} is worth {}, but its parts earn {}", group.name,
                                 describe_score(group.max_score), describe_score(whole.mark.score));
            // Its parts may be worth less in all than it claims to be.
            for (Part& part : parts) part = {Verdict::ac, {Verdict::ac, part.worth}, part.worth};
            if (passes(whole.verdict)) whole.worth = std::min(whole.worth, total_of(group, parts));
        }
        if (passes(whole.verdict) && whole.worth > 0)
            whole.verdict = is_below(whole.mark.score, whole.worth) ? Verdict::pc : Verdict::ac;
        return whole;
    }

    const Scoring& scoring_;
    Report& report_;
    std::map<std::string, Verdict> verdicts_{{"sample", Verdict::ac}};  // there may be no samples
};

}  // namespace

void score(const Group& root, const Scoring& scoring, Report& report) {
    const Part whole = Scorer(scoring, report).walk(root, Verdict::ac);
    report.verdict = worse_of(whole.verdict, whole.mark.verdict);
    report.graded_verdict = whole.mark.verdict;
    report.score = whole.mark.score;
}

}  // namespace olymp
