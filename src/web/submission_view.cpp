#include "web/submission_view.hpp"

#include "service/feedback.hpp"
#include "web/explanation_view.hpp"
#include "web/parts.hpp"

namespace olymp::web {
namespace {

using Status = SubmissionView::Status;

Json shown_verdict(const Call& call, const SubmissionView& view, Verdict verdict) {
    if (view.input_refused)
        return {{"code", "—"},
                {"name", call.tr("Invalid input", "Некорректный ввод")},
                {"tone", "bad"}};
    if (view.unchecked && verdict == Verdict::ac)
        return {{"code", "OK"},
                {"name", call.tr("Ran; not checked during a contest",
                                 "Выполнено; во время турнира не проверяется")},
                {"tone", "waiting"}};
    return verdict_part(call, name_of(verdict).code);
}

Json groups_part(const Call& call, const SubmissionView& view) {
    Json groups = Json::array();
    auto test = view.report.tests.begin();
    for (const GroupResult& group : view.report.groups) {
        Json tests = Json::array();
        while (tests.size() < group.tests_run) {
            tests.push_back(test_part(call, view, *test++));
            tests.back()["number"] = tests.size();
        }
        const bool finished = groups.size() < view.finished_groups;
        const bool scored = view.report.scoring && group.max_score > 0;
        groups.push_back(
            {{"title", call.tr(group.title)},
             {"verdict",
              finished && !group.skipped ? shown_verdict(call, view, group.verdict) : Json()},
             {"skipped", group.skipped},
             {"score", scored && finished ? describe_score(group.score) : ""},
             {"max_score", scored ? describe_score(group.max_score) : ""},
             {"tests", tests}});
    }
    return groups;
}

}  // namespace

bool may_have_answers(const Call& call, const store::Submission& submission) {
    return call.may_see(submission.problem) && call.may_get_help(submission.problem);
}

Json test_part(const Call& call, const SubmissionView& view, const TestResult& test) {
    return {{"name", call.is_teacher() ? test.name : ""},
            {"verdict", shown_verdict(call, view, test.verdict)},
            {"time", call.tr(describe_time(test.time))},
            {"memory", call.tr(describe_size(test.memory))},
            {"message", call.tr(test.message)},
            {"has_details", !test.input.empty() || !test.output.empty() || !test.errors.empty()},
            {"input", test.input},
            {"output", test.output},
            {"answer", test.answer},
            {"stderr", test.errors}};
}

store::Submission captured_submission(const Call& call) {
    auto submission = store::submission_with_id(call.db, call.captured_id());
    if (!submission || (submission->user != call.user->id && !call.is_teacher())) refuse_missing();
    return std::move(*submission);
}

SubmissionView view_of(const Call& call, const store::Submission& submission) {
    SubmissionView view;
    const auto progress = store::progress_of(call.db, submission.id, store::task::judge);
    if (!progress) {
        view = {Status::done, service::report_from(store::report_of(call.db, submission.id))};
        view.finished_groups = view.report.groups.size();
    } else if (!progress->empty()) {
        service::PartialReport partial = service::partial_report_from(*progress);
        view = {Status::running, std::move(partial.report), partial.finished_groups};
    }
    view.input_refused = service::refuses_input(view.report);
    view.unchecked = submission.mode == store::mode::input && !may_have_answers(call, submission);
    if (view.unchecked) view.report = service::without_answers(std::move(view.report));
    if (!call.is_teacher()) view.report = service::for_pupil(std::move(view.report));
    return view;
}

Json result_part(const Call& call, const store::Submission& submission) {
    const SubmissionView view = view_of(call, submission);
    const Report& report = view.report;
    const bool done = view.status == Status::done;
    Json result{
        {"id", submission.id},
        {"queued", view.status == Status::queued},
        {"running", view.status == Status::running},
        {"done", done},
        {"settled", done},
        {"is_run", submission.mode != store::mode::submit},
        {"verdict", done ? shown_verdict(call, view, report.verdict) : verdict_part(call, "")},
        {"groups", groups_part(call, view)},
        {"log", report.log},
        {"hints", Json::array()}};
    if (!done) {
        result["state"] =
            view.status == Status::queued
                ? "queued"
                : fmt::format("running-{}-{}", view.finished_groups, report.tests.size());
        return result;
    }
    // It may have been judged since the caller read it.
    const store::Submission judged =
        store::submission_with_id(call.db, submission.id).value_or(submission);
    for (const Text& hint : report.hints) result["hints"].push_back({{"text", call.tr(hint)}});
    if (report.scoring && (report.verdict != Verdict::je || report.score > 0))
        result.update({{"score", describe_score(report.score)},
                       {"max_score", describe_score(report.max_score)}});
    if (judged.outcome.memory > 0) {
        result.update({{"time", call.tr(describe_time(judged.outcome.time))},
                       {"time_limit", call.tr(describe_time(report.time_limit))},
                       {"memory", call.tr(describe_size(judged.outcome.memory))},
                       {"memory_limit", call.tr(describe_size(report.memory_limit))}});
    }
    const std::string search = add_explanation(call, judged, result);
    result["state"] = "done" + search;
    return result;
}

}  // namespace olymp::web
