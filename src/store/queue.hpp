// The queue of work. A worker holds a job by a lease that it must keep renewing, so the job of a
// dead or frozen worker goes to another, and only the current holder's result is kept.
#pragma once

#include <limits>

#include "store/submissions.hpp"

namespace olymp::store {

namespace task {
constexpr std::string_view judge = "judge";
constexpr std::string_view explain = "explain";
}  // namespace task

constexpr Moment lease_length = 10 * second;

struct Job {
    Id submission = 0;
    Id user = 0;
    std::string lease;  // starts with its worker's token
    bool is_rejudge = false;
};

// What a worker is willing to take.
struct Appetite {
    std::string_view task = task::judge;
    bool rejudging = true;
    std::vector<std::string> languages_lacked;
    std::string worker;  // its token in the roster
};

// One submission, or the attempts on a problem within a time, with any trial runs that got JE.
struct Selection {
    Id submission = 0;
    std::string problem;
    Moment from = 0;
    Moment until = std::numeric_limits<Moment>::max();
};

// Everybody's first job goes before anybody's second. Does nothing if the job is there already.
void enqueue(Connection& db, Id submission, Id user, std::string_view task);
// Goes after all fresh work. A judging under way is given up: it may be using the old package.
void rejudge(Connection& db, const std::vector<Selection>& selections);

// `at` is by the database's clock.
// The next job of a user who has none running, so that nobody can occupy every worker.
std::optional<Job> claim(Connection& db, const Appetite& appetite, Moment at);
// These return false if the lease has run out, and then change nothing: even if nobody has taken
// the job, a machine that stood still may have timed it wrongly.
bool renew(Connection& db, const Job& job, Moment at);
bool report_progress(Connection& db, const Job& job, const std::string& progress, Moment at);
bool finish_judging(Connection& db, const Job& job, const Judging& judging, Moment at);
bool finish_explaining(Connection& db, const Job& job, const std::string& explanation, Moment at);

void give_back(Connection& db, const Job& job);

// Nothing if there is no such job; empty unless a worker has reported on it and still holds it.
std::optional<std::string> progress_of(Connection& db, Id submission, std::string_view task);
// Does `add` unless the user has `most` jobs already, however many ask at once.
bool if_fewer_jobs(Connection& db, Id user, int most, const std::function<void()>& add);
std::int64_t queue_length(Connection& db);
std::int64_t jobs_under_way(Connection& db);

}  // namespace olymp::store
