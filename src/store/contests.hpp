#pragma once

#include <algorithm>

#include "store/accounts.hpp"

namespace olymp::store {

// Every attempt on one of its problems between its start and its end counts, whichever page or
// script it came through.
struct Contest {
    Id id = 0;
    std::string title;
    Moment starts = 0;
    Moment ends = 0;
    std::int64_t freeze_minutes = 0;  // before the end
    bool icpc = false;
    std::string group;   // empty for all
    bool hides = false;  // its problems, until it starts
    std::vector<std::string> problems;

    Moment freezes() const { return ends - freeze_minutes * minute; }
    bool is_running(Moment at) const { return starts <= at && at < ends; }
    bool is_frozen(Moment at) const { return is_running(at) && at >= freezes(); }
    bool has(const std::string& problem) const { return std::ranges::count(problems, problem) > 0; }
    bool ranks(const User& user) const {
        return !user.teacher && (group.empty() || group == user.group);
    }
};

// Adds it if its id is 0. Returns the id.
Id save_contest(Connection& db, Contest contest);
void delete_contest(Connection& db, Id id);

std::optional<Contest> contest_with_id(Connection& db, Id id);
// The latest first.
std::vector<Contest> contests_ending_after(Connection& db, Moment moment);
std::vector<Contest> contests_with(Connection& db, const std::string& problem);

}  // namespace olymp::store
