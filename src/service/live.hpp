#pragma once

#include <array>
#include <functional>
#include <map>
#include <mutex>
#include <optional>

#include "service/routine.hpp"
#include "store/database.hpp"

namespace olymp::service {

// Lets requests wait for news of a submission without holding a thread.
class Live {
public:
    explicit Live(const store::Database& database);

    // Take the tick before looking at a submission, so that no news in between is missed. `wake`
    // is called once, from any thread, with false if 25 seconds have brought no news.
    std::uint64_t tick() const;
    void wait(store::Id submission, std::uint64_t since, std::function<void(bool)> wake);

private:
    struct Waiter {
        std::function<void(bool)> wake;
        std::chrono::steady_clock::time_point deadline;
    };

    void wake_for(store::Id submission);
    bool time_out_waiters();

    mutable std::mutex mutex_;

    std::uint64_t tick_ = 0;
    std::array<std::uint64_t, 4096> last_news_{};  // by id, modulo; a clash only wakes one early
    std::multimap<store::Id, Waiter> waiters_;
    Routine timer_;
    store::Newsroom::Subscription news_;
};

}  // namespace olymp::service
