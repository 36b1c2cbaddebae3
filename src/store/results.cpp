#include "store/results.hpp"

#include <cmath>
#include <limits>
#include <set>

#include "store/bulk_insert.hpp"

namespace olymp::store {
namespace {

struct Attempt {
    Moment created = 0;
    std::string verdict;
    double score = 0;
};

std::optional<Cell> fold(const std::vector<Attempt>& attempts, Moment from, Moment shown_until,
                         Moment until) {
    std::optional<Cell> cell;
    for (const Attempt& attempt : attempts) {
        if (attempt.created < from || attempt.created >= until) continue;
        if (!cell) cell.emplace();
        if (attempt.verdict.empty() || attempt.created >= shown_until) {
            cell->pending += cell->solved_at == 0 ? 1 : 0;
            continue;
        }
        // A JE over an invalid test keeps the points of the other tests.
        cell->score = std::max(cell->score, attempt.score);
        if (attempt.verdict == "CE" || attempt.verdict == "JE" || cell->solved_at != 0) continue;
        if (attempt.verdict == "AC") {
            cell->solved_at = attempt.created;
        } else {
            ++cell->rejected;
        }
    }
    return cell;
}

const std::string select_attempts =
    "SELECT created, verdict, score, user_id FROM submissions WHERE problem = $1 AND mode = "
    "'submit' ";

Attempt read_attempt(const Row& row) {
    return {row.integer(0), row.text(1), row.real(2)};
}

// Hands over the rows of `cells` that one user's attempts on one problem make.
void work_out_cells(const Contest& contest, Id user, const std::string& problem,
                    const std::vector<Attempt>& attempts, const std::function<void(Values)>& take) {
    for (Id frozen = 0; frozen <= (contest.freeze_minutes > 0 ? 1 : 0); ++frozen) {
        const auto cell = fold(attempts, contest.starts,
                               frozen != 0 ? contest.freezes() : contest.ends, contest.ends);
        if (cell)
            take({contest.id, frozen, user, problem, cell->rejected, cell->pending, cell->score,
                  cell->solved_at});
    }
}

const std::string select_cells =
    "SELECT user_id, problem, rejected, pending, score, solved_at FROM cells WHERE contest_id = $1 "
    "AND frozen = $2";

void add_cell(Cells& cells, const Row& row) {
    cells[row.text(1)] = {row.integer(2), row.integer(3), row.real(4), row.integer(5)};
}

Standing standing_of(const Contest& contest, User user, Cells cells) {
    constexpr int minutes_for_a_rejection = 20;
    Standing standing{0, std::move(user), 0, 0, std::move(cells)};
    for (const auto& [problem, cell] : standing.cells) {
        if (!contest.icpc) standing.total += cell.score;
        if (!contest.icpc || cell.solved_at == 0) continue;
        standing.total += 1;
        standing.penalty +=
            (cell.solved_at - contest.starts) / minute + minutes_for_a_rejection * cell.rejected;
    }
    standing.total = std::round(standing.total * 1000) / 1000;  // so that equal sums tie
    return standing;
}

}  // namespace

void refresh_cells(Connection& db, Id user, const std::string& problem) {
    std::vector<Contest> contests = contests_with(db, problem);
    contests.push_back({.id = whole_archive, .ends = std::numeric_limits<Moment>::max()});
    const std::vector<Attempt> attempts =
        db.all(select_attempts + "AND user_id = $2 ORDER BY id", {problem, user}, read_attempt);
    for (const Contest& contest : contests) {
        work_out_cells(contest, user, problem, attempts, [&db](Values row) {
            db.change(
                "INSERT INTO cells VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT "
                "(contest_id, frozen, user_id, problem) DO UPDATE SET (rejected, pending, score, "
                "solved_at) = ($5, $6, $7, $8)",
                row);
        });
    }
}

void rebuild_cells(Connection& db, const Contest& contest) {
    db.change("DELETE FROM cells WHERE contest_id = $1", {contest.id});
    BulkInsert cells(db, "cells");
    for (const std::string& problem : std::set(contest.problems.begin(), contest.problems.end())) {
        std::map<Id, std::vector<Attempt>> by_user;
        db.each(select_attempts + "AND created >= $2 AND created < $3 ORDER BY id",
                {problem, contest.starts, contest.ends}, [&by_user](const Row& row) {
                    by_user[row.integer(3)].push_back(read_attempt(row));
                });
        for (const auto& [user, attempts] : by_user)
            work_out_cells(contest, user, problem, attempts,
                           [&cells](Values row) { cells.add(row); });
    }
    cells.flush();
}

Cells cells_of(Connection& db, Id contest, Id user) {
    Cells cells;
    db.each(select_cells + " AND user_id = $3", {contest, Id{0}, user},
            [&cells](const Row& row) { add_cell(cells, row); });
    return cells;
}

std::map<Id, Cells> cells_by_user(Connection& db, Id contest, bool frozen) {
    std::map<Id, Cells> all;
    db.each(select_cells, {contest, Id{frozen}},
            [&all](const Row& row) { add_cell(all[row.integer(0)], row); });
    return all;
}

std::vector<Standing> standings(Connection& db, const Contest& contest, bool frozen) {
    std::map<Id, Cells> cells = cells_by_user(db, contest.id, frozen);
    std::vector<Standing> rows;
    for (User& user : all_users(db)) {
        // A group's contest lists all its pupils; an open one, those who have taken part.
        if (!contest.ranks(user) || (contest.group.empty() && !cells.contains(user.id))) continue;
        Cells& own = cells[user.id];
        rows.push_back(standing_of(contest, std::move(user), std::move(own)));
    }
    const auto rank = [](const Standing& row) { return std::pair(-row.total, row.penalty); };
    std::ranges::stable_sort(rows, {}, rank);
    for (std::size_t i = 0; i < rows.size(); ++i)
        rows[i].place = i > 0 && rank(rows[i]) == rank(rows[i - 1]) ? rows[i - 1].place : i + 1;
    return rows;
}

}  // namespace olymp::store
