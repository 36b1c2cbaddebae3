#include "web/call.hpp"

#include <charconv>

#include "base/digest.hpp"
#include "store/messages.hpp"
#include "web/templates.hpp"

namespace olymp::web {

void refuse_missing() {
    throw Refusal{404, text("There is no such page.", "Такой страницы нет.")};
}

void expect_within(RateLimit& limit, const std::string& key) {
    if (limit.admit(key)) return;
    throw Refusal{429, text("Too many tries: the limit is {0} a minute. Wait a little.",
                            "Слишком часто: можно не больше {0} в минуту. Подождите немного.",
                            limit.per_minute())};
}

bool Call::wants_json() const {
    return request.target.starts_with("/api/") ||
           request.header("accept").starts_with("application/json");
}

bool Call::is_hidden(const std::string& problem) const {
    const auto hides = [&](const store::Contest& contest) {
        return contest.hides && now < contest.starts && contest.has(problem);
    };
    const service::Listing* listing = shelf->find(problem);
    const bool is_unpublished =
        listing != nullptr &&
        std::chrono::milliseconds(now) < listing->summary.embargo_until.time_since_epoch();
    if (listing != nullptr && !listing->can_be_judged()) return true;
    // A contest that is on keeps its problems, whatever a later one or the package wants.
    return (is_unpublished || std::ranges::any_of(contests, hides)) && !is_embargoed(problem);
}

bool Call::is_embargoed(const std::string& problem) const {
    return std::ranges::any_of(contests, [&](const store::Contest& contest) {
        return contest.is_running(now) && contest.has(problem);
    });
}

void Call::expect_help_allowed(const std::string& problem) const {
    if (!may_see(problem)) refuse_missing();
    if (!may_get_help(problem))
        throw Refusal{403, text("This is closed while a contest with this problem is on.",
                                "Пока идёт турнир с этой задачей, этот раздел закрыт.")};
}

const service::Listing& Call::listing(const std::string& problem) const {
    const service::Listing* found = shelf->find(problem);
    const auto absent = [] {
        return Refusal{404, text("There is no such problem.", "Такой задачи нет.")};
    };
    if (found == nullptr || !may_see(problem)) throw absent();
    if (!found->can_be_judged()) throw Refusal{409, found->diagnosis().obstacle.value_or(Text())};
    try {
        found->problem();
    } catch (const std::runtime_error& error) {
        // It has changed since the last reload.
        found->set_inspection({Error::wording_of(error)});
        throw is_teacher() ? Refusal{409, Error::wording_of(error)} : absent();
    }
    return *found;
}

Id Call::captured_id() const {
    const Id id = parse_id(captures.at(0));
    if (id == 0) refuse_missing();
    return id;
}

std::string Call::csrf_token() const {
    return user ? Digest().add("csrf").add(session).hex() : "";
}

std::string Call::cookie(const std::string& name, const std::string& value,
                         store::Moment lifetime) const {
    return fmt::format("{}={}; Path=/; Max-Age={}; HttpOnly; SameSite=Lax{}", name, value,
                       lifetime / store::second, services.secure_cookies ? "; Secure" : "");
}

std::string Call::fragment(const std::string& name, Json data) const {
    data["lang"] = tr("en", "ru");
    data["csrf"] = csrf_token();
    data["me"] = user ? Json{{"name", user->name}} : Json();
    data["teacher"] = is_teacher();
    data["here"] = url_encoded(
        request.method == "GET" ? request.target.substr(0, request.target.find("?done=")) : "/");
    data["registration_open"] = store::is_registration_open(db);
    if (!data.contains("page")) data["page"] = {{name, true}};
    if (!data.contains("done")) data["done"] = {{request.query["done"], true}};
    return render_template(name, locale, data);
}

Response Call::page(const std::string& name, const std::string& title, Json data,
                    int status) const {
    Json frame{{"title", title},
               {"page", {{name, true}}},
               {"content_html", fragment(name, std::move(data))}};
    if (is_teacher()) {
        constexpr int most_shown = 99;
        const std::size_t alerts =
            store::count_questions(db, {.unanswered = true}) +
            store::judge_errors(db, most_shown + 1).size() +
            std::ranges::count_if(shelf->in_order, &service::Listing::needs_attention);
        if (alerts > 0)
            frame["alerts"] =
                alerts > most_shown ? Json(fmt::format("{}+", most_shown)) : Json(alerts);
    }
    return html(fragment("layout", std::move(frame)), status);
}

Response html(std::string body, int status) {
    return {status, "text/html; charset=utf-8", std::move(body)};
}

Response json(const Json& body, int status) {
    return {status, "application/json", serialize(body) + "\n"};
}

Response redirect(const std::string& location) {
    return {303, "", "", {{"Location", location}}};
}

Response download(std::string body, const std::string& content_type, const std::string& filename) {
    return {200,
            content_type,
            std::move(body),
            {{"Content-Disposition", "attachment; filename*=UTF-8''" + url_encoded(filename)}}};
}

Id parse_id(const std::string& digits) {
    Id id = 0;
    const char* end = digits.data() + digits.size();
    return std::from_chars(digits.data(), end, id).ptr == end ? std::max<Id>(id, 0) : 0;
}

}  // namespace olymp::web
