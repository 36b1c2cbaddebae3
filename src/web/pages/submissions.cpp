// Sending a solution in, following it, and asking for a counterexample.
#include "web/actions.hpp"
#include "web/explanation_view.hpp"
#include "web/parts.hpp"
#include "web/routes.hpp"
#include "web/submission_view.hpp"

namespace olymp::web {
namespace {

Response lead_to(const Call& call, Id submission) {
    return call.wants_json() ? json({{"id", submission}})
                             : redirect(fmt::format("/submissions/{}", submission));
}

Response submit_form(Call& call) {
    const Fields& form = call.form;
    return lead_to(call, send_in(call, {call.captures[0],
                                        form["filename"],
                                        form["language"],
                                        form["mode"],
                                        {form["source"], form["input"]}}));
}

Response submissions_page(Call& call) {
    constexpr int page_size = 50;
    const Fields& query = call.request.query;
    const store::Filter filter{call.is_teacher() ? parse_id(query["user"]) : call.user->id,
                               query["problem"], query["verdict"], parse_id(query["before"])};
    const std::vector<store::Submission> found =
        store::submissions_matching(call.db, filter, page_size);
    Json data{{"rows", submission_rows(call, found)},
              {"problem", filter.problem},
              {"user", call.is_teacher() ? query["user"] : ""}};
    for (const VerdictName& name : verdict_names) {
        data["verdicts"].push_back(option_part(
            std::string(name.code), fmt::format("{} · {}", name.code, call.tr(name.en, name.ru)),
            name.code == filter.verdict));
    }
    if (found.size() == page_size)
        data["older_url"] = url_with(call, {"user", "problem", "verdict"},
                                     {{"before", std::to_string(found.back().id)}});
    return call.page("submissions", call.tr("Submissions", "Посылки"), std::move(data));
}

Response submission_page(Call& call) {
    const store::Submission submission = captured_submission(call);
    const Json result = result_part(call, submission);
    Json data = submission_row(call, submission);
    data.update({{"verdict", result["verdict"]},
                 {"is_run", result["is_run"]},
                 {"filename", submission.filename},
                 {"source", store::assignment_of(call.db, submission.id).upload.source},
                 {"result_html", call.fragment("result", result)}});
    for (const store::Judging& judging :
         store::judgings_of(call.db, submission.id, call.is_teacher() ? 20 : 0)) {
        data["judgings"].push_back({{"when", format_moment(judging.finished)},
                                    {"verdict", verdict_part(call, judging.outcome.verdict)},
                                    {"toolchain", judging.toolchain},
                                    {"package", judging.package}});
    }
    return call.page("submission", call.tr(text("Submission {0}", "Посылка {0}", submission.id)),
                     std::move(data));
}

Response result_fragment(Call& call) {
    const store::Submission submission = captured_submission(call);
    Json result = result_part(call, submission);
    if (result["state"] == call.request.query["seen"]) call.awaited = submission.id;
    return html(call.fragment("result", std::move(result)));
}

Response source_file(Call& call) {
    const store::Submission submission = captured_submission(call);
    return download(store::assignment_of(call.db, submission.id).upload.source,
                    "application/octet-stream", submission.filename);
}

Response ask_for_counterexample(Call& call) {
    const store::Submission submission = captured_submission(call);
    call.expect_help_allowed(submission.problem);
    if (!is_explainable(call, submission))
        throw Refusal{409, text("There is no counterexample to look for here.",
                                "Для этой посылки контрпример не ищется.")};
    ask_for_search(call, submission.id);
    return lead_to(call, submission.id);
}

Response counterexample_picture(Call& call) {
    const store::Submission submission = captured_submission(call);
    call.expect_help_allowed(submission.problem);
    const auto explanation = explanation_for(call, submission);
    std::string picture = explanation ? call.tr(explanation->picture) : "";
    if (picture.empty()) refuse_missing();
    return {200, "image/svg+xml", std::move(picture)};
}

}  // namespace

Routes submission_routes() {
    return {
        {"POST", "/problems/*/submit", Who::user, Work::writing, submit_form},
        {"GET", "/submissions", Who::user, Work::reading, submissions_page},
        {"GET", "/submissions/*", Who::user, Work::reading, submission_page},
        {"GET", "/submissions/*/result", Who::user, Work::reading, result_fragment},
        {"GET", "/submissions/*/source", Who::user, Work::reading, source_file},
        {"POST", "/submissions/*/explain", Who::user, Work::writing, ask_for_counterexample},
        {"GET", "/submissions/*/picture", Who::user, Work::reading, counterexample_picture},
    };
}

}  // namespace olymp::web
