// The queue of work. A worker holds a job by a lease that it must keep renewing, so the job of a
// dead or frozen worker goes to another, and only the current holder's result is kept.
#pragma once

#include "store/submissions.hpp"

namespace olymp::store {

namespace task {
constexpr std::string_view judge = "judge";
constexpr std::string_view explain = "explain";
}  // namespace task

constexpr Moment lease_length = 10 * second;

struct Job {
    Id submission = 0;
    std::string lease;
};

// Everybody's first job goes before anybody's second. Does nothing if the job is there already.
void enqueue(Connection& db, Id submission, Id user, std::string_view task);
// Goes after all fresh work. A judging under way is given up: it may be using the old package.
void rejudge(Connection& db, const std::vector<Id>& submissions);
std::vector<Id> attempts_on(Connection& db, const std::string& problem, Moment from, Moment until);

// The next job of a user who has none running, so that nobody can occupy every worker.
std::optional<Job> claim(Connection& db, std::string_view task, Moment at);
// These return false if the lease is lost, and then change nothing.
bool renew(Connection& db, const Job& job, Moment at);
bool finish_judging(Connection& db, const Job& job, const Judging& judging);
bool finish_explaining(Connection& db, const Job& job, const std::string& explanation);

bool is_queued(Connection& db, Id submission, std::string_view task);
std::int64_t jobs_of(Connection& db, Id user);
std::int64_t queue_length(Connection& db);

}  // namespace olymp::store
