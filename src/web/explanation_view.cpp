#include "web/explanation_view.hpp"

#include "service/feedback.hpp"
#include "store/counterexamples.hpp"
#include "web/submission_view.hpp"

namespace olymp::web {
namespace {

bool has_failed(const store::Submission& submission) {
    const std::string& verdict = submission.outcome.verdict;
    return submission.mode == store::mode::submit && !verdict.empty() && verdict != "AC" &&
           verdict != "CE" && verdict != "JE";
}

Json explanation_part(const Call& call, Id submission, const service::Explanation& explanation) {
    Json part = test_part(
        call, {}, call.is_teacher() ? explanation.test : service::for_pupil(explanation.test));
    const bool failed = !explanation.failure.empty();
    if (failed && call.is_teacher()) part["message"] = explanation.failure;
    part.update(
        {{"found", explanation.found},
         {"tried", explanation.tried},
         {"failed", failed && !explanation.found},
         {"disputed", explanation.is_disputed},
         {"from_test", explanation.is_from_test},
         {"picture_url",
          explanation.picture.en.empty() ? "" : fmt::format("/submissions/{}/picture", submission)},
         {"line", explanation.line > 0 ? Json(explanation.line) : Json()},
         {"code", explanation.code},
         {"cause", call.tr(explanation.cause)}});
    return part;
}

std::optional<service::Explanation> if_allowed(const Call& call,
                                               const store::Submission& submission,
                                               const std::string& record) {
    if (record.empty()) return std::nullopt;
    service::Explanation explanation = service::explanation_from(record);
    const bool is_closed =
        explanation.is_from_test && !store::are_tests_open(call.db, submission.problem);
    return is_closed ? std::nullopt : std::optional(std::move(explanation));
}

}  // namespace

bool is_explainable(const Call& call, const store::Submission& submission) {
    const service::Listing* listing = call.shelf->find(submission.problem);
    return has_failed(submission) && listing != nullptr && listing->can_be_judged() &&
           (!listing->diagnosis().lack_of_inputs ||
            store::are_tests_open(call.db, submission.problem));
}

std::optional<service::Explanation> explanation_for(const Call& call,
                                                    const store::Submission& submission) {
    return if_allowed(call, submission, store::explanation_of(call.db, submission.id).value_or(""));
}

std::string add_explanation(const Call& call, const store::Submission& submission, Json& result) {
    if (!is_explainable(call, submission)) {
        const service::Listing* listing = call.shelf->find(submission.problem);
        if (has_failed(submission) && listing != nullptr && listing->can_be_judged())
            result["no_counterexamples"] =
                call.is_teacher() ? counterexamples_part(call, *listing) : Json(true);
        return "";
    }
    if (!may_have_answers(call, submission)) {
        result["explain_closed"] = true;
        return "";
    }
    const std::optional<std::string> progress =
        store::progress_of(call.db, submission.id, store::task::explain);
    const auto explanation =
        progress ? if_allowed(call, submission, *progress) : explanation_for(call, submission);
    if (explanation) result["explanation"] = explanation_part(call, submission.id, *explanation);
    if (progress) {
        result.update({{explanation ? "shrinking" : "explaining", true}, {"settled", false}});
        return explanation ? fmt::format("-shrinking-{}", std::hash<std::string>()(*progress))
                           : "-explaining";
    }
    const auto may_find_more = [&] {
        return !explanation->failure.empty() || explanation->is_disputed ||
               (!explanation->has_used_tests && store::are_tests_open(call.db, submission.problem));
    };
    result["can_explain"] = !explanation || (!explanation->found && may_find_more());
    return explanation ? "-explained" : "";
}

Json counterexamples_part(const Call& call, const service::Listing& listing) {
    const std::optional<Text> lack = listing.diagnosis().lack_of_inputs;
    return {{"lack", lack ? call.tr(*lack) : ""},
            {"tests_open", store::are_tests_open(call.db, listing.summary.id)}};
}

}  // namespace olymp::web
