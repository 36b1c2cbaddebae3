#include "store/results.hpp"

#include <cmath>
#include <limits>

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
        if (attempt.verdict == "CE" || attempt.verdict == "JE") continue;
        cell->score = std::max(cell->score, attempt.score);
        if (cell->solved_at != 0) continue;
        if (attempt.verdict == "AC") {
            cell->solved_at = attempt.created;
        } else {
            ++cell->rejected;
        }
    }
    return cell;
}

void store_cells(Connection& db, const std::vector<Contest>& contests, Id user,
                 const std::string& problem) {
    const std::vector<Attempt> attempts = db.all(
        "SELECT created, verdict, score FROM submissions WHERE user_id = $1 AND problem = $2 AND "
        "mode = 'submit' ORDER BY id",
        {user, problem}, [](const Row& row) {
            return Attempt{row.integer(0), row.text(1), row.real(2)};
        });
    for (const Contest& contest : contests) {
        for (Id frozen = 0; frozen <= (contest.freeze_minutes > 0 ? 1 : 0); ++frozen) {
            const auto cell = fold(attempts, contest.starts,
                                   frozen != 0 ? contest.freezes() : contest.ends, contest.ends);
            if (!cell) continue;
            db.change(
                "INSERT INTO cells VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT "
                "(contest_id, frozen, user_id, problem) DO UPDATE SET (rejected, pending, score, "
                "solved_at) = ($5, $6, $7, $8)",
                {contest.id, frozen, user, problem, cell->rejected, cell->pending, cell->score,
                 cell->solved_at});
        }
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
    store_cells(db, contests, user, problem);
}

void rebuild_cells(Connection& db, const Contest& contest) {
    db.change("DELETE FROM cells WHERE contest_id = $1", {contest.id});
    for (const std::string& problem : contest.problems) {
        const auto users = db.all(
            "SELECT DISTINCT user_id FROM submissions WHERE problem = $1 AND mode = 'submit' AND "
            "created >= $2 AND created < $3",
            {problem, contest.starts, contest.ends}, first_integer);
        for (const Id user : users) store_cells(db, {contest}, user, problem);
    }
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
