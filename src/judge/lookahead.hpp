#pragma once

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <exception>
#include <functional>
#include <map>
#include <mutex>
#include <thread>
#include <variant>
#include <vector>

namespace olymp {

// Works ahead of a reader who takes the results in order. The reader can be written as if there
// were one core, so the outcome never depends on how many there are.
template <typename Result>
class Lookahead {
public:
    using Work = std::function<Result(std::size_t, const std::stop_token&)>;

    Lookahead(std::size_t count, int threads, Work work) : count_(count), work_(std::move(work)) {
        widen_to(threads);
    }

    ~Lookahead() {
        const std::lock_guard lock(mutex_);
        give_up_before(count_);
    }

    void widen_to(int threads) {
        while (threads_.size() < std::min<std::size_t>(threads, count_))
            threads_.emplace_back([this] { work_through(); });
    }

    // Waits for one result, or rethrows its failure. Earlier ones not yet taken are given up.
    // Precondition: the indices rise from call to call.
    Result take(std::size_t index) {
        std::unique_lock lock(mutex_);
        give_up_before(index);
        finished_.wait(lock, [&] { return results_.contains(index); });
        auto result = std::move(results_.extract(index).mapped());
        if (const auto* failure = std::get_if<std::exception_ptr>(&result))
            std::rethrow_exception(*failure);
        return std::get<Result>(std::move(result));
    }

    // Whether the next result is ready in time.
    bool wait_until(std::size_t index, std::chrono::steady_clock::time_point deadline) {
        std::unique_lock lock(mutex_);
        return finished_.wait_until(lock, deadline, [&] { return results_.contains(index); });
    }

private:
    using Outcome = std::variant<std::exception_ptr, Result>;

    void give_up_before(std::size_t index) {
        awaited_ = index;
        taken_.notify_all();
        next_ = std::max(next_, index);
        for (auto& [running, stop] : running_) {
            if (running < index) stop.request_stop();
        }
    }

    Outcome attempt(std::size_t index, const std::stop_token& stop) const {
        try {
            return work_(index, stop);
        } catch (...) {
            return std::current_exception();
        }
    }

    void work_through() {
        std::unique_lock lock(mutex_);
        while (next_ < count_) {
            const std::size_t index = next_++;
            const std::stop_token stop = running_[index].get_token();
            lock.unlock();
            Outcome outcome = attempt(index, stop);
            lock.lock();
            running_.erase(index);
            results_.emplace(index, std::move(outcome));
            finished_.notify_one();
            // Results may hold descriptors, so they must not pile up behind a slow one.
            taken_.wait(lock, [this] { return next_ >= count_ || next_ < awaited_ + max_lead; });
        }
    }

    static constexpr std::size_t max_lead = 128;

    std::size_t count_;
    Work work_;
    std::mutex mutex_;
    std::condition_variable finished_;
    std::condition_variable taken_;
    std::size_t next_ = 0;
    std::size_t awaited_ = 0;
    std::map<std::size_t, std::stop_source> running_;
    std::map<std::size_t, Outcome> results_;
    std::vector<std::jthread> threads_;
};

}  // namespace olymp
