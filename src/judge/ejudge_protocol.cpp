#include "judge/ejudge_protocol.hpp"

#include "judge/testlib_protocol.hpp"

namespace olymp {
namespace {

enum EjudgeStatus { ejudge_wrong = 5, ejudge_failed = 6 };

}  // namespace

Invocation ejudge_call(const TestCase& test, const Blob& output, const fs::path& feedback) {
    // A test's arguments are for a standard checker, even where there is an interactor.
    return testlib_call({test.input, test.answer}, output, feedback);
}

Assessment ejudge_verdict(const std::string& role, const Execution& run, const fs::path& feedback) {
    if (run.exited_with(ejudge_failed)) return {Verdict::je, verbatim(failure_of(role, run))};
    Execution as_testlib = run;
    if (run.exited_with(ejudge_wrong)) as_testlib.status = 1;
    return testlib_verdict(role, as_testlib, feedback);
}

Assessment ejudge_verdict_with_points(const std::string& role, const Execution& run,
                                      const fs::path& feedback) {
    Assessment assessment = ejudge_verdict(role, run, feedback);
    const std::vector<std::string> printed = split(run.output.head(longest_message));
    const auto points = printed.empty() ? std::nullopt : parse_number(printed[0]);
    const bool is_accepted = assessment.verdict == Verdict::ac;
    if (!points || (!is_accepted && (assessment.verdict != Verdict::wa || *points == 0)))
        return assessment;
    if (*points < 0) return {Verdict::je, verbatim("the " + role + " gave negative points")};
    return {is_accepted ? Verdict::ac : Verdict::pc,
            verbatim(std::string(trimmed(run.errors.substr(0, longest_message)))),
            {Award::Kind::capped_points, *points}};
}

}  // namespace olymp
