// Logging in and out, registering, and one's own settings.
#include "store/secrets.hpp"
#include "web/actions.hpp"
#include "web/routes.hpp"

namespace olymp::web {
namespace {

// Only a path on this site, spelt so that it cannot break out of a header.
std::string way_back(const std::string& asked) {
    const bool is_plain = std::ranges::all_of(
        asked, [](char byte) { return byte > ' ' && byte < 0x7F && byte != '\\'; });
    return is_plain && asked.size() <= 4 * kib && asked.starts_with('/') && !asked.starts_with("//")
               ? asked
               : "/";
}

Response enter_as(const Call& call, Id user, const std::string& location) {
    Response response = redirect(location);
    response.headers.emplace(
        "Set-Cookie",
        call.cookie("olymp_session", store::start_session(call.db, user), store::session_length));
    return response;
}

// Shows the form, or acts on it and shows it again with the reason if that is refused.
template <typename Act>
Response form_page(Call& call, const std::string& name, const std::string& title, Act act) {
    const bool is_sent = call.request.method == "POST";
    Json data{{"name", call.form["name"].substr(0, kib)},
              {"back", way_back(is_sent ? call.form["back"] : call.request.query["back"])},
              {"group", call.user ? call.user->group : ""}};
    try {
        return is_sent ? act(data["back"].get<std::string>()) : call.page(name, title, data);
    } catch (const Refusal& refusal) {
        data["error"] = call.tr(refusal.message);
        return call.page(name, title, data, refusal.status);
    }
}

Response login_page(Call& call) {
    return form_page(call, "login", call.tr("Log in", "Вход"), [&call](const std::string& back) {
        return enter_as(call, log_in(call, call.form["name"], call.form["password"]).id, back);
    });
}

Response register_page(Call& call) {
    return form_page(
        call, "register", call.tr("Register", "Регистрация"), [&call](const std::string& back) {
            return enter_as(call, sign_up(call, call.form["name"], call.form["password"]).id, back);
        });
}

Response setup_page(Call& call) {
    Services& services = call.services;
    if (!services.setup_open || !store::same_secret(call.captures[0], services.setup_token))
        refuse_missing();
    return form_page(
        call, "setup", call.tr("The teacher's account", "Учётная запись учителя"),
        [&](const std::string&) {
            if (!services.setup_open.exchange(false)) refuse_missing();
            try {
                return enter_as(
                    call, create_account(call, call.form["name"], call.form["password"], true).id,
                    "/teacher");
            } catch (const Refusal&) {
                services.setup_open = true;
                throw;
            }
        });
}

Response account_page(Call& call) {
    return form_page(call, "account", call.user->name, [&call](const std::string&) {
        log_in(call, call.user->name, call.form["current"]);
        expect_good_password(call.form["password"]);
        store::set_password(call.db, call.user->id, call.form["password"]);
        return enter_as(call, call.user->id, "/account?done=password");
    });
}

Response log_out(Call& call) {
    store::end_session(call.db, call.session);
    Response response = redirect("/");
    response.headers.emplace("Set-Cookie", call.cookie("olymp_session", "", 0));
    return response;
}

Response choose_language(Call& call) {
    Response response = redirect(way_back(call.request.query["back"]));
    response.headers.emplace(
        "Set-Cookie",
        call.cookie("olymp_lang", call.captures[0] == "ru" ? "ru" : "en", 365 * store::day));
    return response;
}

}  // namespace

Routes account_routes() {
    return {
        {"GET", "/login", Who::anyone, Work::reading, login_page},
        {"POST", "/login", Who::anyone, Work::hashing, login_page},
        {"GET", "/register", Who::anyone, Work::reading, register_page},
        {"POST", "/register", Who::anyone, Work::hashing, register_page},
        {"GET", "/setup/*", Who::anyone, Work::reading, setup_page},
        {"POST", "/setup/*", Who::anyone, Work::hashing, setup_page},
        {"GET", "/account", Who::user, Work::reading, account_page},
        {"POST", "/account", Who::user, Work::hashing, account_page},
        {"POST", "/logout", Who::user, Work::writing, log_out},
        {"GET", "/language/*", Who::anyone, Work::reading, choose_language},
    };
}

}  // namespace olymp::web
