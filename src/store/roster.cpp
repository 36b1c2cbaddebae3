#include "store/roster.hpp"

namespace olymp::store {
namespace {

constexpr Moment longest_silence = 5 * minute;

}  // namespace

void report_in(Connection& db, const Worker& worker, Moment at) {
    db.transaction(
        [&] {
            if (db.change("UPDATE workers SET seen = $2 WHERE token = $1 RETURNING 1",
                          {worker.token, at}) != 0)
                return;
            db.change("DELETE FROM workers WHERE seen < $1", {at - longest_silence});
            db.change("INSERT INTO workers VALUES ($1, $2, $3, $4)",
                      {worker.token, worker.machine, worker.slots, at});
        },
        Durability::eventual);
}

void sign_off(Connection& db, const Worker& worker) {
    db.change("DELETE FROM workers WHERE token = $1", {worker.token}, Durability::eventual);
}

std::vector<WorkerStatus> roster(Connection& db, Moment at) {
    std::vector<WorkerStatus> workers = db.all(
        "SELECT token, machine, slots, seen FROM workers WHERE seen >= $1 ORDER BY machine, token",
        {at - longest_silence}, [at](const Row& row) {
            return WorkerStatus{{row.text(0), row.text(1), row.integer(2)},
                                std::max<Moment>(0, at - row.integer(3))};
        });
    db.each("SELECT lease, submission_id, task FROM jobs WHERE lease_until > $1 ORDER BY 2", {at},
            [&workers](const Row& row) {
                for (WorkerStatus& worker : workers) {
                    if (row.text(0).starts_with(worker.token))
                        worker.tasks.push_back({row.integer(1), row.text(2)});
                }
            });
    return workers;
}

}  // namespace olymp::store
