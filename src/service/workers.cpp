#include "service/workers.hpp"

#include "judge/time_limit.hpp"
#include "service/swarms.hpp"
#include "store/counterexamples.hpp"
#include "store/packages.hpp"

namespace olymp::service {
namespace {

using store::Connection;

Slots::Plan plan_for_judging(int slots) {
    return {.slots = slots,
            .turns = slots + 4,
            .most_jobs = 2 * slots + 32,
            .unhindered = std::max(slots, usual_judges())};
}

// A search takes all the cores, and cannot pause.
constexpr Slots::Plan plan_for_searching{.slots = 1, .turns = 5, .most_jobs = 6, .unhindered = 1};

Toolchain on_idle_cores() {
    return Toolchain(sandbox::Protection::required, sandbox::Priority::idle);
}

// Precompiled headers are worth having before the first pupil comes, and again if the cache loses
// them.
bool prepare_cpp(const Toolchain& judging) {
    const Language& cpp = judging.languages().with_id("cpp");
    if (!judging.is_prepared(cpp)) on_idle_cores().prepare(cpp);
    return false;
}

}  // namespace

Workers::Workers(const store::Database& database, Supply supply, int slots, Company company)
    : database_(database),
      supply_(std::move(supply)),
      slots_(slots),
      company_(company),
      judging_(sandbox::Protection::required, sandbox::Priority::low),
      leases_(database, slots),
      judges_(plan_for_judging(slots), [this] { return take_judging(); }),
      searchers_(plan_for_searching, [this] { return take_search(); }),
      restrainer_(1, std::chrono::milliseconds(250),
                  [this](int) {
                      if (leases_.held().size() > 1) restrain_swarms();
                      return false;
                  }),
      preparer_(1, std::chrono::seconds(30), [this](int) { return prepare_cpp(judging_); }),
      new_jobs_(database.subscribe(store::Topic::jobs, [this](store::Id) {
          judges_.wake();
          searchers_.wake();
      })) {}

Dispatcher::Work Workers::take_judging() {
    // One slot of several is kept for fresh work, which then never waits behind a rejudge.
    const auto rejudges = std::ranges::count_if(leases_.held(), &store::Job::is_rejudge);
    const Leases::Held job = claim(store::task::judge, rejudges < std::max(1, slots_ - 1));
    if (!job) return {};
    return [this, job](Slots::Place& place) { judge(*job, place); };
}

Dispatcher::Work Workers::take_search() {
    const Leases::Held job = claim(store::task::explain, true);
    if (!job) return {};
    return [this, job](Slots::Place& place) { search(*job, place); };
}

void Workers::publish(const store::Job& job, const std::string& record) const {
    try {
        database_.with(
            [&](Connection& db) { store::report_progress(db, job, record, db.clock()); });
    } catch (const store::DatabaseError& error) {
        log_line(error.what());  // the work goes on
    }
}

void Workers::judge(const store::Job& job, Slots::Place& place) {
    sandbox::Floor::Patience patience;
    const sandbox::Floor::Patience::Scope among_others(&patience);
    const store::Assignment work = assignment_of(job);
    store::Judging judging =
        judge_submission(judging_, std::bind_front(&Workers::package_for, this), work, place,
                         std::bind_front(&Workers::publish, this, job));
    if (company_ == Company::others) {
        if (judging.outcome.verdict == "JE" && fitness_.finds_fault_with(work.language)) {
            database_.with([&job](Connection& db) { store::give_back(db, job); });
            return;
        }
        judging.toolchain += " on " + leases_.machine();
    }
    leases_.hand_in(
        job, [&](Connection& db) { return store::finish_judging(db, job, judging, db.clock()); });
}

void Workers::search(const store::Job& job, Slots::Place& place) {
    const store::Assignment work = assignment_of(job);
    const bool use_tests =
        database_.with([&work](Connection& db) { return store::are_tests_open(db, work.problem); });
    // With a toolchain of its own, it never waits for another search to repeat a run alone.
    const Search search =
        explain_submission(on_idle_cores(), std::bind_front(&Workers::package_for, this), work,
                           use_tests, place, std::bind_front(&Workers::publish, this, job));
    leases_.hand_in(job, [&](Connection& db) {
        if (search.dispute) store::report_dispute(db, {work.problem, to_record(*search.dispute)});
        return store::finish_explaining(db, job, to_record(search.explanation), db.clock());
    });
}

Leases::Held Workers::claim(std::string_view task, bool rejudging) {
    store::Appetite appetite{task, rejudging};
    if (company_ == Company::others) appetite.languages_lacked = fitness_.languages_lacked();
    return leases_.claim(std::move(appetite));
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

}  // namespace olymp::service
