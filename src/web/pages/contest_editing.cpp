// A teacher's form for making and changing a contest.
#include <ctime>

#include "web/actions.hpp"
#include "web/parts.hpp"
#include "web/routes.hpp"

namespace olymp::web {
namespace {

constexpr auto input_format = "%Y-%m-%dT%H:%M";
constexpr std::size_t most_problems = 100;

store::Contest contest_or_new(const Call& call, const std::string& id) {
    if (id.empty()) {
        const store::Moment step = 5 * store::minute;
        const store::Moment soon = (call.now / step + 1) * step;
        return {.starts = soon, .ends = soon + 120 * store::minute, .hides = true};
    }
    auto contest = store::contest_with_id(call.db, parse_id(id));
    if (!contest) refuse_missing();
    return std::move(*contest);
}

void add_problems(const Call& call, store::Contest& contest,
                  const std::vector<std::string>& problems) {
    for (const std::string& problem : problems) {
        // A package's fault must not keep its contest from being edited.
        if (call.shelf->find(problem) == nullptr)
            throw Refusal{404, text("There is no such problem.", "Такой задачи нет.")};
        if (!contest.has(problem)) contest.problems.push_back(problem);
        if (contest.problems.size() > most_problems)
            throw Refusal{400, text("A contest may have at most {0} problems.",
                                    "В турнире может быть не больше {0} задач.", most_problems)};
    }
}

// Seconds are optional.
store::Moment parse_moment(const std::string& typed) {
    std::tm parts{.tm_isdst = -1};
    const char* rest = ::strptime(typed.c_str(), input_format, &parts);
    if (rest != nullptr && *rest == ':') rest = ::strptime(rest, ":%S", &parts);
    if (rest == nullptr || *rest != 0 || parts.tm_year < 100)
        throw Refusal{400, text("Give the start and the end as a date and a time.",
                                "Укажите дату и время начала и конца.")};
    return std::mktime(&parts) * store::second;
}

Response contest_form(Call& call) {
    store::Contest contest = contest_or_new(call, call.request.query["id"]);
    add_problems(call, contest, call.request.query.all("problem"));
    Json data{{"id", contest.id != 0 ? Json(contest.id) : Json()},
              {"title_value", contest.title},
              {"starts", format_moment(contest.starts, input_format)},
              {"ends", format_moment(contest.ends, input_format)},
              {"freeze_minutes", contest.freeze_minutes},
              {"hides", contest.hides},
              {"zone", format_moment(call.now, "%Z, %H:%M")},
              {"groups", group_options(call, contest.group)},
              {"rules",
               {option_part("points", call.tr("By points", "По баллам"), !contest.icpc),
                option_part("icpc", "ICPC", contest.icpc)}}};
    for (const std::string& problem : contest.problems)
        data["problems"].push_back({{"id", problem}, {"title", title_of(call, problem)}});
    return call.page("contest_form", call.tr("Contest", "Турнир"), std::move(data));
}

Response save_contest_form(Call& call) {
    const Fields& form = call.form;
    store::Contest contest{contest_or_new(call, form["id"]).id,
                           clean_line(form["title"], 200, text("Title", "Название")),
                           parse_moment(form["starts"]),
                           parse_moment(form["ends"]),
                           parse_id(form["freeze_minutes"]),
                           form["rules"] == "icpc",
                           form["group"],
                           !form["hides"].empty()};
    add_problems(call, contest, form.all("problem"));
    if (contest.problems.empty())
        throw Refusal{400, text("Tick at least one problem.", "Отметьте хотя бы одну задачу.")};
    if (contest.ends <= contest.starts)
        throw Refusal{
            400, text("The end must come after the start.", "Конец должен быть позже начала.")};
    if (contest.freeze_minutes > (contest.ends - contest.starts) / store::minute)
        throw Refusal{400, text("The freeze is longer than the contest.",
                                "Заморозка длиннее самого турнира.")};
    return redirect(
        fmt::format("/contests/{}?done=saved", store::save_contest(call.db, std::move(contest))));
}

Response remove_contest(Call& call) {
    store::delete_contest(call.db, parse_id(call.form["id"]));
    return redirect("/contests?done=deleted");
}

}  // namespace

Routes contest_editing_routes() {
    return {
        {"GET", "/teacher/contest", Who::teacher, Work::reading, contest_form},
        {"POST", "/teacher/contest", Who::teacher, Work::writing, save_contest_form},
        {"POST", "/teacher/contest/delete", Who::teacher, Work::writing, remove_contest},
    };
}

}  // namespace olymp::web
