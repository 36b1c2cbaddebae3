// What both the pages and the API do, with all their checks. Each throws a Refusal.
#pragma once

#include "web/call.hpp"

namespace olymp::web {

// As it would be typed from sight, whatever it was pasted from.
std::string single_spaced(std::string typed);

// With single spaces and none at the ends, in at most `longest` characters. `what` names it.
std::string clean_line(const std::string& typed, std::size_t longest, const Text& what);
std::string clean_name(const std::string& typed);
// The text of a post, a question or an answer.
std::string clean_message(const std::string& typed);
void expect_good_password(const std::string& password);

store::User create_account(Call& call, const std::string& name, const std::string& password,
                           bool teacher);
store::User sign_up(Call& call, const std::string& name, const std::string& password);
store::User log_in(Call& call, const std::string& name, const std::string& password);

struct Draft {
    std::string problem;
    std::string filename;
    std::string language;  // empty to go by the file's name
    std::string mode;
    store::Upload upload;
};

Id send_in(Call& call, Draft draft);
void ask_for_search(Call& call, Id submission);

}  // namespace olymp::web
