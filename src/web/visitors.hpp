#pragma once

#include <mutex>
#include <string>
#include <unordered_map>

#include "store/news.hpp"

namespace olymp::web {

// What the server knows of its users without asking the database. It decides only whose share of
// the server a request uses, never what the request may do. Safe to use from many threads.
class Visitors {
public:
    void remember(const std::string& session, store::Id user) {
        constexpr std::size_t most_sessions = 50'000;
        const std::lock_guard lock(mutex_);
        if (users_.size() >= most_sessions) users_.clear();  // each is learnt again on its next use
        users_[session] = user;
    }

    // 0 if the session has not been seen, as a made-up one never is.
    store::Id user_of(const std::string& session) const {
        const std::lock_guard lock(mutex_);
        const auto found = users_.find(session);
        return found == users_.end() ? 0 : found->second;
    }

    // False if the user has too many requests waiting for news already.
    bool start_waiting(store::Id user) {
        constexpr int most_waits = 64;
        const std::lock_guard lock(mutex_);
        if (waits_[user] >= most_waits) return false;
        ++waits_[user];
        return true;
    }

    void stop_waiting(store::Id user) {
        const std::lock_guard lock(mutex_);
        if (--waits_[user] == 0) waits_.erase(user);
    }

private:
    mutable std::mutex mutex_;
    std::unordered_map<std::string, store::Id> users_;
    std::unordered_map<store::Id, int> waits_;
};

}  // namespace olymp::web
