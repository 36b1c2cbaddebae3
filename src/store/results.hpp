// What each user has achieved on each problem. A cell is worked out afresh from the submissions
// whenever one of them changes, so the order of judging and rejudging cannot affect it.
#pragma once

#include <map>

#include "store/contests.hpp"

namespace olymp::store {

struct Cell {
    std::int64_t rejected = 0;  // before it was solved; CE and JE cost nothing
    std::int64_t pending = 0;   // not judged yet, or behind the freeze
    double score = 0;           // the best
    Moment solved_at = 0;       // 0 if unsolved
};

using Cells = std::map<std::string, Cell>;  // by problem

constexpr Id whole_archive = 0;

void refresh_cells(Connection& db, Id user, const std::string& problem);
void rebuild_cells(Connection& db, const Contest& contest);

Cells cells_of(Connection& db, Id contest, Id user);
std::map<Id, Cells> cells_by_user(Connection& db, Id contest, bool frozen);

struct Standing {
    int place = 0;  // shared by ties
    User user;
    double total = 0;  // points, or problems solved
    std::int64_t penalty = 0;
    Cells cells;
};

// Under ICPC rules: a minute for each minute until a problem is solved, and 20 for each rejection.
std::vector<Standing> standings(Connection& db, const Contest& contest, bool frozen);

}  // namespace olymp::store
