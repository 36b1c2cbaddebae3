#include "problem/formats/ejudge.hpp"

#include "base/error.hpp"
#include "problem/formats/ejudge_contest.hpp"

namespace olymp::ejudge {

std::optional<ProblemSet> problem_set(const fs::path& contest_folder) {
    ProblemSet set;
    try {
        for (const Settings& problem : Settings::all_in(contest_folder))
            set.entries.push_back({problem.letter(), problem.folder()});
    } catch (const UserError&) {
        return std::nullopt;  // each of its problems tells the cause
    }
    return set.entries.empty() ? std::nullopt : std::optional(set);
}

}  // namespace olymp::ejudge
