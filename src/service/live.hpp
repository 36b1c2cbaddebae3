#pragma once

#include <array>
#include <condition_variable>
#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <thread>

#include "judge/report.hpp"
#include "store/database.hpp"

namespace olymp::service {

// A judging under way: its groups are all listed, and the first `finished_groups` have ended.
struct PartialReport {
    Report report;
    std::size_t finished_groups = 0;
};

// Lets requests wait for news of a submission without holding a thread.
class Live {
public:
    Live();

    // Nothing ends the judging's partial report. Either way those waiting are woken.
    void publish(store::Id submission, std::optional<PartialReport> partial);
    std::optional<PartialReport> partial(store::Id submission) const;

    // Take the tick before looking at a submission, so that no news in between is missed. `wake`
    // is called once, from any thread, with false if 25 seconds at most have brought no news.
    std::uint64_t tick() const;
    void wait(store::Id submission, std::uint64_t since, std::function<void(bool)> wake);

private:
    void time_out_waiters(const std::stop_token& stop);

    mutable std::mutex mutex_;
    std::map<store::Id, PartialReport> partials_;
    std::uint64_t tick_ = 0;
    std::array<std::uint64_t, 4096> last_news_{};  // by id, modulo; a clash only wakes one early
    std::multimap<store::Id, std::function<void(bool)>> waiters_;
    std::jthread timer_;
};

}  // namespace olymp::service
