#include "store/libpq.hpp"

#include <dlfcn.h>

#include <array>

#include "base/text.hpp"
#include "store/connection.hpp"

namespace olymp::store {
namespace {

[[noreturn]] void fail_with(const char* message) {
    throw DatabaseError("the database failed: {}", fmt::join(split(message), " "));
}

}  // namespace

void* libpq_symbol(const char* name) {
    static void* const library = ::dlopen("libpq.so.5", RTLD_NOW);
    void* const symbol = library != nullptr ? ::dlsym(library, name) : nullptr;
    if (symbol == nullptr)
        throw UserError("PostgreSQL needs libpq; run: sudo apt-get install libpq5");
    return symbol;
}

void expect_postgres_url(const std::string& url) {
    const std::unique_ptr<PQconninfoOption, void (*)(PQconninfoOption*)> options(
        LIBPQ(PQconninfoParse)(url.c_str(), nullptr), LIBPQ(PQconninfoFree));
    bool sound = options && (url.starts_with("postgresql://") || url.starts_with("postgres://"));
    // An @ or a / in a password spills the rest of it into these, and libpq's errors quote them.
    for (const PQconninfoOption* option = options.get(); sound && option->keyword != nullptr;
         ++option) {
        const std::string_view key = option->keyword;
        if (option->val != nullptr && (key == "host" || key == "port" || key == "dbname"))
            sound = !contains(option->val, "@");
    }
    if (!sound)
        throw UserError(
            "--database must be like postgresql://USER@HOST/NAME, with no parameters but libpq's; "
            "in a password, write @ as %40, / "
            "as %2F and % as %25");
}

Link open_link(const std::string& url) {
    // The URL overrides what comes before it. The timeouts notice a cable that has been pulled.
    const std::array<const char*, 8> keys{
        "connect_timeout",           "keepalives_idle", "keepalives_interval", "tcp_user_timeout",
        "fallback_application_name", "dbname",          "client_encoding"};
    const std::array<const char*, 8> values{"10", "10", "5", "30000", "olymp", url.c_str(), "UTF8"};
    Link link(LIBPQ(PQconnectdbParams)(keys.data(), values.data(), 1), LIBPQ(PQfinish));
    if (LIBPQ(PQstatus)(link.get()) != CONNECTION_OK) fail_with(LIBPQ(PQerrorMessage)(link.get()));
    LIBPQ(PQsetNoticeProcessor)
    (
        link.get(), [](void*, const char*) {}, nullptr);
    return link;
}

Reply checked_reply(const Link& link, PGresult* result) {
    Reply reply(result, LIBPQ(PQclear));
    const ExecStatusType status = LIBPQ(PQresultStatus)(result);
    if (status == PGRES_COMMAND_OK || status == PGRES_TUPLES_OK) return reply;
    // The details of an error may quote a whole row.
    const char* summary = LIBPQ(PQresultErrorField)(result, PG_DIAG_MESSAGE_PRIMARY);
    fail_with(summary != nullptr ? summary : LIBPQ(PQerrorMessage)(link.get()));
}

Reply execute(const Link& link, const std::string& script) {
    return checked_reply(link, LIBPQ(PQexec)(link.get(), script.c_str()));
}

}  // namespace olymp::store
