#include "web/parts.hpp"

#include <ctime>

#include "store/packages.hpp"

namespace olymp::web {

std::string format_moment(store::Moment moment, const char* pattern) {
    const std::time_t seconds = moment / store::second;
    std::tm parts{};
    std::array<char, 64> buffer{};
    std::strftime(buffer.data(), buffer.size(), pattern, ::localtime_r(&seconds, &parts));
    return buffer.data();
}

Json verdict_part(const Call& call, std::string_view code) {
    const auto* name = std::ranges::find(verdict_names, code, &VerdictName::code);
    if (name == verdict_names.end())
        return {
            {"code", "…"}, {"name", call.tr("Waiting", "Ожидает проверки")}, {"tone", "waiting"}};
    return {{"code", code},
            {"name", call.tr(name->en, name->ru)},
            {"tone", code == "AC"                   ? "good"
                     : code == "JE" || code == "PC" ? "warning"
                                                    : "bad"}};
}

Json option_part(const std::string& value, const std::string& label, bool selected) {
    return {{"value", value}, {"label", label}, {"selected", selected}};
}

Json group_options(const Call& call, const std::string& selected) {
    Json options = Json::array();
    for (const std::string& group : store::group_names(call.db))
        options.push_back(option_part(group, group, group == selected));
    return options;
}

std::string problem_url(const std::string& problem) {
    return "/problems/" + url_encoded(problem);
}

std::optional<Duration> time_limit_of(const Call& call, const service::Listing& listing) {
    const ProblemLimits& limits = listing.summary.limits;
    return limits.inference ? store::settled_time_limit(call.db, listing.hash()) : limits.time;
}

std::string title_of(const Call& call, const std::string& problem) {
    const service::Listing* listing = call.shelf->find(problem);
    return listing != nullptr ? call.tr(listing->summary.title) : problem;
}

Json submission_row(const Call& call, const store::Submission& submission) {
    const store::Outcome& outcome = submission.outcome;
    const service::Listing* listing = call.shelf->find(submission.problem);
    const auto& languages = call.services.toolchain.languages().all();
    const auto language = std::ranges::find(languages, submission.language, &Language::id);
    const bool ran = outcome.memory > 0;
    return {
        {"id", submission.id},
        {"when", format_moment(submission.created)},
        {"user", submission.user_name},
        {"user_url", call.is_teacher() ? fmt::format("/submissions?user={}", submission.user) : ""},
        {"problem", submission.problem},
        {"problem_title", title_of(call, submission.problem)},
        {"language", language != languages.end() ? language->name : submission.language},
        {"mode", language != languages.end() ? language->editor_mode : ""},
        {"verdict", verdict_part(call, outcome.verdict)},
        {"score", ran && (outcome.verdict != "JE" || outcome.score > 0) && listing != nullptr &&
                          listing->summary.scoring && submission.mode == store::mode::submit
                      ? describe_score(outcome.score)
                      : ""},
        {"time", ran ? call.tr(describe_time(outcome.time)) : ""},
        {"memory", ran ? call.tr(describe_size(outcome.memory)) : ""}};
}

Json submission_rows(const Call& call, const std::vector<store::Submission>& submissions) {
    Json rows = Json::array();
    for (const store::Submission& submission : submissions)
        rows.push_back(submission_row(call, submission));
    return rows;
}

Json contest_part(const Call& call, const store::Contest& contest) {
    const bool upcoming = call.now < contest.starts;
    const store::Moment left = (upcoming ? contest.starts : contest.ends) - call.now;
    return {{"id", contest.id},
            {"title", contest.title},
            {"starts", format_moment(contest.starts)},
            {"ends", format_moment(contest.ends)},
            {"upcoming", upcoming},
            {"running", contest.is_running(call.now)},
            {"finished", call.now >= contest.ends},
            {"seconds_left", std::max<store::Moment>(0, left + store::second - 1) / store::second},
            {"icpc", contest.icpc},
            {"group", contest.group},
            {"freeze_minutes", contest.freeze_minutes > 0 ? Json(contest.freeze_minutes) : Json()}};
}

Json problem_with_marks(const Call& call, const std::string& problem, const store::Cells& cells) {
    const auto cell = cells.find(problem);
    const bool solved = cell != cells.end() && cell->second.solved_at != 0;
    const bool tried = cell != cells.end() && !solved;
    return {{"id", problem},
            {"title", title_of(call, problem)},
            {"solved", solved},
            {"tried", tried},
            {"score", tried && cell->second.score > 0 ? describe_score(cell->second.score) : ""}};
}

std::string url_with(const Call& call, const std::vector<std::string>& kept,
                     const std::map<std::string, std::string>& changes) {
    std::map<std::string, std::string> values = changes;
    for (const std::string& name : kept) values.emplace(name, call.request.query[name]);
    std::string url = fmt::format("/{}", fmt::join(call.request.path, "/"));
    char separator = '?';
    for (const auto& [name, value] : values) {
        if (!value.empty()) url += std::exchange(separator, '&') + name + "=" + url_encoded(value);
    }
    return url;
}

Paging paginate(const Call& call, std::size_t count, std::size_t size,
                const std::vector<std::string>& kept) {
    const Id last = std::max<Id>(1, (count + size - 1) / size);
    const Id current = std::clamp<Id>(parse_id(call.request.query["page"]), 1, last);
    Paging paging{(current - 1) * size, std::min(count, current * size)};
    for (Id number = 1; last > 1 && number <= last; ++number) {
        const Id distance = std::abs(number - current);
        const bool shown = distance <= 2 || number == 1 || number == last;
        if (!shown && distance > 3) continue;
        paging.links.push_back({{"number", number},
                                {"url", url_with(call, kept, {{"page", std::to_string(number)}})},
                                {"current", distance == 0},
                                {"gap", !shown}});
    }
    return paging;
}

store::Contest captured_contest(const Call& call) {
    auto contest = store::contest_with_id(call.db, call.captured_id());
    if (!contest) refuse_missing();
    return std::move(*contest);
}

std::string letter_of(std::size_t place) {
    constexpr std::size_t letters = 26;
    return (place < letters ? "" : letter_of(place / letters - 1)) +
           static_cast<char>('A' + place % letters);
}

}  // namespace olymp::web
