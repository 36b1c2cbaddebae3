#include "service/live.hpp"

namespace olymp::service {

Live::Live() : timer_([this](const std::stop_token& stop) { time_out_waiters(stop); }) {}

void Live::publish(store::Id submission, std::optional<PartialReport> partial) {
    std::vector<std::function<void(bool)>> woken;
    {
        const std::lock_guard lock(mutex_);
        partials_.erase(submission);
        if (partial) partials_.emplace(submission, std::move(*partial));
        last_news_[submission % last_news_.size()] = ++tick_;
        while (auto waiter = waiters_.extract(submission))
            woken.push_back(std::move(waiter.mapped()));
    }
    for (const auto& wake : woken) wake(true);
}

std::optional<PartialReport> Live::partial(store::Id submission) const {
    const std::lock_guard lock(mutex_);
    const auto found = partials_.find(submission);
    return found == partials_.end() ? std::nullopt : std::optional(found->second);
}

std::uint64_t Live::tick() const {
    const std::lock_guard lock(mutex_);
    return tick_;
}

void Live::wait(store::Id submission, std::uint64_t since, std::function<void(bool)> wake) {
    if (const std::lock_guard lock(mutex_); last_news_[submission % last_news_.size()] <= since) {
        waiters_.emplace(submission, std::move(wake));
        return;
    }
    wake(true);
}

// Proxies drop a request that stays silent for long.
void Live::time_out_waiters(const std::stop_token& stop) {
    std::condition_variable_any never;
    std::unique_lock lock(mutex_);
    while (!never.wait_for(lock, stop, std::chrono::seconds(25),
                           [&stop] { return stop.stop_requested(); })) {
        const auto overdue = std::exchange(waiters_, {});
        lock.unlock();
        for (const auto& [submission, wake] : overdue) wake(false);
        lock.lock();
    }
}

}  // namespace olymp::service
