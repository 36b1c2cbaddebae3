// PostgreSQL's client library. It is loaded on first use: linking it would add 6 ms to the start of
// every command.
#pragma once

#include <libpq-fe.h>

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
// These throw a DatabaseError.
Link open_link(const std::string& url);
// Takes over what a libpq call returned.
Reply checked_reply(const Link& link, PGresult* result);
Reply execute(const Link& link, const std::string& script);

}  // namespace olymp::store
