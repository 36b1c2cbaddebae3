// HTTP/1.1 on one thread. Handlers must not block it: they answer later, from any thread.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "base/fd.hpp"
#include "base/units.hpp"

namespace olymp::web {

constexpr Bytes max_body = 2 * mib;

// The pairs of a query string or of a form's body, decoded.
class Fields {
public:
    Fields() = default;
    explicit Fields(std::string_view encoded);

    // Empty if absent.
    const std::string& operator[](const std::string& name) const;
    std::vector<std::string> all(const std::string& name) const;

private:
    std::multimap<std::string, std::string> pairs_;
};

std::string url_encoded(std::string_view text);
// In its usual spelling, or empty if it is not an IP address.
std::string canonical_address(const std::string& address);

struct Request {
    std::string method;
    std::string target;             // as sent
    std::vector<std::string> path;  // its segments, decoded
    Fields query;
    std::map<std::string, std::string> headers;  // by lower-case name
    std::string body;
    std::string address;
    bool is_from_this_machine = false;
    std::string client;         // whose share of the server it uses
    std::int64_t received = 0;  // in milliseconds since 1970
    int refusal = 0;            // a status, if the request could not be read

    std::string header(const std::string& name) const;
    std::string cookie(const std::string& name) const;
};

struct Response {
    int status = 200;
    std::string content_type;
    std::string body;
    std::multimap<std::string, std::string> headers;
    Fd file;  // in place of the body; it is read only as fast as the client takes it
};

// Its connection owns it. Whoever waits to answer holds it weakly, so that closing a connection
// frees its request.
struct Exchange {
    Request request;
    std::function<void(Response)> respond;
};

class Handler {
public:
    // Sets the client, and may correct the address. The body has not been read yet.
    virtual void identify(Request& request) = 0;
    virtual void handle(const std::shared_ptr<Exchange>& exchange) = 0;

protected:
    ~Handler() = default;
};

class HttpServer {
public:
    // Listens at once, or throws a UserError. Port 0 picks a free one.
    HttpServer(const std::string& host, int port);
    ~HttpServer();

    int port() const;
    bool is_loopback() const;
    [[noreturn]] void run(Handler& handler);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace olymp::web
