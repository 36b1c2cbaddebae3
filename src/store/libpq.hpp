// PostgreSQL's client library. It is loaded on first use: linking it would add 6 ms to the start of
// every command.
#pragma once

#include <libpq-fe.h>

#include <chrono>
#include <functional>
#include <memory>
#include <string>

namespace olymp::store {

// Throws a UserError if libpq is not installed.
void* libpq_symbol(const char* name);

#define LIBPQ(function)                                         \
    ([] {                                                       \
        static void* const symbol = libpq_symbol(#function);    \
        return reinterpret_cast<decltype(&::function)>(symbol); \
    }())

using Link = std::unique_ptr<PGconn, void (*)(PGconn*)>;
using Reply = std::unique_ptr<PGresult, void (*)(PGresult*)>;

// Throws a UserError, which never quotes the URL, if it is not a sound one.
void expect_postgres_url(const std::string& url);
// This and `await_reply` throw a DatabaseError.
Link open_link(const std::string& url);

// Whether `events` come to the link's socket within `wait`.
bool is_ready(const Link& link, short events, std::chrono::milliseconds wait);

// The last reply to what one of the PQsend functions has `sent`. After each second of silence it
// asks `keep_waiting`, and on a no breaks the link.
Reply await_reply(const Link& link, int sent, const std::function<bool()>& keep_waiting);

[[noreturn]] void fail_for_silence();

}  // namespace olymp::store
