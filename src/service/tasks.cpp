#include "service/tasks.hpp"

#include "base/error.hpp"
#include "judge/judge.hpp"

#include "stress/diagnose.hpp"
#include "stress/stress.hpp"

namespace olymp::service {
namespace {

Source source_of(const Toolchain& toolchain, const store::Assignment& work) {
    return Source::of_text(toolchain.languages().with_id(work.language), work.upload.source);
}

Report judge_own_input(const Jury& jury, const Source& source, const std::string& typed) {
    // The validator has already passed it, when it was sent.
    Report report =
        judge_on_input(jury, source, jury.case_for_typed(Blob::of(typed), "input", Locale::en))
            .report;
    if (!report.tests.empty()) {
        report.groups.push_back({.name = "input",
                                 .title = text("Your input", "Ваш ввод"),
                                 .feedback = Feedback::full,
                                 .verdict = report.verdict,
                                 .tests_run = 1});
    }
    return report;
}

Report judge_tests(const Jury& jury, const Source& source, Coverage coverage,
                   const std::function<void(const PartialReport&)>& publish) {
    PartialReport partial;
    partial.report.scoring = jury.problem().scoring && coverage != Coverage::samples;
    for (const Group* group : jury.problem().root.leaves()) {
        partial.report.groups.push_back({.name = group->name,
                                         .title = group->title,
                                         .feedback = group->feedback,
                                         .max_score = group->max_score});
        if (coverage == Coverage::samples) break;
    }
    publish(partial);
    auto published = std::chrono::steady_clock::now();
    return judge(jury, source, coverage, [&](const Event& event) {
        if (const auto* test = std::get_if<TestResult>(&event)) {
            partial.report.tests.push_back(*test);
            ++partial.report.groups[partial.finished_groups].tests_run;
        } else if (const auto* group = std::get_if<GroupResult>(&event)) {
            partial.report.groups[partial.finished_groups++] = *group;
        } else {
            return;
        }
        // Quick tests end a thousand a second, and no eye follows that.
        if (std::chrono::steady_clock::now() - published < std::chrono::milliseconds(100)) return;
        publish(partial);
        published = std::chrono::steady_clock::now();
    });
}

store::Outcome outcome_of(const Report& report) {
    constexpr double full_marks = 100;  // for a problem that is passed or failed
    const double score = report.scoring                  ? report.score
                         : report.verdict == Verdict::ac ? full_marks
                                                         : 0;
    return {std::string(name_of(report.verdict).code), score, report.longest_time(),
            report.peak_memory()};
}

}  // namespace

store::Judging judge_submission(const Toolchain& toolchain, const Supply& supply,
                                const store::Assignment& work,
                                const std::function<void(const PartialReport&)>& publish) {
    store::Judging judging;
    Report report;
    try {
        const Package package = supply(work.problem);
        const Jury jury(package.problem, toolchain);
        const Source source = source_of(toolchain, work);
        judging.package = package.hash;
        judging.toolchain = source.language->id + " " + toolchain.fingerprint({source.language});
        report = work.mode == store::mode::input
                     ? judge_own_input(jury, source, work.upload.input)
                     : judge_tests(jury, source,
                                   work.mode == store::mode::samples ? Coverage::samples
                                                                     : Coverage::by_the_rules,
                                   publish);
    } catch (const store::DatabaseError&) {
        throw;
    } catch (const std::exception& error) {
        report = {.verdict = Verdict::je, .log = error.what()};
    }
    judging.outcome = outcome_of(report);
    judging.report = to_record(report);
    return judging;
}

Explanation explain_submission(const Toolchain& toolchain, const Supply& supply,
                               const store::Assignment& work) {
    Explanation explanation;
    try {
        const Package package = supply(work.problem);
        const Jury jury(package.problem, toolchain);
        const Source source = source_of(toolchain, work);
        const stress::Result result =
            stress::find_counterexample(jury, source, {.use_tests = false});
        explanation.tried = result.tried;
        if (!result.failure) return explanation;

        const auto& [specimen, test, trial] = *result.failure;
        explanation.found = true;
        explanation.test = with_data(trial, test);
        if (const auto diagnosis = stress::diagnose(jury, source, *result.failure)) {
            explanation.line = diagnosis->line;
            explanation.code = diagnosis->code;
            explanation.cause = diagnosis->cause;
        }
        if (!jury.problem().visualizer.empty())
            explanation.picture = {jury.draw(test, result.failure->output_to_draw(), Locale::en),
                                   jury.draw(test, result.failure->output_to_draw(), Locale::ru)};
    } catch (const store::DatabaseError&) {
        throw;
    } catch (const std::exception& error) {
        explanation.failure = error.what();
    }
    return explanation;
}

}  // namespace olymp::service
