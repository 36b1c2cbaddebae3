#include "service/workers.hpp"

#include <sys/utsname.h>

#include "judge/time_limit.hpp"
#include "store/packages.hpp"

namespace olymp::service {
namespace {

using store::Connection;

// Nobody announces a lease that runs out, so idle workers look again this often.
constexpr std::chrono::seconds idle_pause{1};

std::string host_name() {
    utsname system{};
    ::uname(&system);
    return system.nodename;
}

}  // namespace

// Keeps a job's lease renewed. If the work throws, the lease runs out and the job is tried again.
class Workers::Lease {
public:
    Lease(Workers& workers, const store::Job& job) : workers_(workers) {
        const std::lock_guard lock(workers_.holding_);
        place_ = workers_.held_.insert(workers_.held_.end(), job);
    }
    Lease(const Lease&) = delete;
    ~Lease() {
        const std::lock_guard lock(workers_.holding_);
        workers_.held_.erase(place_);
    }

private:
    Workers& workers_;
    std::list<store::Job>::iterator place_;
};

Workers::Workers(const store::Database& database, Supply supply, int judges, Company company)
    : database_(database),
      supply_(std::move(supply)),
      company_(company),
      judging_(sandbox::Protection::required, sandbox::Priority::low),
      searching_(sandbox::Protection::required, sandbox::Priority::idle),
      renewer_(1, std::chrono::milliseconds(store::lease_length / 5),
               [this](int) { return renew_leases(); }),
      // One of several is kept for fresh work, which then never waits behind a rejudge.
      judges_(judges, idle_pause, [this](int number) { return judge_one(number != 1); }),
      searcher_(1, idle_pause, [this](int) { return explain_one(); }),
      // Precompiled headers are worth having before the first pupil comes.
      preparer_([this] {
          try {
              searching_.prepare(searching_.languages().with_id("cpp"));
          } catch (const std::exception& error) {
              log_line(error.what());
          }
      }),
      new_jobs_(database.subscribe(store::Topic::jobs, [this](store::Id) {
          judges_.wake();
          searcher_.wake();
      })) {}

bool Workers::judge_one(bool rejudging) {
    const std::optional<store::Job> job = claim(store::task::judge, rejudging);
    if (!job) return false;
    const Lease lease(*this, *job);
    const auto publish = [&](const PartialReport& partial) {
        try {
            database_.with([&](Connection& db) {
                store::report_progress(db, *job, to_record(partial), db.clock());
            });
        } catch (const store::DatabaseError& error) {
            log_line(error.what());  // the judging goes on
        }
    };
    const store::Assignment work = assignment_of(*job);
    store::Judging judging =
        judge_submission(judging_, std::bind_front(&Workers::package_for, this), work, publish);
    if (company_ == Company::others) {
        if (judging.outcome.verdict == "JE" && fitness_.finds_fault_with(work.language)) {
            database_.with([&job](Connection& db) { store::give_back(db, *job); });
            return true;
        }
        judging.toolchain += " on " + host_name();
    }
    hand_in(*job,
            [&](Connection& db) { return store::finish_judging(db, *job, judging, db.clock()); });
    return true;
}

bool Workers::explain_one() {
    const std::optional<store::Job> job = claim(store::task::explain, true);
    if (!job) return false;
    const Lease lease(*this, *job);
    const std::string explanation = to_record(explain_submission(
        searching_, std::bind_front(&Workers::package_for, this), assignment_of(*job)));
    hand_in(*job, [&](Connection& db) {
        return store::finish_explaining(db, *job, explanation, db.clock());
    });
    return true;
}

bool Workers::renew_leases() {
    std::unique_lock lock(holding_);
    const std::list<store::Job> held = held_;
    lock.unlock();
    for (const store::Job& job : held)
        database_.with([&job](Connection& db) { store::renew(db, job, db.clock()); });
    return false;
}

std::optional<store::Job> Workers::claim(std::string_view task, bool rejudging) {
    store::Appetite appetite{task, rejudging};
    if (company_ == Company::others) appetite.languages_lacked = fitness_.languages_lacked();
    const std::lock_guard lock(claiming_);
    return database_.with(
        [&appetite](Connection& db) { return store::claim(db, appetite, db.clock()); });
}

store::Assignment Workers::assignment_of(const store::Job& job) const {
    return database_.with(
        [&job](Connection& db) { return store::assignment_of(db, job.submission); });
}

Package Workers::package_for(const std::string& problem) const {
    Package package = supply_(problem);
    if (!package.problem.limits.inference) return package;
    auto limit =
        database_.with([&](Connection& db) { return store::settled_time_limit(db, package.hash); });
    if (!limit) {
        const Duration measured = with_time_limit(package.problem, judging_).limits.time;
        limit = database_.with(
            [&](Connection& db) { return store::settle_time_limit(db, package.hash, measured); });
    }
    package.problem.limits.set_time(*limit);
    return package;
}

// A database that is restarted within the lease costs no work.
void Workers::hand_in(const store::Job& job, const std::function<bool(Connection&)>& finish) const {
    const store::Moment deadline = store::now() + store::lease_length;
    for (;; std::this_thread::sleep_for(std::chrono::milliseconds(200))) {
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

}  // namespace olymp::service
