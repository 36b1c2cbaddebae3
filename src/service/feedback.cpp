#include "service/feedback.hpp"

#include <fmt/format.h>

namespace olymp::service {

Report for_pupil(Report report) {
    if (report.verdict == Verdict::je) report.log.clear();
    const std::vector<TestResult> tests = std::exchange(report.tests, {});
    auto test = tests.begin();
    for (GroupResult& group : report.groups) {
        bool shows_more = group.feedback != Feedback::points;
        const std::size_t count = std::exchange(group.tests_run, 0);
        for (std::size_t number = 1; number <= count; ++number, ++test) {
            if (!shows_more) continue;
            const bool is_open = group.feedback == Feedback::full && test->verdict != Verdict::je;
            report.tests.push_back(is_open ? *test
                                           : TestResult{{test->verdict},
                                                        fmt::format("{}/{}", group.name, number),
                                                        test->time,
                                                        test->memory});
            ++group.tests_run;
            shows_more = group.feedback != Feedback::first_error || test->verdict == Verdict::ac;
        }
    }
    return report;
}

Report without_answers(Report report) {
    const auto unchecked = [](Verdict verdict) {
        return verdict == Verdict::wa || verdict == Verdict::pe ? Verdict::ac : verdict;
    };
    report.verdict = unchecked(report.verdict);
    if (report.verdict == Verdict::ac) report.hints.clear();
    for (GroupResult& group : report.groups) group.verdict = unchecked(group.verdict);
    for (TestResult& test : report.tests) {
        test.verdict = unchecked(test.verdict);
        test.answer.clear();
        if (test.verdict == Verdict::ac) test.message = {};
    }
    return report;
}

}  // namespace olymp::service
