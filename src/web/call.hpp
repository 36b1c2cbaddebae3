// What a page's handler gets, and the ways in which it can answer.
#pragma once

#include <atomic>

#include "judge/json.hpp"
#include "service/depot.hpp"
#include "service/inspector.hpp"
#include "service/live.hpp"
#include "service/record.hpp"
#include "store/contests.hpp"
#include "store/queue.hpp"
#include "toolchain/toolchain.hpp"
#include "web/http.hpp"
#include "web/rate_limit.hpp"

namespace olymp::web {

using store::Id;

// Thrown by a handler; becomes an error page, or JSON for a script.
struct Refusal {
    int status;
    Text message;
};

[[noreturn]] void refuse_missing();
// Throws a 429 if the key is over the limit.
void expect_within(RateLimit& limit, const std::string& key);

// What lasts as long as the server. The limits leave room for a whole school behind one address.
struct Services {
    const store::Database& database;
    const service::Catalog& catalog;
    service::Depot& depot;
    const service::Inspector& inspector;
    service::Live& live;
    const Toolchain& toolchain;
    bool secure_cookies = false;
    std::string setup_token;
    std::atomic<bool> setup_open = false;

    RateLimit logins_by_address{2000};
    RateLimit logins_by_name{10};
    RateLimit submissions_by_user{60};
    RateLimit messages_by_user{20};
};

struct Call {
    Services& services;
    const Request& request;
    store::Connection& db;
    std::vector<std::string> captures;  // the path's segments that matched *
    Fields form;
    Locale locale = Locale::en;
    std::string session;
    std::optional<store::User> user;
    std::shared_ptr<const service::Shelf> shelf;
    store::Moment now = 0;
    std::vector<store::Contest> contests;  // those that have not ended
    // Set by a handler whose answer may wait for news of this submission.
    std::optional<Id> awaited;

    bool is_teacher() const { return user && user->teacher; }
    bool wants_json() const;
    std::string tr(const Text& message) const { return localized(message, locale); }
    std::string tr(std::string_view en, std::string_view ru) const {
        return std::string(locale == Locale::ru ? ru : en);
    }

    // What contests, and faults in a package, forbid to everyone but teachers.
    bool is_hidden(const std::string& problem) const;
    bool is_embargoed(const std::string& problem) const;
    bool may_see(const std::string& problem) const { return is_teacher() || !is_hidden(problem); }
    bool may_get_help(const std::string& problem) const {
        return is_teacher() || !is_embargoed(problem);
    }
    void expect_help_allowed(const std::string& problem) const;
    // A topic is a hint, so a contest's problems have none.
    std::vector<Text> topics_of(const Summary& problem) const {
        return may_get_help(problem.id) ? problem.topics : std::vector<Text>();
    }

    // These throw a 404, for a hidden problem too. A teacher is told why one cannot be judged.
    const service::Listing& listing(const std::string& problem) const;
    Id captured_id() const;

    std::string csrf_token() const;
    std::string cookie(const std::string& name, const std::string& value,
                       store::Moment lifetime) const;

    // Without the layout.
    std::string fragment(const std::string& name, Json data) const;
    Response page(const std::string& name, const std::string& title, Json data,
                  int status = 200) const;
};

Response html(std::string body, int status = 200);
Response json(const Json& body, int status = 200);
Response redirect(const std::string& location);
Response download(std::string body, const std::string& content_type, const std::string& filename);

// 0 if it is not a positive number.
Id parse_id(const std::string& digits);

}  // namespace olymp::web
