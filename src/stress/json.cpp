#include "stress/json.hpp"

namespace olymp::stress {

Json to_json(const Result& result, const std::optional<Diagnosis>& diagnosis, Locale locale) {
    Json json{{"found", result.failure.has_value()}};
    if (const auto& failure = result.failure) {
        const TestResult& outcome = failure->trial.result;
        json.update({{"verdict", name_of(outcome.verdict).code},
                     {"input", failure->specimen.input},
                     {"output", failure->trial.output.head(mib)},
                     {"answer", failure->test.answer.head(mib)},
                     {"message", localized(outcome.message, locale)}});
        if (!outcome.errors.empty()) json["stderr"] = outcome.errors;
        if (!result.from_test.empty()) json["from_test"] = result.from_test;
    }
    if (diagnosis)
        json["diagnosis"] = {{"line", diagnosis->line},
                             {"code", diagnosis->code},
                             {"cause", localized(diagnosis->cause, locale)}};
    if (result.dispute)
        json["dispute"] = {{"input", result.dispute->input.substr(0, mib)},
                           {"reason", localized(result.dispute->reason, locale)}};
    json["tried"] = result.tried;
    return json;
}

}  // namespace olymp::stress
