#include "judge/lookahead.hpp"

#include <algorithm>

namespace olymp {

Lookahead::Lookahead(std::size_t count, int threads, Work work)
    : count_(count), work_(std::move(work)) {
    while (threads_.size() < std::min<std::size_t>(threads, count))
        threads_.emplace_back([this] { work_through(); });
}

Lookahead::~Lookahead() {
    const std::lock_guard lock(mutex_);
    give_up_before(count_);
}

TestResult Lookahead::take(std::size_t index) {
    std::unique_lock lock(mutex_);
    give_up_before(index);
    finished_.wait(lock, [&] { return results_.contains(index); });
    auto result = std::move(results_.extract(index).mapped());
    if (const auto* failure = std::get_if<std::exception_ptr>(&result))
        std::rethrow_exception(*failure);
    return std::get<TestResult>(std::move(result));
}

void Lookahead::give_up_before(std::size_t index) {
    next_ = std::max(next_, index);
    for (auto& [running, stop] : running_) {
        if (running < index) stop.request_stop();
    }
}

void Lookahead::work_through() {
    std::unique_lock lock(mutex_);
    while (next_ < count_) {
        const std::size_t index = next_++;
        const std::stop_token stop = running_[index].get_token();
        lock.unlock();
        std::variant<TestResult, std::exception_ptr> result;
        try {
            result = work_(index, stop);
        } catch (...) {
            result = std::current_exception();
        }
        lock.lock();
        running_.erase(index);
        results_.emplace(index, std::move(result));
        finished_.notify_one();
    }
}

}  // namespace olymp
