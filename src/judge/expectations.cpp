#include "judge/expectations.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace olymp {
namespace {

std::string codes_of(const std::set<Verdict>& verdicts) {
    std::vector<std::string_view> codes;
    codes.reserve(verdicts.size());
    for (const Verdict verdict : verdicts) {
        // To the formats that allow both, they are one.
        if (verdict != Verdict::pc || !verdicts.contains(Verdict::ac))
            codes.push_back(name_of(verdict).code);
    }
    return fmt::format("{}", fmt::join(codes, "/"));
}

void check_tests(const Expectation& expected, const Report& report,
                 std::vector<std::string>& faults) {
    bool required_seen = !expected.required;
    bool message_seen = expected.message.empty();
    const TestResult* forbidden = nullptr;
    for (const TestResult& test : report.tests) {
        if (!expected.covers(test.name)) continue;
        required_seen = required_seen || expected.required->contains(test.verdict);
        message_seen = message_seen || contains(test.message.en, expected.message);
        if (forbidden == nullptr && expected.permitted &&
            !expected.permitted->contains(test.verdict))
            forbidden = &test;
    }
    const std::string where = expected.scope.empty() ? "" : " in " + expected.scope;
    if (forbidden != nullptr) {
        faults.push_back(fmt::format("{} on {} ({}), but only {} is permitted",
                                     name_of(forbidden->verdict).code, forbidden->name,
                                     forbidden->message.en, codes_of(*expected.permitted)));
    } else if (!required_seen) {
        faults.push_back(fmt::format("no test{} gives {}", where, codes_of(*expected.required)));
    }
    if (!message_seen)
        faults.push_back(
            fmt::format("no checker's message{} says \"{}\"", where, expected.message));
}

void check_score(const Expectation& expected, const Report& report,
                 std::vector<std::string>& faults) {
    if (!expected.score) return;
    const auto [low, high] = *expected.score;
    const auto check = [&, low = low, high = high](const std::string& where, double score) {
        constexpr double rounding = 1e-6;
        if (low - rounding <= score && score <= high + rounding) return;
        faults.push_back(fmt::format("scores {}{}, but declares {}", describe_score(score), where,
                                     low == high ? describe_score(low)
                                     : low < 0
                                         ? "less than full marks"
                                         : describe_score(low) + " to " + describe_score(high)));
    };
    if (expected.scope.empty() || expected.scope == "secret") return check("", report.score);
    for (const GroupResult& group : report.groups) {
        if (glob_matches(expected.scope, group.name)) check(" in " + group.name, group.score);
    }
}

}  // namespace

std::vector<std::string> unmet_expectations(const JurySolution& solution, const Report& report) {
    const auto foresees_it = [](const Expectation& expected) {
        return expected.overall && expected.overall->contains(Verdict::ce);
    };
    if (report.verdict == Verdict::ce && std::ranges::any_of(solution.expectations, foresees_it))
        return {};
    if (report.verdict == Verdict::ce) return {"does not compile:\n" + report.log};
    if (report.verdict == Verdict::je) {
        return {report.log.empty()
                    ? report.tests.back().name + ": " + report.tests.back().message.en
                    : report.log};
    }
    std::vector<std::string> faults;
    for (const Expectation& expected : solution.expectations) {
        if (expected.overall && !expected.overall->contains(report.graded_verdict)) {
            const TestResult* failure = report.first_failure();
            faults.push_back(fmt::format(
                "earns {}{}, but declares {}", name_of(report.graded_verdict).code,
                failure != nullptr ? fmt::format(" ({}: {})", failure->name, failure->message.en)
                                   : "",
                codes_of(*expected.overall)));
        }
        check_tests(expected, report, faults);
        check_score(expected, report, faults);
    }
    return faults;
}

}  // namespace olymp
