// Tells a PostgreSQL that hangs from one that works on a long statement, by asking it over a new
// link. Once it is found to hang, everything fails at once until it answers again.
#pragma once

#include <atomic>
#include <mutex>
#include <thread>

#include "store/libpq.hpp"
#include "store/news.hpp"

namespace olymp::store {

// Safe to use from many threads. Its methods throw a DatabaseError.
class Watchdog {
public:
    // Those who wait for news are woken when the database hangs, and when it goes on.
    Watchdog(std::string url, Newsroom& newsroom) : url_(std::move(url)), newsroom_(newsroom) {}

    Link open();
    // `send` calls one of the PQsend functions.
    Reply ask(const Link& link, const std::function<int()>& send);
    Reply execute(const Link& link, const std::string& script);

private:
    bool is_working_for(const Link& link);
    // Calls `talk`, and notes a hang if that fails for want of an answer.
    void watch(const std::function<void()>& talk);
    void await_recovery(const std::stop_token& stop);

    std::string url_;
    Newsroom& newsroom_;
    std::mutex asking_;
    std::mutex noting_;
    std::atomic<bool> hangs_ = false;
    std::jthread recovery_;
};

}  // namespace olymp::store
