// Every address of the site, and who may call it.
#pragma once

#include "web/call.hpp"

namespace olymp::web {

enum class Who { anyone, user, teacher };

// Which lane does it.
enum class Work { reading, writing, hashing };

struct Route {
    std::string method;
    std::string pattern;  // * is one segment, and a last ** is any number
    Who who;
    Work work;
    Response (*handler)(Call&);
};

using Routes = std::vector<Route>;

const Routes& all_routes();

// Each file under pages/ has one of these.
Routes account_routes();
Routes api_routes();
Routes archive_routes();
Routes asset_routes();
Routes contest_routes();
Routes contest_editing_routes();
Routes discussion_routes();
Routes package_routes();
Routes problem_routes();
Routes pupil_routes();
Routes standings_routes();
Routes submission_routes();
Routes teacher_routes();
Routes worker_routes();

// The segments that the stars stand for, if the path matches.
std::optional<std::vector<std::string>> match(const std::string& pattern,
                                              const std::vector<std::string>& path);

}  // namespace olymp::web
