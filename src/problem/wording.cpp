#include "problem/wording.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace olymp {
namespace {

Text listed(const std::vector<Text>& items, std::string_view separator) {
    Text all;
    for (const Text& item : items) {
        all = all.en.empty() ? item
                             : text("{0}{1}{2}", "{0}{1}{2}", all, std::string(separator), item);
    }
    return all;
}

Text describe_time_limit(const ProblemLimits& limits) {
    if (limits.inference)
        return text("measured from the jury's solutions", "по времени решений жюри");
    if (!limits.slow_time) return describe_time(limits.time);
    return text("{0} ({1} for interpreted and JVM languages)",
                "{0} ({1} для интерпретируемых языков и JVM)", describe_time(limits.time),
                describe_time(*limits.slow_time));
}

Text describe_difficulty(const Difficulty& difficulty) {
    if (difficulty.by != "model") return text("{0}%", "{0}%", difficulty.percent);
    return text("{0}% (a language model's estimate)", "{0}% (оценка языковой модели)",
                difficulty.percent);
}

Text describe_points(const Group& group) {
    const std::string points = describe_score(group.max_score);
    if (group.is_scored_by<AllOrNothing>() || group.is_scored_by<LeastShare>())
        return text("{0}, all or nothing", "{0}, за все тесты сразу", points);
    if (group.is_scored_by<Least>())
        return text("{0}, by the worst test", "{0}, по худшему тесту", points);
    const auto* sum = std::get_if<Sum>(&group.rule);
    if (sum == nullptr || !sum->set_scores.empty() || !sum->test_points.empty())
        return verbatim(points);
    return text("{0} ({1} a test)", "{0} (по {1} за тест)", points,
                describe_score(group.max_score / group.size()));
}

Text describe_feedback(Feedback feedback) {
    if (feedback == Feedback::full)
        return text("every test, with its data", "каждый тест с данными");
    if (feedback == Feedback::every_test) return text("every test", "каждый тест");
    return feedback == Feedback::first_error ? text("first error", "первая ошибка")
                                             : text("points", "баллы");
}

}  // namespace

std::vector<Fact> facts_of(const Problem& problem, bool with_topics) {
    std::vector<Fact> facts{
        {text("Time", "Время"), describe_time_limit(problem.limits)},
        {text("Memory", "Память"), describe_size(problem.limits.memory)},
        {text("Input", "Ввод"),
         text("{0} or standard input", "{0} или стандартный ввод", problem.input_file)},
        {text("Output", "Вывод"),
         text("{0} or standard output", "{0} или стандартный вывод", problem.output_file)}};
    if (problem.is_interactive()) {
        facts.pop_back();
        facts.back() = {text("Interactive", "Интерактивная"),
                        text("standard streams; flush after each line",
                             "стандартные потоки; сбрасывайте буфер после каждой строки")};
    }
    if (!problem.languages.empty())
        facts.push_back({text("Languages", "Языки"),
                         verbatim(fmt::format("{}", fmt::join(problem.languages, ", ")))});
    if (problem.limits.code)
        facts.push_back({text("Size of the code", "Размер кода"),
                         text("{0} KiB", "{0} КиБ", *problem.limits.code / kib)});
    if (!problem.source.empty())
        facts.push_back({text("Source", "Источник"), verbatim(problem.source)});
    if (with_topics && !problem.topics.empty())
        facts.push_back({text("Topics", "Темы"), listed(problem.topics, "; ")});
    if (problem.difficulty)
        facts.push_back(
            {text("Difficulty", "Сложность"), describe_difficulty(*problem.difficulty)});
    return facts;
}

std::string subtask_table(const Problem& problem, Locale locale) {
    if (!problem.scoring) return "";
    const auto tr = [locale](const Text& cell) {
        return replaced(localized(cell, locale), "|", "\\|");
    };
    std::string table = localized(text("| # | Constraints | Tests | Points | Needs | Feedback |",
                                       "| № | Ограничения | Тесты | Баллы | Нужны | Сообщается |"),
                                  locale) +
                        "\n|---|---|---|---|---|---|\n";
    const std::vector<const Group*> groups = problem.root.subgroups.back().leaves();
    // A statement refers to Polygon's groups by their own numbers, which often start at 0.
    const bool numbered = std::ranges::all_of(
        groups, [](const Group* group) { return parse_number(group->title.en).has_value(); });
    const auto number_of = [&](std::size_t row) {
        return numbered ? groups[row]->title.en : std::to_string(row + 1);
    };
    for (std::size_t row = 0; row < groups.size(); ++row) {
        const Group& group = *groups[row];
        std::vector<Text> needs;
        const auto is_needed = [&](const std::string& name) {
            return std::ranges::count(group.needs, name) +
                       std::ranges::count(problem.root.subgroups.back().needs, name) >
                   0;
        };
        if (is_needed("sample")) needs.push_back(text("samples", "примеры"));
        for (std::size_t earlier = 0; earlier < row; ++earlier) {
            if (is_needed(groups[earlier]->name)) needs.push_back(verbatim(number_of(earlier)));
        }
        table += fmt::format("| {} | {} | {} | {} | {} | {} |\n", number_of(row),
                             tr(group.constraints), group.size(), tr(describe_points(group)),
                             needs.empty() ? "—" : tr(listed(needs, ", ")),
                             tr(describe_feedback(group.feedback)));
    }
    return table;
}

}  // namespace olymp
