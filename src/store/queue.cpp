#include "store/queue.hpp"

#include "store/results.hpp"
#include "store/secrets.hpp"

namespace olymp::store {
namespace {

constexpr Id last_turn = 1'000'000;

bool finish(Connection& db, const Job& job, const std::function<void()>& record) {
    bool held = false;
    db.transaction(
        [&] {
            held = db.change("DELETE FROM jobs WHERE submission_id = $1 AND lease = $2 RETURNING 1",
                             {job.submission, job.lease}) != 0;
            if (held) record();
        },
        Durability::eventual);
    return held;
}

}  // namespace

void enqueue(Connection& db, Id submission, Id user, std::string_view task) {
    db.change(
        "INSERT INTO jobs (submission_id, task, user_id, turn) VALUES ($1, $2, $3, (SELECT "
        "coalesce(max(turn) + 1, 0) FROM jobs WHERE user_id = $3 AND task = $2)) ON CONFLICT DO "
        "NOTHING",
        {submission, task, user});
}

// All rejudging belongs to user 0, so it takes one worker and holds up no pupil's own turn.
void rejudge(Connection& db, const std::vector<Id>& submissions) {
    db.transaction([&] {
        for (const Id submission : submissions) {
            db.change(
                "INSERT INTO jobs (submission_id, task, user_id, turn) VALUES ($1, $2, 0, $3) ON "
                "CONFLICT (submission_id, task) DO UPDATE SET lease = '', lease_until = 0",
                {submission, task::judge, last_turn});
            db.change("DELETE FROM explanations WHERE submission_id = $1", {submission});
        }
    });
}

std::vector<Id> attempts_on(Connection& db, const std::string& problem, Moment from, Moment until) {
    return db.all(
        "SELECT id FROM submissions WHERE problem = $1 AND mode = 'submit' AND created >= $2 AND "
        "created < $3",
        {problem, from, until}, [](const Row& row) { return row.integer(0); });
}

std::optional<Job> claim(Connection& db, std::string_view task, Moment at) {
    Job job{0, random_token()};
    job.submission = db.change(R"(
        UPDATE jobs SET lease = $3, lease_until = $4 WHERE task = $1 AND submission_id = (
            SELECT submission_id FROM jobs AS waiting
            WHERE task = $1 AND NOT EXISTS (
                SELECT 1 FROM jobs WHERE user_id = waiting.user_id AND task = $1 AND lease_until > $2)
            ORDER BY turn, submission_id LIMIT 1)
        RETURNING submission_id)",
                               {task, at, job.lease, at + lease_length}, Durability::eventual);
    return job.submission != 0 ? std::optional(job) : std::nullopt;
}

bool renew(Connection& db, const Job& job, Moment at) {
    return db.change(
               "UPDATE jobs SET lease_until = $3 WHERE submission_id = $1 AND lease = $2 RETURNING "
               "1",
               {job.submission, job.lease, at + lease_length}, Durability::eventual) != 0;
}

bool finish_judging(Connection& db, const Job& job, const Judging& judging) {
    return finish(db, job, [&] {
        const Outcome& outcome = judging.outcome;
        db.change(
            "INSERT INTO judgings (submission_id, finished, lease, package, toolchain, verdict, "
            "report) VALUES ($1, $2, $3, $4, $5, $6, $7)",
            {job.submission, now(), job.lease, judging.package, judging.toolchain, outcome.verdict,
             judging.report});
        db.change(
            "UPDATE submissions SET verdict = $2, score = $3, time_us = $4, memory = $5 WHERE id = "
            "$1",
            {job.submission, outcome.verdict, outcome.score, Id{outcome.time.count()},
             static_cast<Id>(outcome.memory)});
        const Submission submission = submission_with_id(db, job.submission).value();
        if (submission.mode == mode::submit) refresh_cells(db, submission.user, submission.problem);
    });
}

bool finish_explaining(Connection& db, const Job& job, const std::string& explanation) {
    return finish(db, job, [&] {
        db.change(
            "INSERT INTO explanations VALUES ($1, $2) ON CONFLICT (submission_id) DO UPDATE SET "
            "body = $2",
            {job.submission, explanation});
    });
}

bool is_queued(Connection& db, Id submission, std::string_view task) {
    return db.integer("SELECT 1 FROM jobs WHERE submission_id = $1 AND task = $2",
                      {submission, task}) != 0;
}

std::int64_t jobs_of(Connection& db, Id user) {
    return db.integer("SELECT count(*) FROM jobs WHERE user_id = $1", {user});
}

std::int64_t queue_length(Connection& db) {
    return db.integer("SELECT count(*) FROM jobs");
}

}  // namespace olymp::store
