// The posts under a problem.
#include "store/messages.hpp"
#include "web/actions.hpp"
#include "web/markdown_html.hpp"
#include "web/parts.hpp"
#include "web/problem_header.hpp"
#include "web/routes.hpp"

namespace olymp::web {
namespace {

constexpr Bytes largest_post = 100 * kib;

Response discussion_page(Call& call) {
    constexpr int most_posts = 50;
    const Problem& problem = problem_open_to_help(call);
    Json data{{"problem", problem_header(call, problem)}};
    std::vector<Json> shown;
    Bytes size = 0;
    for (const store::Post& post : store::posts_on(
             call.db, problem.id, parse_id(call.request.query["before"]), most_posts + 1)) {
        if (shown.size() == most_posts || size >= largest_post) {
            data["older_url"] = url_with(call, {}, {{"before", shown.back()["id"].dump()}});
            break;
        }
        std::string body = markdown_to_html(post.body);
        size += std::max(body.size(), post.body.size());
        shown.push_back(
            {{"id", post.id},
             {"user", post.user_name},
             {"by_teacher", post.by_teacher},
             {"when", format_moment(post.created)},
             {"body_html", std::move(body)},
             {"can_delete", call.is_teacher() || (call.user && call.user->id == post.user)}});
    }
    std::ranges::reverse(shown);
    data["posts"] = std::move(shown);
    return call.page("discussion", call.tr(problem.title), std::move(data));
}

Response write_post(Call& call) {
    const Problem& problem = problem_open_to_help(call);
    expect_within(call.services.messages_by_user, std::to_string(call.user->id));
    const std::string body = clean_message(call.form["body"]);
    // One long link, referred to a thousand times, would make every reader's page megabytes long.
    if (!renders_within(body, largest_post))
        throw Refusal{400, text("This post is too large once it is formatted.",
                                "После оформления это сообщение выходит слишком большим.")};
    store::add_post(call.db, problem.id, call.user->id, body);
    return redirect(problem_url(problem.id) + "/discussion");
}

Response remove_post(Call& call) {
    const auto problem =
        store::delete_post(call.db, call.captured_id(), call.is_teacher() ? 0 : call.user->id);
    if (!problem) refuse_missing();
    return redirect(problem_url(*problem) + "/discussion?done=deleted");
}

}  // namespace

Routes discussion_routes() {
    return {
        {"GET", "/problems/*/discussion", Who::anyone, Work::reading, discussion_page},
        {"POST", "/problems/*/discussion", Who::user, Work::writing, write_post},
        {"POST", "/posts/*/delete", Who::user, Work::writing, remove_post},
    };
}

}  // namespace olymp::web
