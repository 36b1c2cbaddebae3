// All of Boost is in this file, because it is slow to compile.
#include "web/http.hpp"

#include <fcntl.h>
#include <linux/sockios.h>
#include <netinet/tcp.h>
#include <sys/ioctl.h>
#include <sys/resource.h>

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/http.hpp>
#include <boost/url/encode.hpp>
#include <boost/url/pct_string_view.hpp>
#include <boost/url/rfc/unreserved_chars.hpp>
#include <optional>

#include "base/error.hpp"
#include "base/text.hpp"
#include "web/crowd.hpp"

namespace olymp::web {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
using asio::ip::tcp;
using namespace std::chrono_literals;

constexpr Bytes max_head = 32 * kib;
// Pages repeat it in their links.
constexpr Bytes max_target = 4 * kib;
// For all connections together, with their requests and their unread responses.
constexpr Bytes max_memory = 40 * mib;

// Each may have a file open too, and judging must never run out of descriptors.
std::size_t max_connections() {
    rlimit files{};
    ::getrlimit(RLIMIT_NOFILE, &files);
    return std::min<rlim_t>(4000, files.rlim_cur / 3);
}

// A stray percent sign stands for itself, as in browsers.
std::string url_decoded(const std::string& text) {
    const auto valid = boost::urls::make_pct_string_view(text);
    return valid ? valid->decode() : text;
}

asio::ip::address unmapped(const asio::ip::address& address) {
    if (!address.is_v6() || !address.to_v6().is_v4_mapped()) return address;
    return asio::ip::make_address_v4(asio::ip::v4_mapped, address.to_v6());
}

// Once it is parsed: each header, segment and pair is an object of its own.
Bytes weight_of_head(std::string_view head) {
    const auto pieces = std::ranges::count_if(
        head, [](char byte) { return byte == '\n' || byte == '/' || byte == '&'; });
    return 3 * head.size() + 192 * pieces;
}

Request request_from(const http::request_header<>& head) {
    Request request{head.method() == http::verb::head ? "GET" : std::string(head.method_string()),
                    head.target().substr(0, max_target)};
    const std::size_t mark = std::min(request.target.find('?'), request.target.size());
    for (const std::string& segment : split(request.target.substr(0, mark), "/"))
        request.path.push_back(url_decoded(segment));
    if (mark < request.target.size()) request.query = Fields(request.target.substr(mark + 1));
    for (const auto& field : head)
        request.headers[ascii_lower(field.name_string())] = field.value();
    return request;
}

http::file_body::value_type body_from(const Fd& file) {
    beast::file own;
    own.native_handle(::fcntl(file.get(), F_DUPFD_CLOEXEC, 0));
    http::file_body::value_type body;
    beast::error_code seen_by_the_write;
    body.reset(std::move(own), seen_by_the_write);
    return body;
}

http::message_generator message_from(Response response, bool keep_alive, bool head_only) {
    http::response<http::empty_body> head(static_cast<http::status>(response.status), 11);
    if (!response.content_type.empty()) head.set(http::field::content_type, response.content_type);
    for (const auto& [name, value] : response.headers) head.insert(name, value);
    head.keep_alive(keep_alive);
    // A length there would describe the copy that the client has (RFC 9110, 8.6).
    if (head.result() == http::status::not_modified) return head;
    auto file = response.file ? body_from(response.file) : http::file_body::value_type();
    head.content_length(response.file ? file.size() : response.body.size());
    if (head_only) return head;
    if (response.file)
        return http::response<http::file_body>(std::move(head.base()), std::move(file));
    return http::response<http::string_body>(std::move(head.base()), std::move(response.body));
}

// One connection. Its timer keeps it alive until it is closed.
class Session final : public Crowd::Member, public std::enable_shared_from_this<Session> {
public:
    Session(tcp::socket socket, Crowd& crowd, Handler& handler)
        : socket_(std::move(socket)),
          timer_(socket_.get_executor()),
          crowd_(crowd),
          handler_(handler) {
        beast::error_code gone;
        const auto peer = unmapped(socket_.remote_endpoint(gone).address());
        is_local_ = peer.is_loopback() || peer == unmapped(socket_.local_endpoint(gone).address());
        client_ = address_ = peer.to_string();
    }

    void await_request() {
        parser_.emplace();
        parser_->header_limit(max_head);
        parser_->body_limit(max_body);
        close_after(75s);
        parse();
    }

    Bytes weight() override {
        const Bytes upload = parser_ ? parser_->get().body().capacity() : 0;
        return 2 * kib + buffer_.capacity() + upload + held_ + unsent();
    }

    void close() override {
        beast::error_code gone;
        // Or the kernel would keep the bytes for minutes, where nothing counts them.
        if (unsent() > 0) socket_.set_option(tcp::socket::linger(true, 0), gone);
        socket_.close(gone);
        timer_.cancel();
        parser_.reset();
        exchange_.reset();
        reply_.reset();
        crowd_.remove(*this);
    }

private:
    // What the client has yet to acknowledge, less the one that the end of the stream counts as.
    Bytes unsent() {
        int bytes = 0;
        ::ioctl(socket_.native_handle(), SIOCOUTQ, &bytes);
        return std::max(bytes - 1, 0);
    }

    // False if there is no room for this connection.
    bool report_progress() {
        crowd_.update(*this, client_);
        return socket_.is_open();
    }

    void close_after(std::chrono::seconds time) {
        timer_.expires_after(time);
        timer_.async_wait([self = shared_from_this()](beast::error_code put_off) {
            if (!put_off) self->close();
        });
    }

    // A completion handler that goes on to `next`, if the connection can.
    auto then(void (Session::*next)(std::size_t)) {
        return [self = shared_from_this(), next](beast::error_code error, std::size_t size) {
            if (!self->socket_.is_open()) return;
            if (!error) return (*self.*next)(size);
            // A client that has finished sending may still be reading.
            if (error != asio::error::eof || self->unsent() == 0) self->close();
        };
    }

    void take(std::size_t size) {
        buffer_.commit(size);
        parse();
    }

    // Beast's own reading would not say how much an unfinished head holds.
    void parse() {
        beast::error_code error;
        while (!error && buffer_.size() > 0 && !parser_->is_done()) {
            const bool in_head = !parser_->is_header_done();
            const std::size_t used = parser_->put(buffer_.data(), error);
            if (in_head) held_ += weight_of_head({static_cast<char*>(buffer_.data().data()), used});
            buffer_.consume(used);
            if (parser_->get().target().size() > max_target) return hand_over(414);
            if (!error && in_head && parser_->is_header_done()) accept_head();
        }
        if (error == http::error::body_limit) return hand_over(413);
        if (error == http::error::header_limit) return hand_over(431);
        if (error && error != http::error::need_more) return hand_over(400);
        if (parser_->is_done()) return hand_over(0);
        if (buffer_.size() > max_head) return hand_over(400);  // a chunk's head without an end
        const auto room = buffer_.prepare(parser_->is_header_done() ? 16 * kib : kib);
        if (report_progress()) socket_.async_read_some(room, then(&Session::take));
    }

    void accept_head() {
        open_exchange();
        if (parser_->is_done()) return;
        close_after(60s);
        if (beast::iequals(parser_->get()[http::field::expect], "100-continue")) {
            beast::error_code seen_by_the_read;
            socket_.non_blocking(true, seen_by_the_read);
            socket_.write_some(asio::buffer(std::string_view("HTTP/1.1 100 Continue\r\n\r\n")),
                               seen_by_the_read);
        }
    }

    void open_exchange() {
        // Only this thread may hold the session, as the last to hold it destroys it.
        auto& loop = static_cast<asio::io_context&>(socket_.get_executor().context());
        const auto respond = [weak = weak_from_this(), &loop](Response response) {
            asio::post(loop, [weak, response = std::move(response)]() mutable {
                if (const auto self = weak.lock()) self->reply(std::move(response));
            });
        };
        exchange_ = std::make_shared<Exchange>(Exchange{request_from(parser_->get()), respond});
        Request& request = exchange_->request;
        request.address = address_;
        request.is_from_this_machine = is_local_;
        handler_.identify(request);
        client_ = request.client;
    }

    void hand_over(int refusal) {
        if (!exchange_) open_exchange();
        exchange_->request.refusal = refusal;
        exchange_->request.body = beast::buffers_to_string(parser_->get().body().data());
        held_ += exchange_->request.body.capacity();
        keep_alive_ = refusal == 0 && parser_->keep_alive();
        head_only_ = parser_->get().method() == http::verb::head;
        parser_.reset();
        buffer_.shrink_to_fit();
        close_after(1h);
        if (report_progress()) handler_.handle(exchange_);
    }

    void reply(Response response) {
        if (!socket_.is_open()) return;
        exchange_.reset();
        // Each thread's heap keeps its high-water mark, so all that is held for long goes in ours.
        response.body = std::string(response.body);
        held_ = response.body.capacity() + 8 * kib;  // with its head, and a block of a file
        reply_.emplace(message_from(std::move(response), keep_alive_, head_only_));
        write();
    }

    void write() {
        beast::error_code unreadable;
        const auto bytes = reply_->prepare(unreadable);
        if (unreadable) return close();
        close_after(60s);
        if (report_progress()) socket_.async_write_some(bytes, then(&Session::written));
    }

    void written(std::size_t size) {
        reply_->consume(size);
        if (!reply_->is_done()) return write();
        reply_.reset();
        held_ = 0;
        if (keep_alive_) return await_request();
        beast::error_code gone;
        socket_.shutdown(tcp::socket::shutdown_send, gone);
        close_after(unsent() > 0 ? 60s : 5s);
        drain(0);
    }

    // Closing with unread bytes would reset the connection, and the client would miss the refusal.
    void drain(std::size_t /*dropped*/) {
        buffer_.clear();
        const auto room = buffer_.prepare(16 * kib);
        if (report_progress()) socket_.async_read_some(room, then(&Session::drain));
    }

    tcp::socket socket_;
    asio::steady_timer timer_;
    Crowd& crowd_;
    Handler& handler_;
    std::string address_;
    bool is_local_ = false;
    std::string client_;  // that of its last request
    beast::flat_buffer buffer_;
    // This body grows as it comes, whatever length was announced.
    std::optional<http::request_parser<http::dynamic_body>> parser_;
    std::shared_ptr<Exchange> exchange_;
    std::optional<http::message_generator> reply_;
    Bytes held_ = 0;  // by the request, or by its response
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

std::string canonical_address(const std::string& address) {
    beast::error_code error;
    const auto parsed = asio::ip::make_address(address, error);
    return error ? "" : unmapped(parsed).to_string();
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
    Crowd crowd{max_connections(), max_memory};
    asio::io_context loop{1};
    tcp::acceptor acceptor{loop};
    asio::steady_timer pause{loop};

    // Many at a time, or a newcomer would wait a turn of the loop for each one ahead of it.
    void accept(Handler& handler) {
        const auto again = [this, &handler](beast::error_code) { accept(handler); };
        beast::error_code error;
        for (int taken = 0; taken < 256; ++taken) {
            tcp::socket socket = acceptor.accept(error);
            if (error) break;
            std::make_shared<Session>(std::move(socket), crowd, handler)->await_request();
        }
        if (!error) return asio::post(loop, [again] { again({}); });
        if (error == asio::error::would_block)
            return acceptor.async_wait(tcp::acceptor::wait_read, again);
        pause.expires_after(100ms);  // out of descriptors, most likely
        pause.async_wait(again);
    }

    // Connections inherit these. Left to itself, the kernel would hold megabytes for each.
    void tune_sockets() {
        const int most_unsent = 32 * kib;
        ::setsockopt(acceptor.native_handle(), IPPROTO_TCP, TCP_NOTSENT_LOWAT, &most_unsent,
                     sizeof most_unsent);
        acceptor.set_option(tcp::socket::receive_buffer_size(64 * kib));
        acceptor.set_option(tcp::no_delay(true));
    }
};

HttpServer::HttpServer(const std::string& host, int port) : state_(std::make_unique<State>()) {
    beast::error_code error;
    const auto address = asio::ip::make_address(host == "localhost" ? "127.0.0.1" : host, error);
    if (error) throw UserError("\"{}\" is not an IP address", host);
    try {
        state_->acceptor = tcp::acceptor(state_->loop, tcp::endpoint(address, port));
        state_->acceptor.non_blocking(true);
        state_->tune_sockets();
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

void HttpServer::run(Handler& handler) {
    state_->accept(handler);
    state_->loop.run();
    throw JudgeError("the server has stopped accepting connections");
}

}  // namespace olymp::web
