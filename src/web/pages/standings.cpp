// Tables of pupils by problems: a contest's standings, their export, and progress in the archive.
#include <set>

#include "web/parts.hpp"
#include "web/routes.hpp"

namespace olymp::web {
namespace {

// A cell holds only numbers, and thousands of them through a template would treble a page's time.
std::string cell_html(const store::Cells& cells, const std::string& problem,
                      const store::Contest& rules) {
    const auto found = cells.find(problem);
    const store::Cell cell = found != cells.end() ? found->second : store::Cell();
    std::string value;
    std::string note = cell.pending > 0 ? fmt::format("?{}", cell.pending) : "";
    const char* tone = cell.pending > 0                        ? "waiting"
                       : cell.rejected == 0 && cell.score == 0 ? ""
                       : cell.score > 0 && !rules.icpc         ? "partial"
                                                               : "bad";
    if (cell.solved_at != 0) {
        tone = "good";
        value = !rules.icpc         ? describe_score(cell.score)
                : cell.rejected > 0 ? fmt::format("+{}", cell.rejected)
                                    : "+";
        note = rules.icpc ? std::to_string((cell.solved_at - rules.starts) / store::minute) : "";
    } else if (cell.rejected > 0 || (cell.score > 0 && !rules.icpc)) {
        value = rules.icpc ? fmt::format("−{}", cell.rejected) : describe_score(cell.score);
    } else {
        std::swap(value, note);
    }
    return fmt::format(R"(<td class="{}">{}{}</td>)", tone, value,
                       note.empty() ? "" : "<small>" + note + "</small>");
}

std::string cells_html(const store::Cells& cells, const std::vector<std::string>& problems,
                       const store::Contest& rules) {
    std::string row;
    for (const std::string& problem : problems) row += cell_html(cells, problem, rules);
    return row;
}

constexpr std::size_t rows_on_a_page = 500;

Response standings_page(Call& call) {
    store::Contest contest = captured_contest(call);
    if (call.now < contest.starts && !call.is_teacher()) contest.problems.clear();
    const bool frozen = contest.is_frozen(call.now) && !call.is_teacher();
    Json problems = Json::array();
    for (const std::string& problem : contest.problems)
        problems.push_back({{"letter", letter_of(problems.size())},
                            {"id", problem},
                            {"title", title_of(call, problem)}});
    Json rows = Json::array();
    const std::vector<store::Standing> all = store::standings(call.db, contest, frozen);
    const Paging paging = paginate(call, all.size(), rows_on_a_page, {});
    for (std::size_t i = 0; i < all.size(); ++i) {
        const store::Standing& row = all[i];
        // One's own row is on every page.
        if ((i < paging.first || i >= paging.end) && row.user.id != call.user->id) continue;
        Json& part = rows.emplace_back(Json{{"place", row.place},
                                            {"name", row.user.name},
                                            {"group", row.user.group},
                                            {"mine", row.user.id == call.user->id},
                                            {"total", describe_score(row.total)},
                                            {"penalty", row.penalty}});
        part["cells_html"] = cells_html(row.cells, contest.problems, contest);
    }
    return call.page("standings", contest.title,
                     {{"contest", contest_part(call, contest)},
                      {"frozen", frozen},
                      {"pages", paging.links},
                      {"problems", std::move(problems)},
                      {"rows", std::move(rows)}});
}

// An apostrophe keeps a spreadsheet from taking a name for a formula. One that expects the other
// separator ignores the quotes, so a cell may also start after a comma or a semicolon.
std::string csv_text(const std::string& words) {
    std::string guarded;
    bool may_start_cell = true;
    for (const char byte : words) {
        if (may_start_cell && contains("=+-@", std::string_view(&byte, 1))) guarded += '\'';
        guarded += byte;
        if (byte != ' ' && byte != '"') may_start_cell = byte == ',' || byte == ';';
    }
    return fmt::format("\"{}\"", replaced(guarded, "\"", "\"\""));
}

Response standings_csv(Call& call) {
    const store::Contest contest = captured_contest(call);
    // As a spreadsheet in that language expects them.
    const std::string separator = call.tr(",", ";");
    const auto number = [&call](double value) {
        return replaced(describe_score(value), ".", call.tr(".", ","));
    };
    std::string csv = "\uFEFF";
    const auto add_line = [&](const std::vector<std::string>& cells) {
        csv += fmt::format("{}\r\n", fmt::join(cells, separator));
    };

    std::vector<std::string> header = split(call.tr("Place Name Group", "Место Имя Группа"));
    for (std::size_t place = 0; place < contest.problems.size(); ++place) {
        header.push_back(letter_of(place) + (contest.icpc ? call.tr(" minute", " минута") : ""));
        if (contest.icpc) header.push_back(letter_of(place) + call.tr(" rejected", " отклонено"));
    }
    std::ranges::move(
        split(contest.icpc ? call.tr("Solved Penalty", "Решено Штраф") : call.tr("Total", "Всего")),
        std::back_inserter(header));
    add_line(header);
    for (store::Standing& row : store::standings(call.db, contest, false)) {
        std::vector<std::string> line{std::to_string(row.place), csv_text(row.user.name),
                                      csv_text(row.user.group)};
        for (const std::string& problem : contest.problems) {
            const store::Cell& cell = row.cells[problem];
            if (contest.icpc)
                line.push_back(
                    cell.solved_at != 0
                        ? std::to_string((cell.solved_at - contest.starts) / store::minute)
                        : "");
            line.push_back(contest.icpc ? std::to_string(cell.rejected) : number(cell.score));
        }
        line.push_back(number(row.total));
        if (contest.icpc) line.push_back(std::to_string(row.penalty));
        add_line(line);
    }
    return download(csv, "text/csv; charset=utf-8", fmt::format("standings-{}.csv", contest.id));
}

Response progress_page(Call& call) {
    constexpr std::size_t columns = 15;
    const std::string& group = call.request.query["group"];
    std::map<Id, store::Cells> cells = store::cells_by_user(call.db, store::whole_archive, false);
    std::vector<store::User> pupils = store::all_users(call.db);
    std::erase_if(pupils, [&group](const store::User& user) {
        return user.teacher || (!group.empty() && user.group != group);
    });
    std::set<std::string> tried;
    for (const store::User& pupil : pupils) {
        for (const auto& [problem, cell] : cells[pupil.id]) tried.insert(problem);
    }
    const Paging paging = paginate(call, tried.size(), columns, {"group"});
    const std::vector<std::string> shown(std::next(tried.begin(), paging.first),
                                         std::next(tried.begin(), paging.end));

    Json data{{"groups", group_options(call, group)},
              {"pages", paging.links},
              {"problems", Json::array()}};
    for (const std::string& problem : shown)
        data["problems"].push_back({{"id", problem}, {"title", title_of(call, problem)}});
    for (const store::User& pupil : pupils) {
        const auto solved = std::ranges::count_if(
            cells[pupil.id], [](const auto& entry) { return entry.second.solved_at != 0; });
        Json& row =
            data["rows"].emplace_back(Json{{"name", pupil.name},
                                           {"group", pupil.group},
                                           {"url", fmt::format("/submissions?user={}", pupil.id)},
                                           {"total", solved}});
        row["cells_html"] = cells_html(cells[pupil.id], shown, {});
    }
    return call.page("progress", call.tr("Progress", "Успеваемость"), std::move(data));
}

}  // namespace

Routes standings_routes() {
    return {
        {"GET", "/contests/*/standings", Who::user, Work::reading, standings_page},
        {"GET", "/contests/*/standings.csv", Who::teacher, Work::reading, standings_csv},
        {"GET", "/teacher/progress", Who::teacher, Work::reading, progress_page},
    };
}

}  // namespace olymp::web
