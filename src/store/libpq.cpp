#include "store/libpq.hpp"

#include <dlfcn.h>
#include <poll.h>
#include <sys/socket.h>

#include <array>

#include "base/text.hpp"
#include "store/connection.hpp"

namespace olymp::store {
namespace {

[[noreturn]] void fail_with(const char* message) {
    throw DatabaseError("the database failed: {}", fmt::join(split(message), " "));
}

void await_socket(const Link& link, short events, const std::function<bool()>& keep_waiting) {
    using namespace std::chrono_literals;
    // The reply may have been on its way while the question was asked.
    if (!is_ready(link, events, 1s) && !keep_waiting() && !is_ready(link, events, 500ms)) {
        ::shutdown(LIBPQ(PQsocket)(link.get()), SHUT_RDWR);
        LIBPQ(PQconsumeInput)(link.get());  // which finds it closed
        fail_for_silence();
    }
    if (LIBPQ(PQconsumeInput)(link.get()) == 0) fail_with(LIBPQ(PQerrorMessage)(link.get()));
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
    const std::array<const char*, 8> values{"3", "10", "5", "30000", "olymp", url.c_str(), "UTF8"};
    Link link(LIBPQ(PQconnectdbParams)(keys.data(), values.data(), 1), LIBPQ(PQfinish));
    if (LIBPQ(PQstatus)(link.get()) != CONNECTION_OK) fail_with(LIBPQ(PQerrorMessage)(link.get()));
    LIBPQ(PQsetNoticeProcessor)
    (
        link.get(), [](void*, const char*) {}, nullptr);
    LIBPQ(PQsetnonblocking)(link.get(), 1);
    return link;
}

bool is_ready(const Link& link, short events, std::chrono::milliseconds wait) {
    pollfd socket{LIBPQ(PQsocket)(link.get()), events, 0};
    return ::poll(&socket, 1, wait.count()) > 0;
}

Reply await_reply(const Link& link, int sent, const std::function<bool()>& keep_waiting) {
    if (sent == 0) fail_with(LIBPQ(PQerrorMessage)(link.get()));
    while (LIBPQ(PQflush)(link.get()) == 1) await_socket(link, POLLIN | POLLOUT, keep_waiting);
    Reply reply(nullptr, LIBPQ(PQclear));
    for (;;) {
        while (LIBPQ(PQisBusy)(link.get()) == 1) await_socket(link, POLLIN, keep_waiting);
        PGresult* const next = LIBPQ(PQgetResult)(link.get());
        if (next == nullptr) break;
        reply.reset(next);  // an error ends a script, so it is the last
    }
    const ExecStatusType status = LIBPQ(PQresultStatus)(reply.get());
    if (status == PGRES_COMMAND_OK || status == PGRES_TUPLES_OK) return reply;
    // The details of an error may quote a whole row.
    const char* summary = LIBPQ(PQresultErrorField)(reply.get(), PG_DIAG_MESSAGE_PRIMARY);
    fail_with(summary != nullptr ? summary : LIBPQ(PQerrorMessage)(link.get()));
}

void fail_for_silence() {
    fail_with("it is not answering");
}

}  // namespace olymp::store
