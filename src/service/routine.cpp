#include "service/routine.hpp"

#include <fmt/format.h>

#include <map>
#include <utility>

namespace olymp::service {

Routine::Routine(int threads, std::chrono::milliseconds pause, Step step)
    : pause_(pause), step_(std::move(step)) {
    for (int i = 0; i < threads; ++i)
        threads_.emplace_back([this, i](const std::stop_token& stop) { repeat(i, stop); });
}

void Routine::wake() {
    const std::lock_guard lock(mutex_);
    ++wakings_;
    woken_.notify_all();
}

void Routine::repeat(int number, const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    for (bool failed = false; !stop.stop_requested();) {
        const std::uint64_t seen = wakings_;
        lock.unlock();
        bool worked = false;
        try {
            worked = step_(number);
            if (std::exchange(failed, false)) log_line("working again");
        } catch (const std::exception& error) {
            log_line(error.what());
            failed = true;
        }
        lock.lock();
        if (!worked) woken_.wait_for(lock, stop, pause_, [&] { return wakings_ != seen; });
    }
}

void log_line(const std::string& line) {
    using Clock = std::chrono::steady_clock;
    static std::mutex mutex;
    static std::map<std::string, Clock::time_point> logged;
    const std::lock_guard lock(mutex);
    std::erase_if(logged, [](const auto& entry) {
        return Clock::now() - entry.second > std::chrono::minutes(1);
    });
    if (logged.emplace(line, Clock::now()).second) fmt::print(stderr, "olymp: {}\n", line);
}

}  // namespace olymp::service
