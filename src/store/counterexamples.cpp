#include "store/counterexamples.hpp"

namespace olymp::store {

bool are_tests_open(Connection& db, const std::string& problem) {
    return db.integer("SELECT 1 FROM open_tests WHERE problem = $1", {problem}) != 0;
}

void set_tests_open(Connection& db, const std::string& problem, bool open) {
    db.change(open ? "INSERT INTO open_tests VALUES ($1) ON CONFLICT DO NOTHING"
                   : "DELETE FROM open_tests WHERE problem = $1",
              {problem});
}

void report_dispute(Connection& db, const Dispute& dispute) {
    db.change("INSERT INTO disputes VALUES ($1, $2) ON CONFLICT (problem) DO UPDATE SET body = $2",
              {dispute.problem, dispute.record});
}

std::vector<Dispute> disputes(Connection& db, int most) {
    return db.all("SELECT problem, body FROM disputes ORDER BY problem LIMIT $1", {Id{most}},
                  [](const Row& row) {
                      return Dispute{row.text(0), row.text(1)};
                  });
}

void dismiss_dispute(Connection& db, const std::string& problem) {
    db.change("DELETE FROM disputes WHERE problem = $1", {problem});
}

}  // namespace olymp::store
