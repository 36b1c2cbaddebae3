#include "service/workers.hpp"

#include <fmt/format.h>

namespace olymp::service {
namespace {

// A worker outlives any failure of the database; the job's lease runs out, and it is tried again.
template <typename Use>
bool attempt(const store::Database& database, Use use) {
    try {
        return database.with(use);
    } catch (const std::exception& error) {
        fmt::print(stderr, "olymp: {}\n", error.what());
        return false;
    }
}

}  // namespace

Workers::Workers(const store::Database& database, const Catalog& catalog, Live& live, int judges)
    : database_(database),
      catalog_(catalog),
      live_(live),
      judging_(sandbox::Protection::required, sandbox::Priority::low),
      searching_(sandbox::Protection::required, sandbox::Priority::idle) {
    for (int i = 0; i <= judges; ++i) {
        threads_.emplace_back([this, i](const std::stop_token& stop) {
            serve(i == 0 ? store::task::explain : store::task::judge, stop);
        });
    }
    threads_.emplace_back([this](const std::stop_token& stop) { renew_leases(stop); });
    // Precompiled headers are worth having before the first pupil comes.
    threads_.emplace_back([this] {
        try {
            searching_.prepare(searching_.languages().with_id("cpp"));
        } catch (const std::exception& error) {
            fmt::print(stderr, "olymp: {}\n", error.what());
        }
    });
}

void Workers::wake() {
    const std::lock_guard lock(mutex_);
    ++wakings_;
    news_.notify_all();
}

void Workers::serve(std::string_view task, const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    while (!stop.stop_requested()) {
        const std::uint64_t seen = wakings_;
        lock.unlock();
        const bool worked =
            attempt(database_, [&](store::Connection& db) { return do_one(db, task); });
        lock.lock();
        held_.erase(std::this_thread::get_id());
        // Nobody announces a lease that runs out, so look again now and then.
        if (!worked)
            news_.wait_for(lock, stop, std::chrono::seconds(1), [&] { return wakings_ != seen; });
    }
}

bool Workers::do_one(store::Connection& db, std::string_view task) {
    const std::optional<store::Job> job = store::claim(db, task, store::now());
    if (!job) return false;
    {
        const std::lock_guard lock(mutex_);
        held_[std::this_thread::get_id()] = *job;
    }
    const store::Submission submission = store::submission_with_id(db, job->submission).value();
    const store::Upload upload = store::upload_of(db, submission.id);
    const std::shared_ptr<const Shelf> shelf = catalog_.shelf();
    if (task == store::task::judge) {
        const auto publish = [&](const PartialReport& partial) {
            live_.publish(submission.id, partial);
        };
        store::finish_judging(db, *job,
                              judge_submission(judging_, *shelf, submission, upload, publish));
    } else {
        store::finish_explaining(
            db, *job, to_record(explain_submission(searching_, *shelf, submission, upload)));
    }
    live_.publish(submission.id, std::nullopt);
    return true;
}

void Workers::renew_leases(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    const std::chrono::milliseconds pause(store::lease_length / 4);
    while (!news_.wait_for(lock, stop, pause, [&stop] { return stop.stop_requested(); })) {
        const auto held = held_;
        lock.unlock();
        for (const auto& entry : held)
            attempt(database_, [&](store::Connection& db) {
                return store::renew(db, entry.second, store::now());
            });
        lock.lock();
    }
}

}  // namespace olymp::service
