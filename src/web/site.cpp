#include "web/site.hpp"

#include "base/error.hpp"
#include "store/secrets.hpp"
#include "web/templates.hpp"

namespace olymp::web {
namespace {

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
    if (status == 414) return text("The address is too long.", "Слишком длинный адрес.");
    return text("The request cannot be read.", "Не удалось разобрать запрос.");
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

const Route* route_of(const Request& request) {
    for (const Route& route : all_routes()) {
        if (route.method == request.method && match(route.pattern, request.path)) return &route;
    }
    return nullptr;
}

Call call_for(Services& services, const Request& request, const Route* route,
              store::Connection& db) {
    Call call{services, request, db};
    if (route != nullptr) {
        call.captures = match(route->pattern, request.path).value_or(call.captures);
        if (request.method == "POST" && !request.target.starts_with("/api/"))
            call.form = Fields(request.body);
    }
    call.locale = locale_of(request);
    call.session = session_of(request);
    if (!call.session.empty()) call.user = store::user_of_session(db, call.session);
    call.shelf = services.catalog.shelf();
    call.now = store::now();
    call.contests = store::contests_ending_after(db, call.now);
    return call;
}

// A proxy adds its own peer last; the rest is what that peer claims.
std::string forwarded_address(const Request& request) {
    const std::vector<std::string> hops = split(request.header("x-forwarded-for"), ", ");
    const std::string address = hops.empty() ? "" : canonical_address(hops.back());
    return address.empty() ? request.address : address;
}

}  // namespace

Site::Site(Services& services, bool loopback_only, std::optional<Origin> public_origin)
    : services_(services),
      loopback_only_(loopback_only),
      public_origin_(std::move(public_origin)),
      // A flood of pages leaves cores for judging. A whole school logs in as one client.
      lanes_{Lane({.threads = 3, .threads_for_greedy = 1}),
             Lane({.threads = 4, .threads_for_greedy = 2}),
             Lane({.threads = 2, .threads_for_greedy = 2, .niceness = 5})} {}

void Site::identify(Request& request) {
    // A proxy that does not pass the name on was not set up to set headers, and hands on forged
    // ones.
    if (request.is_from_this_machine && names_public_host(request))
        request.address = forwarded_address(request);
    if (const Id user = visitors_.user_of(session_of(request))) {
        request.client = std::to_string(user);
        return;
    }
    // A school may share one address, so a flood of one page must leave it the others.
    const Route* route = route_of(request);
    request.client =
        request.address + " " + (route != nullptr ? route->method + route->pattern : "");
}

void Site::handle(const std::shared_ptr<Exchange>& exchange) {
    // A busy server must not make a pupil miss a deadline.
    exchange->request.received = store::now();
    enqueue(exchange, exchange->request.refusal == 0 ? route_of(exchange->request) : nullptr, true);
}

void Site::enqueue(const std::weak_ptr<Exchange>& exchange, const Route* route, bool may_wait) {
    const auto wanted = exchange.lock();
    if (!wanted) return;
    Lane& lane = lanes_[static_cast<std::size_t>(route != nullptr ? route->work : Work::reading)];
    lane.post(wanted->request.client, exchange, [this, exchange, route, may_wait] {
        if (const auto still_wanted = exchange.lock()) serve(still_wanted, route, may_wait);
    });
}

void Site::serve(const std::shared_ptr<Exchange>& exchange, const Route* route, bool may_wait) {
    const Request& request = exchange->request;
    const std::uint64_t tick = services_.live.tick();
    std::optional<Id> awaited;
    Id user = 0;
    Response response;
    try {
        response = services_.database.with([&](store::Connection& db) {
            Call call = call_for(services_, request, route, db);
            user = call.user ? call.user->id : 0;
            if (user != 0) visitors_.remember(call.session, user);
            Response given = answer(call, route);
            awaited = call.awaited;
            return given;
        });
    } catch (const store::DatabaseError& error) {
        service::log_line(error.what());
        response = outage_page(request);
    } catch (const std::exception& error) {
        service::log_line(error.what());
        response = json({{"error", "the server has failed; see its log"}}, 500);
    }
    if (!awaited || !may_wait || !visitors_.start_waiting(user))
        return exchange->respond(with_guards(std::move(response)));
    services_.live.wait(*awaited, tick,
                        [this, parked = std::weak_ptr(exchange), route, user](bool has_news) {
                            visitors_.stop_waiting(user);
                            enqueue(parked, route, has_news);
                        });
}

Response Site::answer(Call& call, const Route* route) const {
    try {
        guard(call, route);
        return route->handler(call);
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
}

bool Site::names_public_host(const Request& request) const {
    return public_origin_ && host_in(ascii_lower(request.header("host"))) == public_origin_->host;
}

void Site::guard_origin(const Request& request) const {
    const std::string authority = ascii_lower(request.header("host"));
    // Any web page can point its own name at 127.0.0.1, and would then count as the same origin.
    const std::string name = host_in(authority);
    const bool is_local = name == "localhost" || name == "[::1]" ||
                          name.find_first_not_of("0123456789.") == std::string::npos;
    if (loopback_only_ && !is_local && !names_public_host(request)) {
        throw Refusal{
            421, text("This server does not answer to that name. Behind a proxy, start it with "
                      "--public-url.",
                      "Сервер не отвечает на это имя. За прокси запускайте его с --public-url.")};
    }
    const std::string origin = ascii_lower(request.header("origin"));
    if (request.method == "GET" || origin.empty()) return;
    if (public_origin_ && origin == public_origin_->url()) return;
    // Only under another name is the scheme unknown.
    const bool is_public = public_origin_ && authority == public_origin_->authority;
    if (is_public || !origin.ends_with("://" + authority)) {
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
