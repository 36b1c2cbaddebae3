#include "web/lane.hpp"

#include <sys/resource.h>
#include <unistd.h>

namespace olymp::web {

Lane::Lane(int threads, int niceness) {
    for (int i = 0; i < threads; ++i) {
        threads_.emplace_back([this, niceness](const std::stop_token& stop) {
            if (niceness > 0)
                ::setpriority(PRIO_PROCESS, ::gettid(), niceness);  // on Linux, a thread's own
            work_through(stop);
        });
    }
}

bool Lane::post(std::function<void()> work) {
    constexpr std::size_t longest_queue = 2000;
    const std::lock_guard lock(mutex_);
    if (waiting_.size() >= longest_queue) return false;
    waiting_.push_back(std::move(work));
    posted_.notify_one();
    return true;
}

void Lane::work_through(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    while (posted_.wait(lock, stop, [this] { return !waiting_.empty(); })) {
        const std::function<void()> work = std::move(waiting_.front());
        waiting_.pop_front();
        lock.unlock();
        work();
        lock.lock();
    }
}

}  // namespace olymp::web
