#pragma once

#include "service/last_wish.hpp"
#include "service/routine.hpp"
#include "store/database.hpp"
#include "store/queue.hpp"
#include "store/roster.hpp"

namespace olymp::service {

// This process's hold on the queue. It keeps its jobs' leases renewed and its line in the roster
// fresh, and gives up both when the process is told to end. Safe to use from many threads.
class Leases {
public:
    // Renewed while any copy lasts. If the work throws, it runs out and the job is tried again.
    using Held = std::shared_ptr<const store::Job>;

    Leases(const store::Database& database, int slots);

    // Null if there is no such job.
    Held claim(store::Appetite appetite);
    // `finish` says whether the lease still held.
    void hand_in(const store::Job& job,
                 const std::function<bool(store::Connection&)>& finish) const;

    std::vector<Held> held() const;
    const std::string& machine() const { return self_.machine; }

private:
    void renew();
    void give_up();

    const store::Database& database_;
    const store::Worker self_;
    std::mutex joining_;  // held to claim or to report in, so that neither follows giving up
    mutable std::mutex holding_;
    std::vector<std::weak_ptr<const store::Job>> held_;
    Routine renewer_;
    LastWish last_wish_;
};

}  // namespace olymp::service
