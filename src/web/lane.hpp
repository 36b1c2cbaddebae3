#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace olymp::web {

// A few threads with a queue of their own, so that one kind of work never waits behind another.
class Lane {
public:
    Lane(int threads, int niceness);

    // False if too much is waiting already.
    bool post(std::function<void()> work);

private:
    void work_through(const std::stop_token& stop);

    std::mutex mutex_;
    std::condition_variable_any posted_;
    std::deque<std::function<void()>> waiting_;
    std::vector<std::jthread> threads_;
};

}  // namespace olymp::web
