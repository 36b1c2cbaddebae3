#include "cli/report_view.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>

namespace olymp::cli {
namespace {

constexpr std::size_t lines_shown = 30;
constexpr std::size_t data_lines_shown = 12;
constexpr std::size_t failures_shown = 3;  // in each group

std::string first_line(const std::string& message) {
    return printable(message.substr(0, message.find('\n')));
}

// If the checker blames a line further down, starts the output just above it.
std::string around_blamed_line(const TestResult& test) {
    constexpr std::string_view prefix = "line ";
    const long blamed = test.message.en.starts_with(prefix)
                            ? std::atol(test.message.en.c_str() + prefix.size())
                            : 0;
    if (blamed <= static_cast<long>(data_lines_shown)) return test.output;
    std::size_t start = 0;
    for (long line = 1; line < blamed - 3; ++line) {
        start = test.output.find('\n', start) + 1;
        if (start == 0) return test.output;
    }
    return "…\n" + test.output.substr(start);
}

void add_group_row(Table& table, const GroupResult& group, std::size_t size,
                   std::span<const TestResult> tests, bool scoring, const Console& console) {
    const std::string title = printable(console.tr(group.title));
    const std::string score = scoring && group.max_score > 0 ? describe_score(group.score) + "/" +
                                                                   describe_score(group.max_score)
                                                             : "";
    if (tests.empty())
        return table.add({title, styled("—", Style::dim), "", score, "", "",
                          styled(console.tr("skipped", "пропущено"), Style::dim)});
    table.add(
        {title, styled_code(group.verdict),
         fmt::format("{}/{}", std::ranges::count_if(tests, passes, &TestResult::verdict), size),
         score, console.tr(describe_time(std::ranges::max(tests, {}, &TestResult::time).time)),
         console.tr(describe_size(std::ranges::max(tests, {}, &TestResult::memory).memory))});
}

void add_test_rows(Table& table, const std::string& group, std::span<const TestResult> tests,
                   bool every_test, const Console& console) {
    std::size_t failures = 0;
    for (const TestResult& test : tests) {
        if (!every_test && (test.verdict == Verdict::ac || ++failures > failures_shown)) continue;
        const std::string name =
            test.name.starts_with(group + "/") ? test.name.substr(group.size() + 1) : test.name;
        table.add({"  " + printable(name), styled_code(test.verdict), "", "",
                   console.tr(describe_time(test.time)), console.tr(describe_size(test.memory)),
                   first_line(console.tr(test.message))});
    }
    if (failures > failures_shown)
        table.add(
            {styled(console.tr(text("  and {0} more", "  и ещё {0}", failures - failures_shown)),
                    Style::dim)});
}

}  // namespace

std::string styled_code(Verdict verdict) {
    return styled(name_of(verdict).code, style_of(verdict));
}

std::string verdict_line(const Assessment& assessment, const Console& console) {
    const std::string reason = printable(console.tr(assessment.message));
    return styled_code(assessment.verdict) + " " + console.tr(describe(assessment.verdict)) +
           (reason.empty() ? "" : ": " + reason);
}

std::string time_used(const Report& report, const Console& console) {
    return console.tr(text("{0} of {1}", "{0} из {1}", describe_time(report.longest_time()),
                           describe_time(report.time_limit)));
}

std::string memory_used(const Report& report, const Console& console) {
    return console.tr(text("{0} of {1}", "{0} из {1}", describe_size(report.peak_memory()),
                           describe_size(report.memory_limit)));
}

std::string captioned(const std::string& caption, std::string_view content) {
    return styled(caption, Style::bold) + "\n" +
           indented(content.empty() ? styled("∅", Style::dim) : excerpt(content, data_lines_shown));
}

std::string comparison(const TestResult& test, const Console& console) {
    return captioned(console.tr("Input", "Ввод"), test.input) +
           captioned(console.tr("Your output", "Ваш вывод"), around_blamed_line(test)) +
           captioned(console.tr("A right answer", "Верный ответ"), test.answer);
}

std::string results_table(const Problem& problem, const Report& report, bool every_test,
                          const Console& console) {
    if (report.groups.empty()) return "";
    Table table("llrrrrl");
    table.add_heading({console.tr("group", "группа"), console.tr("verdict", "вердикт"),
                       console.tr("passed", "тесты"),
                       report.scoring ? console.tr("score", "баллы") : "",
                       console.tr("time", "время"), console.tr("memory", "память")});
    const std::vector<const Group*> groups = problem.root.leaves();
    std::span<const TestResult> rest = report.tests;
    for (std::size_t i = 0; i < report.groups.size(); ++i) {
        const GroupResult& group = report.groups[i];
        const auto tests = rest.first(group.tests_run);
        rest = rest.subspan(group.tests_run);
        add_group_row(table, group, groups[i]->end_test - groups[i]->first_test, tests,
                      report.scoring, console);
        add_test_rows(table, group.name, tests, every_test, console);
    }
    return table.str() + "\n";
}

std::string conclusion(const Report& report, const Console& console) {
    std::string lines;
    if (!report.log.empty()) lines += excerpt(report.log, lines_shown) + "\n";
    const TestResult* failure = report.first_failure();
    if (failure != nullptr && failure->verdict == Verdict::je)
        lines += excerpt(failure->message.en, lines_shown) + "\n";
    // A sample is small enough to show, and so is one's own input.
    if (failure != nullptr && !(failure->input + failure->answer).empty() &&
        (report.groups.empty() || failure->name.starts_with("sample/")))
        lines += comparison(*failure, console) + "\n";
    if (failure != nullptr && !failure->errors.empty())
        lines += captioned(console.tr("Standard error", "Поток ошибок"), failure->errors) + "\n";
    for (const Text& hint : report.hints)
        lines +=
            styled(console.tr("Hint: ", "Подсказка: "), Style::warning) + console.tr(hint) + "\n";

    lines += verdict_line(
        {report.verdict, failure != nullptr && report.groups.empty() ? failure->message : Text()},
        console);
    if (failure != nullptr && failure->verdict == report.verdict && !report.groups.empty())
        lines += console.tr(" on ", " на тесте ") + printable(failure->name);
    if (report.scoring && (report.verdict != Verdict::je || report.score > 0)) {
        lines += console.tr(text(" · score {0} of {1}", " · баллы: {0} из {1}",
                                 describe_score(report.score), describe_score(report.max_score)));
    }
    if (!report.tests.empty())
        lines += " · " + time_used(report, console) + " · " + memory_used(report, console);
    return lines + "\n";
}

}  // namespace olymp::cli
