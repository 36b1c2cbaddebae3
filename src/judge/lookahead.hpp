#pragma once

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <exception>
#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <set>
#include <thread>
#include <utility>
#include <variant>
#include <vector>

namespace olymp {

// Works ahead of a reader who takes the results in order. The reader can be written as if there
// were one core, so the outcome never depends on how many there are.
template <typename Result>
class Lookahead {
public:
    using Work = std::function<Result(std::size_t, const std::stop_token&)>;

    Lookahead(std::size_t count, int width, Work work) : count_(count), work_(std::move(work)) {
        resize(width);
    }

    ~Lookahead() { ask_for(count_); }

    // Works on this many at once; at 0, only on the one asked for. If more are under way, the
    // furthest are stopped, and done again later.
    void resize(int width) {
        const std::lock_guard lock(mutex_);
        while (threads_.size() < std::min<std::size_t>(std::max(width, 1), count_))
            threads_.emplace_back([this] { work_through(); });
        if (std::exchange(width_, width) == width) return;
        int going = 0;
        for (auto& [index, stop] : running_) {
            if (!stop.stop_requested() && ++going > width && index != asked_) stop.request_stop();
        }
        may_start_.notify_all();
    }

    // Gives up the earlier ones not yet taken. Precondition: the index never falls.
    void ask_for(std::size_t index) {
        const std::lock_guard lock(mutex_);
        if (std::exchange(asked_, index) == index) return;
        next_ = std::max(next_, index);
        put_off_.erase(put_off_.begin(), put_off_.lower_bound(index));
        results_.erase(results_.begin(), results_.lower_bound(index));
        for (auto& [running, stop] : running_) {
            if (running < index) stop.request_stop();
        }
        may_start_.notify_all();
    }

    // Asks for one result and waits for it, or rethrows its failure.
    Result take(std::size_t index) {
        ask_for(index);
        std::unique_lock lock(mutex_);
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

    std::size_t first_undone() const { return put_off_.empty() ? next_ : *put_off_.begin(); }

    bool may_start(std::size_t index) const {
        // Results may hold descriptors, so they must not pile up behind a slow one.
        const bool is_near = index < asked_.value_or(0) + max_lead;
        return index < count_ && (index == asked_ || (is_near && std::ssize(running_) < width_));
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
        while (true) {
            may_start_.wait(lock, [this] { return asked_ == count_ || may_start(first_undone()); });
            if (asked_ == count_) return;
            const std::size_t index = first_undone();
            if (put_off_.erase(index) == 0) ++next_;
            const std::stop_token stop = running_[index].get_token();
            lock.unlock();
            Outcome outcome = attempt(index, stop);
            lock.lock();
            running_.erase(index);
            if (!stop.stop_requested()) {
                results_.emplace(index, std::move(outcome));
                finished_.notify_one();
            } else if (index >= asked_.value_or(0)) {
                put_off_.insert(index);
                may_start_.notify_all();
            }
        }
    }

    static constexpr std::size_t max_lead = 128;

    std::size_t count_;
    Work work_;
    std::mutex mutex_;
    std::condition_variable finished_;
    std::condition_variable may_start_;
    int width_ = 0;
    std::size_t next_ = 0;  // the first that has never been started
    std::optional<std::size_t> asked_;
    std::set<std::size_t> put_off_;
    std::map<std::size_t, std::stop_source> running_;
    std::map<std::size_t, Outcome> results_;
    std::vector<std::jthread> threads_;
};

}  // namespace olymp
