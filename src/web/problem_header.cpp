#include "web/problem_header.hpp"

#include "web/parts.hpp"

namespace olymp::web {

const Problem& captured_problem(const Call& call) {
    return call.listing(call.captures[0]).problem();
}

const Problem& problem_open_to_help(const Call& call) {
    const Problem& problem = captured_problem(call);
    call.expect_help_allowed(problem.id);
    return problem;
}

Json problem_header(const Call& call, const Problem& problem) {
    Json header = problem_with_marks(
        call, problem.id,
        call.user ? store::cells_of(call.db, store::whole_archive, call.user->id) : store::Cells());
    header.update({{"submissions_url", "/submissions?problem=" + url_encoded(problem.id)},
                   {"embargoed", !call.may_get_help(problem.id)},
                   {"hidden", call.is_hidden(problem.id)},
                   {"has_editorial", !problem.editorial.in(call.locale).empty()},
                   {"contests", Json::array()}});
    for (const store::Contest& contest : call.contests) {
        if (contest.is_running(call.now) && contest.has(problem.id))
            header["contests"].push_back({{"id", contest.id}, {"title", contest.title}});
    }
    return header;
}

}  // namespace olymp::web
