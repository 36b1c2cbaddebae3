#include "judge/testlib_protocol.hpp"

#include <algorithm>

#include "base/encoding.hpp"
#include "base/error.hpp"

namespace olymp {
namespace {

enum TestlibStatus {
    testlib_ok = 0,
    testlib_wrong = 1,
    testlib_unreadable = 2,
    testlib_failed = 3,
    testlib_dirt = 4,
    testlib_points = 7,
    testlib_early_end = 8
};

constexpr std::string_view partly = "partially correct (";

// How a report may start, given the status. _pc(n) exits with n, or with 50 + n for Testsys, and so
// may look like any other result.
std::vector<std::string> openings_for(int status) {
    std::vector<std::string> openings{fmt::format("{}{})", partly, status),
                                      fmt::format("{}{})", partly, status - 50)};
    if (status == testlib_ok) openings.emplace_back("ok ");
    if (status == testlib_wrong) openings.emplace_back("wrong answer ");
    if (status == testlib_unreadable || status == testlib_dirt)
        openings.emplace_back("wrong output format ");
    if (status == testlib_failed) openings.emplace_back("FAIL ");
    if (status == testlib_points) openings.emplace_back("points ");
    return openings;
}

// Debugging may come before the report, without ending its line, and the report's own message may
// quote what a pupil printed. So the first that is well formed counts, and "ok" never outranks part
// marks.
std::optional<std::string> report_in(const std::string& printed, int status) {
    std::size_t first = std::string::npos;
    std::size_t first_on_a_line = std::string::npos;
    for (const std::string& opening : openings_for(status)) {
        if (opening == "ok " && first != std::string::npos) continue;
        for (std::size_t at = 0; (at = printed.find(opening, at)) != std::string::npos; ++at) {
            const std::string next = printed.substr(at + opening.size(), 1);
            if (opening == "points " && !parse_number(next)) continue;
            first = std::min(first, at);
            if (at == 0 || printed[at - 1] == '\n') first_on_a_line = std::min(first_on_a_line, at);
        }
    }
    if (first == std::string::npos) return std::nullopt;
    return printed.substr(first_on_a_line != std::string::npos ? first_on_a_line : first);
}

// Old checkers speak Russian in Windows-1251. Bad bytes after good UTF-8 are quoted from an output.
std::string legible(const std::string& printed) {
    const std::string_view readable(printed.data(), valid_utf8_length(printed));
    return character_count(readable) < readable.size() ? printed : in_utf8(printed);
}

Assessment with_points(const std::string& role, const std::string& report, bool in_percent) {
    const bool is_partial = report.starts_with(partly);
    const std::vector<std::string> words = split(report, " ()\r\n");
    const std::size_t place = is_partial ? 2 : 1;
    const auto value = words.size() > place && (is_partial || words[0] == "points")
                           ? parse_number(words[place])
                           : std::nullopt;
    if (!value || *value < 0)
        return {Verdict::je, verbatim(fmt::format("the {} gave no points: {}", role, report))};
    if (*value == 0) return {Verdict::wa, verbatim(report)};
    if (!is_partial && !in_percent)
        return {Verdict::ac, verbatim(report), {Award::Kind::capped_points, *value}};
    return {*value < 100 ? Verdict::pc : Verdict::ac,
            verbatim(report),
            {Award::Kind::share, std::min(*value / 100, 1.0)}};
}

Assessment read_testlib(const std::string& role, const Execution& run, bool in_percent) {
    if (run.ending != sandbox::Ending::exited)
        return {Verdict::je, verbatim(failure_of(role, run))};
    // Its versions for Pascal and Java report on standard output, in words of their own.
    const std::string printed = run.errors + run.output.head(longest_message);
    std::optional<std::string> found = report_in(run.errors, run.status);
    if (!found) found = report_in(printed, run.status);
    // ITMO's unit for Pascal words a part mark as "pc5 ...".
    if (run.status == testlib_dirt && printed.starts_with("pc") && contains(printed, " "))
        found = std::string(printed).insert(printed.find(' '), ")").replace(0, 2, partly);
    const std::string report(trimmed(legible(found.value_or(printed).substr(0, longest_message))));
    if (run.status == testlib_points || (found && report.starts_with(partly)))
        return with_points(role, report, in_percent);
    if (run.status == testlib_ok) return {Verdict::ac, verbatim(report)};
    // An interpreter that dies of an exception exits with 1 too.
    if (run.status == testlib_wrong && !contains(run.errors, "Traceback (most recent") &&
        !contains(run.errors, "Exception in thread"))
        return {Verdict::wa, verbatim(report)};
    if (run.status == testlib_unreadable || run.status == testlib_dirt ||
        run.status == testlib_early_end)
        return {Verdict::pe, verbatim(report)};
    const bool like_ejudge = run.status == 5 || run.status == 6;
    return {
        Verdict::je,
        verbatim(legible(failure_of(role, run)) +
                 (run.errors.empty() && !report.empty() ? "\n" + report : "") +
                 (like_ejudge ? "\nejudge's exit statuses are not supported; use testlib's" : ""))};
}

}  // namespace

Invocation testlib_call(const TestCase& test, const Blob& output, const fs::path& /*feedback*/) {
    Invocation call{jury_limits,
                    {attachment_path(0), attachment_path(1), attachment_path(2)},
                    {},
                    {test.input, output, test.answer}};
    call.arguments.insert(call.arguments.end(), test.checker_arguments.begin(),
                          test.checker_arguments.end());
    return call;
}

Assessment testlib_verdict(const std::string& role, const Execution& run,
                           const fs::path& /*feedback*/) {
    return read_testlib(role, run, false);
}

Assessment testlib_verdict_in_percent(const std::string& role, const Execution& run,
                                      const fs::path& /*feedback*/) {
    return read_testlib(role, run, true);
}

}  // namespace olymp
