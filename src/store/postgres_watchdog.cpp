#include "store/postgres_watchdog.hpp"

#include "store/connection.hpp"

namespace olymp::store {
namespace {

// Whether the server's process of this number is waiting for a statement.
bool is_idle(const std::string& url, int process) {
    const Link link = open_link(url);
    const std::string query = fmt::format(
        "SELECT 1 FROM pg_stat_activity WHERE pid = {} AND state LIKE 'idle%'", process);
    const Reply reply = await_reply(link, LIBPQ(PQsendQuery)(link.get(), query.c_str()),
                                    [seconds = 0]() mutable { return ++seconds < 3; });
    return LIBPQ(PQntuples)(reply.get()) > 0;
}

}  // namespace

Link Watchdog::open() {
    Link link(nullptr, nullptr);
    watch([&] { link = open_link(url_); });
    return link;
}

Reply Watchdog::ask(const Link& link, const std::function<int()>& send) {
    if (hangs_) fail_for_silence();
    return await_reply(link, send(), [&] { return is_working_for(link); });
}

Reply Watchdog::execute(const Link& link, const std::string& script) {
    return ask(link, [&] { return LIBPQ(PQsendQuery)(link.get(), script.c_str()); });
}

bool Watchdog::is_working_for(const Link& link) {
    const std::lock_guard one_link_at_a_time(asking_);
    try {
        // A process that has not even taken its statement hangs by itself.
        bool idle = false;
        watch([&] { idle = is_idle(url_, LIBPQ(PQbackendPID)(link.get())); });
        return !idle;
    } catch (const DatabaseError&) {
        return !hangs_;  // a refusal, such as for too many links, is an answer
    }
}

void Watchdog::watch(const std::function<void()>& talk) {
    if (hangs_) fail_for_silence();
    const auto started = std::chrono::steady_clock::now();
    try {
        talk();
    } catch (const DatabaseError&) {
        // libpq tells a timeout from a refusal only in words, which depend on the locale.
        if (std::chrono::steady_clock::now() - started < std::chrono::milliseconds(1500)) throw;
        if (const std::lock_guard lock(noting_); !hangs_.exchange(true))
            recovery_ = std::jthread([this](const std::stop_token& stop) { await_recovery(stop); });
        throw;
    }
}

void Watchdog::await_recovery(const std::stop_token& stop) {
    newsroom_.wake_all();
    while (!stop.stop_requested()) {
        try {
            is_idle(url_, 0);
            hangs_ = false;
            return newsroom_.wake_all();
        } catch (const DatabaseError&) {
            std::this_thread::sleep_for(std::chrono::milliseconds(200));
        }
    }
}

}  // namespace olymp::store
