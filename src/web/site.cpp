#include "web/site.hpp"

#include "base/error.hpp"
#include "store/secrets.hpp"
#include "web/templates.hpp"

namespace olymp::web {
namespace {

const Text busy =
    text("The server is busy. Try again in a moment.", "Сервер перегружен. Повторите чуть позже.");

Locale locale_of(const Request& request) {
    std::string choice = request.query["lang"];
    if (choice.empty()) choice = request.cookie("olymp_lang");
    if (choice.empty()) choice = request.header("accept-language");
    return choice.starts_with("ru") ? Locale::ru : Locale::en;
}

// The API takes only a token, which a browser never sends by itself, so it needs no CSRF check.
std::string session_of(const Request& request) {
    if (!request.target.starts_with("/api/")) return request.cookie("olymp_session");
    const std::vector<std::string> words = split(request.header("authorization"));
    return words.size() == 2 && ascii_lower(words[0]) == "bearer" ? words[1] : "";
}

Text reason_for_unread(int status) {
    if (status == 413)
        return text("The request is larger than {0}.", "Запрос больше {0}.",
                    describe_size(max_body));
    return status == 503 ? busy
                         : text("The request cannot be read.", "Не удалось разобрать запрос.");
}

Response refusal_page(const Call& call, const Refusal& refusal) {
    const std::string message = call.tr(refusal.message);
    if (call.wants_json()) return json({{"error", message}}, refusal.status);
    if (refusal.status == 401 && call.request.method == "GET")
        return redirect("/login?back=" + url_encoded(call.request.target));
    return call.page("error", message, {{"status", refusal.status}, {"message", message}},
                     refusal.status);
}

// The usual layout needs the database.
Response outage_page(const Request& request) {
    const std::string message =
        localized(text("The database is not answering. Try again in a moment.",
                       "База данных не отвечает. Повторите чуть позже."),
                  locale_of(request));
    if (!contains(request.header("accept"), "text/html")) return json({{"error", message}}, 503);
    return html(render_template("outage", locale_of(request), {{"message", message}}), 503);
}

Response with_guards(Response response) {
    const auto add = [&response](const char* name, const char* value) {
        if (!response.headers.contains(name)) response.headers.emplace(name, value);
    };
    // Anything but our own pages may be a package's or a pupil's, and stays inert even if opened.
    add("Content-Security-Policy", response.content_type.starts_with("text/html")
                                       ? "default-src 'self'; object-src 'none'; base-uri 'none'; "
                                         "form-action 'self'; frame-ancestors 'none'"
                                       : "default-src 'none'; style-src 'unsafe-inline'; sandbox");
    add("X-Content-Type-Options", "nosniff");
    add("Referrer-Policy", "same-origin");
    add("Cache-Control", "no-store");
    if (response.status == 429 || response.status == 503) add("Retry-After", "60");
    return response;
}

}  // namespace

struct Site::Exchange {
    Request request;
    Respond respond;
    const Route* route = nullptr;
    std::vector<std::string> captures;
    bool may_wait = true;
};

Site::Site(Services& services, bool loopback_only, std::string public_host)
    : services_(services),
      loopback_only_(loopback_only),
      public_host_(std::move(public_host)),
      lanes_{{{3, 0}, {4, 0}, {2, 5}}} {}

void Site::dispatch(Request request, Respond respond) {
    request.received = store::now();  // a busy server must not make a pupil miss a deadline
    const auto exchange =
        std::make_shared<Exchange>(Exchange{std::move(request), std::move(respond)});
    for (const Route& route : all_routes()) {
        auto captures = route.method == exchange->request.method
                            ? match(route.pattern, exchange->request.path)
                            : std::nullopt;
        if (!captures) continue;
        exchange->route = &route;
        exchange->captures = std::move(*captures);
        break;
    }
    enqueue(exchange);
}

void Site::enqueue(const std::shared_ptr<Exchange>& exchange) {
    const Work work = exchange->route != nullptr ? exchange->route->work : Work::reading;
    if (lanes_[static_cast<std::size_t>(work)].post([this, exchange] { serve(exchange); })) return;
    exchange->respond(
        with_guards(json({{"error", localized(busy, locale_of(exchange->request))}}, 503)));
}

void Site::serve(const std::shared_ptr<Exchange>& exchange) {
    const Request& request = exchange->request;
    const std::uint64_t tick = services_.live.tick();
    std::optional<Id> awaited;
    const auto answer = [&](store::Connection& db) {
        Call call{services_,
                  request,
                  db,
                  exchange->captures,
                  request.target.starts_with("/api/") ? Fields() : Fields(request.body),
                  locale_of(request),
                  session_of(request)};
        if (!call.session.empty()) call.user = store::user_of_session(db, call.session);
        call.shelf = services_.catalog.shelf();
        call.now = store::now();
        call.contests = store::contests_ending_after(db, call.now);
        try {
            guard(call, exchange->route);
            Response response = exchange->route->handler(call);
            awaited = call.awaited;
            return response;
        } catch (const Refusal& refusal) {
            return refusal_page(call, refusal);
        } catch (const store::DatabaseError&) {
            throw;  // an error page would need the database too
        } catch (const std::exception& error) {
            // It may name the server's files or quote a test, so only a teacher reads it.
            service::log_line(error.what());
            return refusal_page(
                call,
                {500, call.is_teacher() ? verbatim(error.what())
                                        : text("Something broke on the server. Tell your teacher.",
                                               "На сервере что-то сломалось. Сообщите учителю.")});
        }
    };
    Response response;
    try {
        response = services_.database.with(answer);
    } catch (const store::DatabaseError& error) {
        service::log_line(error.what());
        response = outage_page(request);
    } catch (const std::exception& error) {
        service::log_line(error.what());
        response = json({{"error", "the server has failed; see its log"}}, 500);
    }
    if (!awaited || !exchange->may_wait) return exchange->respond(with_guards(std::move(response)));
    services_.live.wait(*awaited, tick, [this, exchange](bool has_news) {
        exchange->may_wait = has_news;
        enqueue(exchange);
    });
}

void Site::guard_origin(const Request& request) const {
    const std::string host = ascii_lower(request.header("host"));
    // Any web page can point its own name at 127.0.0.1, and would then count as the same origin.
    const std::string name =
        host.substr(0, host.starts_with('[') ? host.find(']') + 1 : host.find(':'));
    const bool is_local = name == "localhost" || name == "[::1]" ||
                          name.find_first_not_of("0123456789.") == std::string::npos;
    if (loopback_only_ && !is_local && name != public_host_.substr(0, public_host_.find(':'))) {
        throw Refusal{
            421, text("This server does not answer to that name. Behind a proxy, start it with "
                      "--public-url.",
                      "Сервер не отвечает на это имя. За прокси запускайте его с --public-url.")};
    }
    const std::string origin = ascii_lower(request.header("origin"));
    const auto comes_from = [&origin](const std::string& site) {
        return !site.empty() && origin.ends_with("://" + site);
    };
    if (request.method != "GET" && !origin.empty() && !comes_from(host) &&
        !comes_from(public_host_)) {
        throw Refusal{
            403, text("This request came from another site.", "Запрос пришёл с другого сайта.")};
    }
}

void Site::guard(const Call& call, const Route* route) const {
    const Request& request = call.request;
    if (request.refusal != 0) throw Refusal{request.refusal, reason_for_unread(request.refusal)};
    guard_origin(request);
    if (route == nullptr) refuse_missing();
    if (route->who == Who::anyone) return;
    if (!call.user) throw Refusal{401, text("Log in first.", "Сначала войдите.")};
    if (route->who == Who::teacher && !call.user->teacher)
        throw Refusal{403, text("Only a teacher may do this.", "Это доступно только учителю.")};
    if (request.method != "GET" && !request.target.starts_with("/api/") &&
        !store::same_secret(call.form["csrf"], call.csrf_token())) {
        throw Refusal{403, text("This form is out of date. Reload the page and try again.",
                                "Форма устарела. Обновите страницу и повторите.")};
    }
}

}  // namespace olymp::web
