// The JSON API for scripts.
#include "web/actions.hpp"
#include "web/parts.hpp"
#include "web/routes.hpp"
#include "web/submission_view.hpp"

namespace olymp::web {
namespace {

// A request's JSON object, whose values are all strings.
class Body {
public:
    explicit Body(const Call& call) {
        // Dropping the rest while parsing keeps a hostile document from filling memory.
        int keys = 0;
        const auto keep = [&keys](int depth, Json::parse_event_t event, Json&) {
            if (depth > 32 || (event == Json::parse_event_t::key && ++keys > 100))
                throw Refusal{400, verbatim("the JSON is too deep or has too many keys")};
            return depth <= 1;
        };
        json_ = Json::parse(call.request.body, keep, false);
        if (!json_.is_object())
            throw Refusal{400, verbatim("the body must be a JSON object, in UTF-8")};
    }

    std::string optional(const char* key) const { return json_.contains(key) ? required(key) : ""; }

    std::string required(const char* key) const {
        if (!json_.contains(key) || !json_[key].is_string())
            throw Refusal{400, verbatim(fmt::format("\"{}\" must be a string", key))};
        return json_[key];
    }

private:
    Json json_;
};

template <store::User (*Enter)(Call&, const std::string&, const std::string&)>
Response token_by(Call& call) {
    const Body body(call);
    return json({{"token",
                  store::start_session(
                      call.db, Enter(call, body.required("name"), body.required("password")).id)}});
}

Response list_problems(Call& call) {
    Json problems = Json::array();
    for (const auto& [id, listing] : call.shelf->listings) {
        if (!call.may_see(id) || !listing.can_be_judged()) continue;
        const Summary& problem = listing.summary;
        Json topics = Json::array();
        for (const Text& topic : call.topics_of(problem)) topics.push_back(call.tr(topic));
        const std::optional<Duration> time = time_limit_of(call, listing);
        problems.push_back({{"id", id},
                            {"title", call.tr(problem.title)},
                            {"topics", topics},
                            {"source", problem.source},
                            {"scoring", problem.scoring},
                            {"time_limit_ms", time ? Json(in_ms(*time)) : Json()},
                            {"memory_limit_kib", problem.limits.memory / kib}});
    }
    return json(problems);
}

Response add_submission(Call& call) {
    const Body body(call);
    const std::string language = body.optional("language");
    return json({{"id", send_in(call, {body.required("problem"),
                                       language.empty() ? body.required("filename")
                                                        : body.optional("filename"),
                                       language,
                                       std::string(store::mode::submit),
                                       {body.required("source")}})}});
}

Response show_submission(Call& call) {
    const store::Submission submission = captured_submission(call);
    const SubmissionView view = view_of(call, submission);
    constexpr std::array statuses{"queued", "running", "done"};
    Json reply{{"id", submission.id},
               {"problem", submission.problem},
               {"status", statuses[static_cast<std::size_t>(view.status)]}};
    if (view.status == SubmissionView::Status::done) {
        reply.update(to_json(view.report, call.locale));
        if (view.unchecked) reply["checked"] = false;  // so its AC says only that it ran
    } else {
        reply["tests"] = to_json(view.report, call.locale)["tests"];
        if (!call.request.query["wait"].empty()) call.awaited = submission.id;
    }
    return json(reply);
}

}  // namespace

Routes api_routes() {
    return {
        {"POST", "/api/register", Who::anyone, Work::hashing, token_by<sign_up>},
        {"POST", "/api/login", Who::anyone, Work::hashing, token_by<log_in>},
        {"GET", "/api/problems", Who::anyone, Work::reading, list_problems},
        {"POST", "/api/submissions", Who::user, Work::writing, add_submission},
        {"GET", "/api/submissions/*", Who::user, Work::reading, show_submission},
    };
}

}  // namespace olymp::web
