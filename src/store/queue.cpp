#include "store/queue.hpp"

#include "store/results.hpp"
#include "store/secrets.hpp"

namespace olymp::store {
namespace {

constexpr Id last_turn = 1'000'000;

bool finish(Connection& db, const Job& job, Moment at, const std::function<void()>& record) {
    bool held = false;
    db.transaction(
        [&] {
            db.lock_results(job.user);
            held = db.change(
                       "DELETE FROM jobs WHERE submission_id = $1 AND lease = $2 AND lease_until > "
                       "$3 RETURNING 1",
                       {job.submission, job.lease, at}) != 0;
            if (!held) return;
            record();
            db.announce({Topic::submissions, job.submission});
        },
        Durability::eventual);
    return held;
}

}  // namespace

void enqueue(Connection& db, Id submission, Id user, std::string_view task) {
    db.transaction([&] {
        db.change(
            "INSERT INTO jobs (submission_id, task, user_id, turn) VALUES ($1, $2, $3, (SELECT "
            "coalesce(max(turn) + 1, 0) FROM jobs WHERE user_id = $3 AND task = $2)) ON CONFLICT "
            "DO NOTHING",
            {submission, task, user});
        db.announce({Topic::jobs});
    });
}

// Rejudging belongs to user 0, so it holds up no pupil's own turn.
void rejudge(Connection& db, const std::vector<Selection>& selections) {
    db.transaction([&] {
        db.lock_results(everybody);
        for (const auto& [submission, problem, from, until] : selections) {
            const std::string chosen =
                submission != 0 ? "FROM submissions WHERE id = $1"
                                : "FROM submissions WHERE problem = $2 AND (mode = "
                                  "'submit' OR verdict = 'JE') AND created >= $3 AND created < $4";
            db.change(
                "INSERT INTO jobs (submission_id, task, user_id, turn) SELECT id, $5, 0, $6 " +
                    chosen +
                    " ON CONFLICT (submission_id, task) DO UPDATE SET lease = '', lease_until = 0",
                {submission, problem, from, until, task::judge, last_turn});
            db.change("DELETE FROM explanations WHERE submission_id IN (SELECT id " + chosen + ")",
                      {submission, problem, from, until});
        }
        db.announce({Topic::jobs});
    });
}

std::optional<Job> claim(Connection& db, const Appetite& appetite, Moment at) {
    const std::string lease = appetite.worker + random_token();
    const std::string lacked = fmt::format(" {} ", fmt::join(appetite.languages_lacked, " "));
    std::optional<Job> job;
    db.transaction(
        [&] {
            job = db.one(R"(
                UPDATE jobs SET lease = $3, lease_until = $4, progress = ''
                WHERE task = $1 AND submission_id = (
                    SELECT submission_id FROM jobs AS waiting
                    WHERE task = $1 AND turn <= $5 AND lease_until <= $2
                    AND (user_id = 0 OR (SELECT max(lease_until) FROM jobs
                                         WHERE user_id = waiting.user_id AND task = $1) <= $2)
                    AND $6 NOT LIKE (SELECT '% ' || language || ' %' FROM submissions
                                     WHERE id = waiting.submission_id)
                    ORDER BY turn, submission_id LIMIT 1 FOR UPDATE SKIP LOCKED)
                RETURNING submission_id, (SELECT user_id FROM submissions WHERE id = submission_id),
                          user_id)",
                         {appetite.task, at, lease, at + lease_length,
                          appetite.rejudging ? last_turn : last_turn - 1, lacked},
                         [&lease](const Row& row) {
                             return Job{row.integer(0), row.integer(1), lease, row.integer(2) == 0};
                         });
        },
        Durability::eventual);
    return job;
}

bool renew(Connection& db, const Job& job, Moment at) {
    return db.change(
               "UPDATE jobs SET lease_until = $4 WHERE submission_id = $1 AND lease = $2 AND "
               "lease_until > $3 RETURNING 1",
               {job.submission, job.lease, at, at + lease_length}, Durability::eventual) != 0;
}

bool report_progress(Connection& db, const Job& job, const std::string& progress, Moment at) {
    bool held = false;
    db.transaction(
        [&] {
            held = db.change(
                       "UPDATE jobs SET progress = $4 WHERE submission_id = $1 AND lease = $2 AND "
                       "lease_until > $3 RETURNING 1",
                       {job.submission, job.lease, at, progress}) != 0;
            db.announce({Topic::submissions, job.submission});
        },
        Durability::eventual);
    return held;
}

bool finish_judging(Connection& db, const Job& job, const Judging& judging, Moment at) {
    return finish(db, job, at, [&] {
        const Outcome& outcome = judging.outcome;
        db.change(
            "INSERT INTO judgings (submission_id, finished, lease, package, toolchain, verdict, "
            "report) VALUES ($1, $2, $3, $4, $5, $6, $7)",
            {job.submission, at, job.lease, judging.package, judging.toolchain, outcome.verdict,
             judging.report});
        const auto [problem, kind] =
            db.one(
                  "UPDATE submissions SET verdict = $2, score = $3, time_us = $4, memory = $5 "
                  "WHERE id = $1 RETURNING problem, mode",
                  {job.submission, outcome.verdict, outcome.score, Id{outcome.time.count()},
                   static_cast<Id>(outcome.memory)},
                  [](const Row& row) { return std::pair(row.text(0), row.text(1)); })
                .value();
        if (kind == mode::submit) refresh_cells(db, job.user, problem);
    });
}

bool finish_explaining(Connection& db, const Job& job, const std::string& explanation, Moment at) {
    return finish(db, job, at, [&] {
        db.change(
            "INSERT INTO explanations VALUES ($1, $2) ON CONFLICT (submission_id) DO UPDATE SET "
            "body = $2",
            {job.submission, explanation});
    });
}

void give_back(Connection& db, const Job& job) {
    db.transaction(
        [&] {
            db.change(
                "UPDATE jobs SET lease = '', lease_until = 0 WHERE submission_id = $1 AND lease = "
                "$2",
                {job.submission, job.lease});
            db.announce({Topic::jobs});
        },
        Durability::eventual);
}

std::optional<std::string> progress_of(Connection& db, Id submission, std::string_view task) {
    const auto job = db.one(
        "SELECT progress, lease_until FROM jobs WHERE submission_id = $1 AND task = $2",
        {submission, task}, [](const Row& row) { return std::pair(row.text(0), row.integer(1)); });
    if (!job) return std::nullopt;
    return job->second > db.clock() ? job->first : "";
}

bool if_fewer_jobs(Connection& db, Id user, int most, const std::function<void()>& add) {
    bool fewer = false;
    db.transaction([&] {
        db.lock_results(user);
        fewer = db.integer("SELECT count(*) FROM jobs WHERE user_id = $1", {user}) < most;
        if (fewer) add();
    });
    return fewer;
}

std::int64_t queue_length(Connection& db) {
    return db.integer("SELECT count(*) FROM jobs");
}

std::int64_t jobs_under_way(Connection& db) {
    return db.integer("SELECT count(*) FROM jobs WHERE lease_until > $1", {db.clock()});
}

}  // namespace olymp::store
