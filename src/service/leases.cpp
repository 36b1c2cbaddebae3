#include "service/leases.hpp"

#include <sys/utsname.h>

#include "store/secrets.hpp"

namespace olymp::service {
namespace {

std::string host_name() {
    utsname system{};
    ::uname(&system);
    return system.nodename;
}

}  // namespace

Leases::Leases(const store::Database& database, int slots)
    : database_(database),
      self_{store::random_token(), host_name(), slots},
      renewer_(1, std::chrono::milliseconds(store::lease_length / 5),
               [this](int) {
                   renew();
                   return false;
               }),
      last_wish_([this] { give_up(); }) {}

Leases::Held Leases::claim(store::Appetite appetite) {
    appetite.worker = self_.token;
    const std::lock_guard joining(joining_);
    if (LastWish::is_due()) return nullptr;
    const std::optional<store::Job> job = database_.with(
        [&appetite](store::Connection& db) { return store::claim(db, appetite, db.clock()); });
    if (!job) return nullptr;
    Held lease = std::make_shared<store::Job>(*job);
    const std::lock_guard lock(holding_);
    std::erase_if(held_, [](const auto& earlier) { return earlier.expired(); });
    held_.push_back(lease);
    return lease;
}

// A database that is restarted within the lease costs no work.
void Leases::hand_in(const store::Job& job,
                     const std::function<bool(store::Connection&)>& finish) const {
    const store::Moment deadline = store::now() + store::lease_length;
    for (;; std::this_thread::sleep_for(std::chrono::milliseconds(200))) {
        // systemd signals the programs too, and that is no verdict on them.
        if (LastWish::is_due()) continue;
        try {
            if (!database_.with(finish))
                log_line(fmt::format("submission {} lost its lease, so this result is dropped",
                                     job.submission));
            return;
        } catch (const store::DatabaseError&) {
            if (store::now() > deadline) throw;
        }
    }
}

std::vector<Leases::Held> Leases::held() const {
    const std::lock_guard lock(holding_);
    std::vector<Held> jobs;
    for (const auto& lease : held_) {
        if (Held job = lease.lock()) jobs.push_back(std::move(job));
    }
    return jobs;
}

void Leases::renew() {
    database_.with([this](store::Connection& db) {
        for (const Held& job : held()) store::renew(db, *job, db.clock());
        const std::lock_guard joining(joining_);
        if (!LastWish::is_due()) store::report_in(db, self_, db.clock());
    });
}

void Leases::give_up() {
    const std::lock_guard joining(joining_);
    database_.with([this](store::Connection& db) {
        for (const Held& job : held()) store::give_back(db, *job);
        store::sign_off(db, self_);
    });
}

}  // namespace olymp::service
