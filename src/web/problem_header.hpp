// What all the pages of one problem begin with.
#pragma once

#include "web/call.hpp"

namespace olymp::web {

// The problem whose id the path holds, or a 404.
const Problem& captured_problem(const Call& call);
// The same, but refused while a contest closes the problem's help.
const Problem& problem_open_to_help(const Call& call);

// The template data of the title and the tabs.
Json problem_header(const Call& call, const Problem& problem);

}  // namespace olymp::web
