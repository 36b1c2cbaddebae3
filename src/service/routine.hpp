#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

namespace olymp::service {

// Threads that each repeat a step for as long as it finds work, and then wait to be woken. A step
// that throws is logged and tried again, so they outlive any failure of the database.
class Routine {
public:
    // Gets the thread's number, and returns whether it did anything.
    using Step = std::function<bool(int)>;

    // Without being woken, a thread looks again after `pause`.
    Routine(int threads, std::chrono::milliseconds pause, Step step);

    void wake();

private:
    void repeat(int number, const std::stop_token& stop);

    std::chrono::milliseconds pause_;
    Step step_;
    std::mutex mutex_;
    std::condition_variable_any woken_;
    std::uint64_t wakings_ = 0;
    std::vector<std::jthread> threads_;
};

// To standard error; the same words at most once a minute.
void log_line(const std::string& line);

}  // namespace olymp::service
