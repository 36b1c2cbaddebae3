// Contests as pupils see them, with their questions.
#include "store/messages.hpp"
#include "web/actions.hpp"
#include "web/parts.hpp"
#include "web/questions.hpp"
#include "web/routes.hpp"

namespace olymp::web {
namespace {

Response contests_page(Call& call) {
    Json data = Json::object();
    for (const store::Contest& contest : store::contests_ending_after(call.db, 0))
        data["contests"].push_back(contest_part(call, contest));
    return call.page("contests", call.tr("Contests", "Турниры"), std::move(data));
}

Response contest_page(Call& call) {
    const store::Contest contest = captured_contest(call);
    Json data{{"contest", contest_part(call, contest)},
              {"takes_part", call.is_teacher() || contest.ranks(*call.user)}};
    const store::Cells cells = store::cells_of(call.db, contest.id, call.user->id);
    for (std::size_t place = 0;
         place < contest.problems.size() && (call.is_teacher() || call.now >= contest.starts);
         ++place) {
        const service::Listing* listing = call.shelf->find(contest.problems[place]);
        if (!call.is_teacher() && listing != nullptr && !listing->can_be_judged()) continue;
        Json& problem =
            data["problems"].emplace_back(problem_with_marks(call, contest.problems[place], cells));
        problem["letter"] = letter_of(place);
    }
    data.update(questions_part(
        call, {.contest = contest.id, .reader = call.is_teacher() ? 0 : call.user->id}));
    return call.page("contest", contest.title, std::move(data));
}

Response ask_question(Call& call) {
    constexpr std::size_t most_unanswered = 100;
    const store::Contest contest = captured_contest(call);
    expect_within(call.services.messages_by_user, std::to_string(call.user->id));
    if (store::count_questions(
            call.db, {.contest = contest.id, .asker = call.user->id, .unanswered = true}) >=
        most_unanswered) {
        throw Refusal{429, text("You have {0} questions waiting for an answer already.",
                                "Ответа ждут уже {0} ваших вопросов.", most_unanswered)};
    }
    store::ask(call.db, contest.id, call.user->id, clean_message(call.form["body"]));
    return redirect(fmt::format("/contests/{}?done=asked", contest.id));
}

Response answer_question(Call& call) {
    const Id contest =
        store::answer(call.db, call.captured_id(), clean_message(call.form["answer"]),
                      !call.form["public"].empty());
    if (contest == 0) refuse_missing();
    return redirect(fmt::format("/contests/{}?done=saved", contest));
}

}  // namespace

Routes contest_routes() {
    return {
        {"GET", "/contests", Who::anyone, Work::reading, contests_page},
        {"GET", "/contests/*", Who::user, Work::reading, contest_page},
        {"POST", "/contests/*/questions", Who::user, Work::writing, ask_question},
        {"POST", "/teacher/questions/*", Who::teacher, Work::writing, answer_question},
    };
}

}  // namespace olymp::web
