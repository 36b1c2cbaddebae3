#include "service/live.hpp"

namespace olymp::service {

Live::Live(const store::Database& database)
    : timer_(1, std::chrono::seconds(1), [this](int) { return time_out_waiters(); }),
      news_(database.subscribe(store::Topic::submissions, [this](store::Id id) { wake_for(id); })) {
}

void Live::wake_for(store::Id submission) {
    decltype(waiters_) woken;
    {
        const std::lock_guard lock(mutex_);
        last_news_[submission % last_news_.size()] = ++tick_;
        while (auto waiter = waiters_.extract(submission)) woken.insert(std::move(waiter));
        if (submission == 0) {
            last_news_.fill(tick_);
            woken.merge(waiters_);
        }
    }
    for (const auto& [awaited, waiter] : woken) waiter.wake(true);
}

std::uint64_t Live::tick() const {
    const std::lock_guard lock(mutex_);
    return tick_;
}

void Live::wait(store::Id submission, std::uint64_t since, std::function<void(bool)> wake) {
    if (const std::lock_guard lock(mutex_); last_news_[submission % last_news_.size()] <= since) {
        // Proxies drop a request that stays silent for long.
        waiters_.emplace(submission, Waiter{std::move(wake), std::chrono::steady_clock::now() +
                                                                 std::chrono::seconds(24)});
        return;
    }
    wake(true);
}

bool Live::time_out_waiters() {
    std::unique_lock lock(mutex_);
    decltype(waiters_) overdue;
    for (auto next = waiters_.begin(); next != waiters_.end();) {
        if (const auto waiter = next++; waiter->second.deadline < std::chrono::steady_clock::now())
            overdue.insert(waiters_.extract(waiter));
    }
    lock.unlock();
    for (const auto& [submission, waiter] : overdue) waiter.wake(false);
    return false;
}

}  // namespace olymp::service
