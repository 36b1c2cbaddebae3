// The queue alone: workers that judge nothing, on the same cores as the database.
#include <thread>

#include "bench/measure.hpp"
#include "store/contests.hpp"
#include "store/postgres.hpp"
#include "store/queue.hpp"
#include "store/schema.hpp"
#include "store/sqlite.hpp"
#include "tests/support/postgres.hpp"

namespace olymp::bench {
namespace {

constexpr int pupils = 300;

void fill(store::Connection& db, int jobs) {
    store::migrate(db);
    store::save_contest(db, {.ends = store::day, .freeze_minutes = 60, .problems = {"sum"}});
    db.transaction([&] {
        for (store::Id user = 1; user <= pupils; ++user)
            db.change("INSERT INTO users VALUES ($1, $2, $2, '', 0, '')",
                      {user, std::to_string(user)});
    });
    const store::Upload upload{std::string(2 * kib, 'x')};
    for (int job = 0; job < jobs; ++job)
        store::submit(
            db, {.user = 1 + job % pupils, .problem = "sum", .mode = "submit", .language = "c"},
            upload);
}

// All that a worker does with the database for one submission.
void work_through(store::Backend& backend) {
    const auto db = backend.connect();
    const std::string report(4 * kib, 'x');
    while (const auto job = store::claim(*db, {}, db->clock())) {
        store::assignment_of(*db, job->submission);
        store::report_progress(*db, *job, report.substr(0, kib), db->clock());
        store::finish_judging(*db, *job, {.outcome = {"WA"}, .report = report}, db->clock());
    }
}

std::string rate_of(store::Backend& backend, int jobs, int workers) {
    const auto db = backend.connect();
    fill(*db, jobs);
    backend.listen();
    const store::Moment started = store::now();
    {
        std::vector<std::jthread> threads;
        while (std::ssize(threads) < workers) threads.emplace_back(work_through, std::ref(backend));
    }
    const store::Moment took = store::now() - started;
    if (db->integer("SELECT count(*) FROM judgings") != jobs)
        throw std::runtime_error("a job was lost or done twice");
    return std::to_string(jobs * store::second / took);
}

}  // namespace

void queue() {
    heading("Jobs a second, from claim to stored verdict",
            {"Waiting", "Workers", "PostgreSQL", "SQLite"});
    for (const auto& [jobs, workers] : {std::pair{3000, 1}, {3000, 4}, {3000, 32}, {30'000, 4}}) {
        const Postgres postgres;
        const Folder folder;
        row({std::to_string(jobs), std::to_string(workers),
             rate_of(*store::postgres_at(postgres.url()), jobs, workers),
             rate_of(*store::sqlite_in(folder.path("data")), jobs, workers)});
    }
}

}  // namespace olymp::bench
