#include "store/contests.hpp"

#include "store/results.hpp"

namespace olymp::store {
namespace {

std::vector<Contest> contests_where(Connection& db, const std::string& condition,
                                    const Value& value) {
    std::vector<Contest> contests;
    db.each(
        "SELECT id, title, starts, ends, freeze_minutes, icpc, group_name, hides, problem FROM "
        "contests JOIN contest_problems ON contest_id = id WHERE " +
            condition + " ORDER BY starts DESC, id DESC, place",
        {value}, [&](const Row& row) {
            if (contests.empty() || contests.back().id != row.integer(0)) {
                contests.push_back({row.integer(0), row.text(1), row.integer(2), row.integer(3),
                                    row.integer(4), row.integer(5) != 0, row.text(6),
                                    row.integer(7) != 0});
            }
            contests.back().problems.push_back(row.text(8));
        });
    return contests;
}

}  // namespace

Id save_contest(Connection& db, Contest contest) {
    db.transaction([&] {
        db.lock_results(everybody);
        contest.id = db.change(
            contest.id == 0
                ? "INSERT INTO contests (title, starts, ends, freeze_minutes, icpc, group_name, "
                  "hides) VALUES ($2, $3, $4, $5, $6, $7, $8) RETURNING id"
                : "UPDATE contests SET (title, starts, ends, freeze_minutes, icpc, group_name, "
                  "hides) = ($2, $3, $4, $5, $6, $7, $8) WHERE id = $1 RETURNING id",
            {contest.id, contest.title, contest.starts, contest.ends, contest.freeze_minutes,
             Id{contest.icpc}, contest.group, Id{contest.hides}});
        db.change("DELETE FROM contest_problems WHERE contest_id = $1", {contest.id});
        Id place = 0;
        for (const std::string& problem : contest.problems)
            db.change("INSERT INTO contest_problems VALUES ($1, $2, $3)",
                      {contest.id, place++, problem});
        rebuild_cells(db, contest);
    });
    return contest.id;
}

void delete_contest(Connection& db, Id id) {
    db.transaction([&] {
        db.lock_results(everybody);
        if (db.change("DELETE FROM contests WHERE id = $1 RETURNING 1", {id}) != 0)
            rebuild_cells(db, {.id = id});
    });
}

std::optional<Contest> contest_with_id(Connection& db, Id id) {
    const std::vector<Contest> found = contests_where(db, "id = $1", id);
    return found.empty() ? std::nullopt : std::optional(found[0]);
}

std::vector<Contest> contests_ending_after(Connection& db, Moment moment) {
    return contests_where(db, "ends > $1", moment);
}

std::vector<Contest> contests_with(Connection& db, const std::string& problem) {
    return contests_where(db, "id IN (SELECT contest_id FROM contest_problems WHERE problem = $1)",
                          problem);
}

}  // namespace olymp::store
