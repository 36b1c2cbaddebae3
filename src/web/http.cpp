// All of Boost is in this file, because it is slow to compile.
#include "web/http.hpp"

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/http.hpp>
#include <boost/url/encode.hpp>
#include <boost/url/pct_string_view.hpp>
#include <boost/url/rfc/unreserved_chars.hpp>
#include <optional>

#include "base/error.hpp"
#include "base/text.hpp"

namespace olymp::web {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
using asio::ip::tcp;
using namespace std::chrono_literals;

// Bodies held at once, so that many large requests cannot exhaust memory.
constexpr Bytes body_budget = 32 * mib;

struct Shared {
    std::function<void(Request, Respond)> handler;
    int connections = 0;
    Bytes bodies = 0;
};

// A stray percent sign stands for itself, as in browsers.
std::string url_decoded(const std::string& text) {
    const auto valid = boost::urls::make_pct_string_view(text);
    return valid ? valid->decode() : text;
}

class Session : public std::enable_shared_from_this<Session> {
public:
    Session(tcp::socket socket, Shared& shared) : stream_(std::move(socket)), shared_(shared) {
        ++shared_.connections;
    }
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;
    ~Session() {
        --shared_.connections;
        shared_.bodies -= reserved_;
    }

    void read_header() {
        parser_.emplace();
        parser_->header_limit(32 * kib);
        parser_->body_limit(max_body);
        stream_.expires_after(75s);
        http::async_read_header(stream_, buffer_, *parser_,
                                [self = shared_from_this()](beast::error_code error, std::size_t) {
                                    error ? self->dispatch(error) : self->read_body();
                                });
    }

private:
    void read_body() {
        if (parser_->is_done()) return dispatch({});
        reserved_ = parser_->content_length().value_or(max_body);
        shared_.bodies += reserved_;
        // Small requests always get through, whatever large ones are under way.
        if (shared_.bodies > body_budget && reserved_ > 16 * kib) return hand_over(503);
        if (beast::iequals(parser_->get()[http::field::expect], "100-continue")) {
            beast::error_code seen_by_the_read;
            stream_.socket().write_some(
                asio::buffer(std::string_view("HTTP/1.1 100 Continue\r\n\r\n")), seen_by_the_read);
        }
        stream_.expires_after(60s);
        http::async_read(stream_, buffer_, *parser_,
                         [self = shared_from_this()](beast::error_code error, std::size_t) {
                             self->dispatch(error);
                         });
    }

    void dispatch(beast::error_code error) {
        const bool is_protocol_error =
            error.category() == make_error_code(http::error::body_limit).category();
        if (error && (!is_protocol_error || error == http::error::end_of_stream ||
                      error == http::error::partial_message))
            return;
        hand_over(!error                               ? 0
                  : error == http::error::body_limit   ? 413
                  : error == http::error::header_limit ? 431
                                                       : 400);
    }

    void hand_over(int refusal) {
        http::request<http::string_body> message = parser_->release();
        keep_alive_ = refusal == 0 && message.keep_alive();
        head_only_ = message.method() == http::verb::head;
        Request request{head_only_ ? "GET" : std::string(message.method_string()),
                        message.target()};
        const std::size_t mark = std::min(request.target.find('?'), request.target.size());
        for (const std::string& segment : split(request.target.substr(0, mark), "/"))
            request.path.push_back(url_decoded(segment));
        if (mark < request.target.size()) request.query = Fields(request.target.substr(mark + 1));
        for (const auto& field : message)
            request.headers[ascii_lower(field.name_string())] = field.value();
        request.body = std::move(message.body());
        beast::error_code gone;
        request.address = stream_.socket().remote_endpoint(gone).address().to_string();
        request.refusal = refusal;
        buffer_.shrink_to_fit();
        // The session is moved back to this thread, the only one that may destroy it.
        shared_.handler(std::move(request), [self = std::make_shared<std::shared_ptr<Session>>(
                                                 shared_from_this())](Response response) {
            const auto executor = (*self)->stream_.get_executor();
            asio::post(executor,
                       [session = std::move(*self), response = std::move(response)]() mutable {
                           session->write(std::move(response));
                       });
        });
    }

    void write(Response response) {
        shared_.bodies -= std::exchange(reserved_, 0);
        reply_ = {static_cast<http::status>(response.status), 11, std::move(response.body)};
        if (!response.content_type.empty())
            reply_.set(http::field::content_type, response.content_type);
        for (const auto& [name, value] : response.headers) reply_.insert(name, value);
        reply_.keep_alive(keep_alive_);
        reply_.prepare_payload();
        if (head_only_) reply_.body().clear();
        stream_.expires_after(60s);
        http::async_write(stream_, reply_,
                          [self = shared_from_this()](beast::error_code error, std::size_t) {
                              std::string().swap(self->reply_.body());
                              if (error) return;
                              if (self->keep_alive_) return self->read_header();
                              self->stream_.socket().shutdown(tcp::socket::shutdown_send, error);
                              self->stream_.expires_after(5s);
                              self->drain();
                          });
    }

    // Closing with unread bytes would reset the connection, and the client would miss the refusal.
    void drain() {
        stream_.async_read_some(buffer_.prepare(16 * kib),
                                [self = shared_from_this()](beast::error_code error, std::size_t) {
                                    if (!error) self->drain();
                                });
    }

    beast::tcp_stream stream_;
    Shared& shared_;
    beast::flat_buffer buffer_;
    std::optional<http::request_parser<http::string_body>> parser_;
    http::response<http::string_body> reply_;
    Bytes reserved_ = 0;
    bool keep_alive_ = false;
    bool head_only_ = false;
};

}  // namespace

Fields::Fields(std::string_view encoded) {
    // No form has nearly so many, and each costs far more memory than its bytes.
    constexpr std::size_t most_pairs = 10'000;
    while (!encoded.empty() && pairs_.size() < most_pairs) {
        const std::string pair =
            replaced(std::string(encoded.substr(0, encoded.find('&'))), "+", " ");
        encoded.remove_prefix(std::min(pair.size() + 1, encoded.size()));
        const std::size_t sign = pair.find('=');
        pairs_.emplace(url_decoded(pair.substr(0, sign)),
                       sign == std::string::npos ? "" : url_decoded(pair.substr(sign + 1)));
    }
}

const std::string& Fields::operator[](const std::string& name) const {
    static const std::string absent;
    const auto found = pairs_.find(name);
    return found == pairs_.end() ? absent : found->second;
}

std::vector<std::string> Fields::all(const std::string& name) const {
    std::vector<std::string> values;
    for (auto [pair, end] = pairs_.equal_range(name); pair != end; ++pair)
        values.push_back(pair->second);
    return values;
}

std::string url_encoded(std::string_view text) {
    return boost::urls::encode(text, boost::urls::unreserved_chars);
}

std::string Request::header(const std::string& name) const {
    const auto found = headers.find(name);
    return found == headers.end() ? "" : found->second;
}

std::string Request::cookie(const std::string& name) const {
    for (const std::string& pair : split(header("cookie"), "; ")) {
        if (pair.starts_with(name + "=")) return pair.substr(name.size() + 1);
    }
    return "";
}

struct HttpServer::State {
    Shared shared;
    asio::io_context loop{1};
    tcp::acceptor acceptor{loop};
    asio::steady_timer pause{loop};

    void accept() {
        acceptor.async_accept([this](beast::error_code error, tcp::socket socket) {
            if (error) {  // out of descriptors, most likely
                pause.expires_after(100ms);
                return pause.async_wait([this](beast::error_code) { accept(); });
            }
            socket.set_option(tcp::no_delay(true), error);
            if (shared.connections < max_connections)
                std::make_shared<Session>(std::move(socket), shared)->read_header();
            accept();
        });
    }
};

HttpServer::HttpServer(const std::string& host, int port) : state_(std::make_unique<State>()) {
    beast::error_code error;
    const auto address = asio::ip::make_address(host == "localhost" ? "127.0.0.1" : host, error);
    if (error) throw UserError("\"{}\" is not an IP address", host);
    try {
        state_->acceptor = tcp::acceptor(state_->loop, tcp::endpoint(address, port));
    } catch (const boost::system::system_error& failure) {
        throw UserError("cannot listen on {}, port {}: {}", host, port, failure.code().message());
    }
}

HttpServer::~HttpServer() = default;

int HttpServer::port() const {
    return state_->acceptor.local_endpoint().port();
}

bool HttpServer::is_loopback() const {
    return state_->acceptor.local_endpoint().address().is_loopback();
}

void HttpServer::run(std::function<void(Request, Respond)> handler) {
    state_->shared.handler = std::move(handler);
    state_->accept();
    state_->loop.run();
    throw JudgeError("the server has stopped accepting connections");
}

}  // namespace olymp::web
