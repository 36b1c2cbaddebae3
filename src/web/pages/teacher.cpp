// What needs a teacher's attention, and the switches of the whole site.
#include <limits>

#include "store/counterexamples.hpp"
#include "store/messages.hpp"
#include "web/parts.hpp"
#include "web/questions.hpp"
#include "web/routes.hpp"

namespace olymp::web {
namespace {

Json dispute_rows(const Call& call) {
    Json rows = Json::array();
    for (const auto& [problem, record] : store::disputes(call.db, 20)) {
        const stress::Dispute dispute = service::dispute_from(record);
        const service::Listing* listing = call.shelf->find(problem);
        rows.push_back({{"problem", problem},
                        {"title", listing == nullptr ? problem : call.tr(listing->summary.title)},
                        {"url", problem_url(problem)},
                        {"reason", call.tr(dispute.reason)},
                        {"input", dispute.input}});
    }
    return rows;
}

Response teacher_page(Call& call) {
    Json data{
        {"pupils", std::ranges::count(store::all_users(call.db), false, &store::User::teacher)},
        {"problems", std::ranges::count_if(call.shelf->in_order, &service::Listing::can_be_judged)},
        {"queued", store::queue_length(call.db)},
        {"under_way", store::jobs_under_way(call.db)},
        {"judge_errors", submission_rows(call, store::judge_errors(call.db, 20))}};
    data.update(questions_part(call, {.unanswered = true}));
    data["disputes"] = dispute_rows(call);
    data["package_errors"] = packages_needing_attention(call, 20);
    return call.page("teacher", call.tr("Teacher", "Учителю"), std::move(data));
}

Response switch_registration(Call& call) {
    store::set_registration_open(call.db, call.form["open"] == "1");
    return redirect("/teacher?done=saved");
}

Response switch_hidden_tests(Call& call) {
    const std::string& problem = call.listing(call.form["problem"]).summary.id;
    store::set_tests_open(call.db, problem, call.form["open"] == "1");
    return redirect(problem_url(problem) + "?done=saved");
}

Response dismiss_dispute(Call& call) {
    store::dismiss_dispute(call.db, call.form["problem"]);
    return redirect("/teacher");
}

Response reload_packages(Call& call) {
    call.services.depot.reload();
    return redirect(call.form["back"] == "packages" ? "/teacher/packages?done=reloaded"
                                                    : "/teacher?done=reloaded");
}

// The submissions that the form names, and the page to go back to.
std::pair<std::vector<store::Selection>, std::string> chosen_for_rejudging(const Call& call) {
    if (const auto submission =
            store::submission_with_id(call.db, parse_id(call.form["submission"]))) {
        return {{{.submission = submission->id}}, fmt::format("/submissions/{}", submission->id)};
    }
    if (const auto contest = store::contest_with_id(call.db, parse_id(call.form["contest"]))) {
        std::vector<store::Selection> attempts;
        for (const std::string& problem : contest->problems)
            attempts.push_back({0, problem, contest->starts, contest->ends});
        return {attempts, fmt::format("/contests/{}", contest->id)};
    }
    const std::string& problem = call.listing(call.form["problem"]).summary.id;
    return {{{.problem = problem}}, problem_url(problem)};
}

Response rejudge_chosen(Call& call) {
    const auto [submissions, page] = chosen_for_rejudging(call);
    store::rejudge(call.db, submissions);
    return redirect(page + "?done=rejudged");
}

}  // namespace

Routes teacher_routes() {
    return {
        {"GET", "/teacher", Who::teacher, Work::reading, teacher_page},
        {"POST", "/teacher/registration", Who::teacher, Work::writing, switch_registration},
        {"POST", "/teacher/hidden-tests", Who::teacher, Work::writing, switch_hidden_tests},
        {"POST", "/teacher/dismiss", Who::teacher, Work::writing, dismiss_dispute},
        {"POST", "/teacher/reload", Who::teacher, Work::writing, reload_packages},
        {"POST", "/teacher/rejudge", Who::teacher, Work::writing, rejudge_chosen},
    };
}

}  // namespace olymp::web
