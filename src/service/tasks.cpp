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

std::optional<Text> objection_to(const Jury& jury, const Blob& typed) {
    const auto said_in = [&](Locale locale) -> std::string {
        try {
            jury.canonical(typed, localized(text("Your input", "Ваш ввод"), locale), locale);
            return "";
        } catch (const UserError& error) {
            return error.what();
        }
    };
    const std::string english = said_in(Locale::en);
    return english.empty() ? std::nullopt : std::optional(Text{english, said_in(Locale::ru)});
}

Report judge_own_input(const Jury& jury, const Source& source, const Blob& typed) {
    std::optional<TestCase> test;
    try {
        test = jury.case_for_typed(typed, "input", Locale::en);
    } catch (const UserError&) {
        if (const auto objection = objection_to(jury, typed)) return input_refusal(*objection);
        throw;
    }
    Report report = judge_on_input(jury, source, *test).report;
    if (!report.tests.empty()) {
        report.groups.push_back({.name = "input",
                                 .title = text("Your input", "Ваш ввод"),
                                 .feedback = Feedback::full,
                                 .verdict = report.verdict,
                                 .tests_run = 1});
    }
    return report;
}

Report judge_tests(const Jury& jury, const Source& source, Coverage coverage, Slots::Place& place,
                   const LiveReport::Publish& publish) {
    // Room for one test's data even if every byte of it has to be escaped.
    constexpr Bytes data_of_each_kind = 256 * kib;
    LiveReport live(jury.problem(), coverage, publish);
    const auto cores = [&] {
        live.publish_if_due();  // this is asked during a long test too
        return place.cores();
    };
    return judge(jury, source, coverage, [&live](const Event& event) { live.add(event); },
                 {cores, [&place] { place.wait_for_turn(); }, data_of_each_kind});
}

// A search that finds nothing gets back, once, the time that it lost to others.
stress::Result counterexample_for(const Jury& jury, const Source& source, stress::Options options,
                                  Slots::Place& place) {
    stress::Result first = stress::find_counterexample(jury, source, options);
    options.budget = std::min(options.budget, place.time_lost());
    if (first.failure || options.budget < std::chrono::seconds(1)) return first;
    ++options.seed;
    stress::Result second = stress::find_counterexample(jury, source, options);
    second.tried = std::max(first.tried, second.tried);  // they may have tried the same inputs
    if (!second.dispute) second.dispute = std::move(first.dispute);
    return second;
}

Explanation explanation_of(const stress::Result& result, bool use_tests) {
    return {.found = result.failure.has_value(),
            .tried = result.tried,
            .is_disputed = result.dispute.has_value(),
            .has_used_tests = use_tests,
            .is_from_test = !result.from_test.empty(),
            .test = result.failure ? with_data(result.failure->trial, result.failure->test)
                                   : TestResult()};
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
                                const store::Assignment& work, Slots::Place& place,
                                const LiveReport::Publish& publish) {
    store::Judging judging;
    Report report;
    // Returns whether the cache kept the package throughout.
    const auto attempt = [&] {
        const Package package = supply(work.problem);
        const Jury jury(package.problem, toolchain);
        const Source source = source_of(toolchain, work);
        judging.package = package.hash;
        judging.toolchain = source.language->id + " " + toolchain.fingerprint({source.language});
        report = work.mode == store::mode::input
                     ? judge_own_input(jury, source, Blob::of(work.upload.input))
                     : judge_tests(jury, source,
                                   work.mode == store::mode::samples ? Coverage::samples
                                                                     : Coverage::by_the_rules,
                                   place, publish);
        return report.verdict != Verdict::je || package.problem.unpacked->is_intact();
    };
    try {
        try {
            if (!attempt()) attempt();
        } catch (const UserError&) {
            attempt();  // a test that vanishes with the cache reads as the package's fault
        }
    } catch (const store::DatabaseError&) {
        throw;
    } catch (const std::exception& error) {
        report = {.verdict = Verdict::je, .log = error.what()};
    }
    judging.outcome = outcome_of(report);
    judging.report = to_record(report);
    return judging;
}

Search explain_submission(const Toolchain& toolchain, const Supply& supply,
                          const store::Assignment& work, bool use_tests, Slots::Place& place,
                          const LiveReport::Publish& publish) {
    Search search;
    Explanation& explanation = search.explanation;
    const auto show = [&](const stress::Result& so_far) {
        publish(to_record(explanation_of(so_far, use_tests)));
    };
    try {
        const Package package = supply(work.problem);
        const Jury jury(package.problem, toolchain);
        const Source source = source_of(toolchain, work);
        const stress::Result result =
            counterexample_for(jury, source, {.use_tests = use_tests, .show = show}, place);
        search = {explanation_of(result, use_tests), result.dispute};
        if (!result.failure) return search;

        show(result);  // the checking build takes a while
        const TestCase& test = result.failure->test;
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
    return search;
}

}  // namespace olymp::service
