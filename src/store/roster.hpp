// The processes that judge. It is only for people to read: the queue goes by leases alone.
#pragma once

#include "store/connection.hpp"

namespace olymp::store {

struct Worker {
    std::string token;  // random, and new at each start
    std::string machine;
    std::int64_t slots = 0;
};

struct WorkerStatus : Worker {
    struct Task {
        Id submission = 0;
        std::string name;
    };

    Moment silent_for = 0;
    std::vector<Task> tasks;
};

// `at` is by the database's clock.
void report_in(Connection& db, const Worker& worker, Moment at);
void sign_off(Connection& db, const Worker& worker);
// By machine. One that falls silent is listed for five minutes more.
std::vector<WorkerStatus> roster(Connection& db, Moment at);

}  // namespace olymp::store
