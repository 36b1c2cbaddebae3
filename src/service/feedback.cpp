#include "service/feedback.hpp"

#include <fmt/format.h>

namespace olymp::service {

TestResult for_pupil(TestResult test) {
    if (test.pupil_message) test.message = *test.pupil_message;
    return test;
}

Report for_pupil(Report report) {
    if (report.verdict == Verdict::je) report.log.clear();
    const std::vector<TestResult> tests = std::exchange(report.tests, {});
    auto test = tests.begin();
    bool has_failed = false;
    for (GroupResult& group : report.groups) {
        bool shows_more = group.feedback != Feedback::points;
        const std::size_t count = std::exchange(group.tests_run, 0);
        for (std::size_t number = 1; number <= count; ++number, ++test) {
            const bool is_open = group.feedback == Feedback::full && test->verdict != Verdict::je;
            // The other hints come from what the solution printed on its first failed test.
            if (!passes(test->verdict) && !std::exchange(has_failed, true) && !is_open)
                report.hints = report.source_hints;
            if (!shows_more) continue;
            report.tests.push_back(is_open ? for_pupil(*test)
                                           : TestResult{{test->verdict},
                                                        fmt::format("{}/{}", group.name, number),
                                                        test->time,
                                                        test->memory});
            ++group.tests_run;
            shows_more = group.feedback != Feedback::first_error || passes(test->verdict);
        }
    }
    return report;
}

Report without_answers(Report report) {
    if (report.tests.empty()) return report;
    // Even a checker's own failure may be its reply to one output and not to another.
    const auto unchecked = [](Verdict verdict) {
        using enum Verdict;
        return verdict == pc || verdict == wa || verdict == pe || verdict == je ? ac : verdict;
    };
    report.verdict = unchecked(report.verdict);
    if (report.verdict == Verdict::ac) report.hints.clear();
    for (GroupResult& group : report.groups) group.verdict = unchecked(group.verdict);
    for (TestResult& test : report.tests) {
        test.answer.clear();
        if (unchecked(test.verdict) == Verdict::ac) static_cast<Assessment&>(test) = {};
    }
    return report;
}

}  // namespace olymp::service
