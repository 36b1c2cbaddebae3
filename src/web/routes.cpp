#include "web/routes.hpp"

namespace olymp::web {

const Routes& all_routes() {
    static const Routes routes = [] {
        Routes all;
        for (const auto part :
             {asset_routes, archive_routes, problem_routes, discussion_routes, submission_routes,
              api_routes, contest_routes, standings_routes, account_routes, teacher_routes,
              pupil_routes, contest_editing_routes, worker_routes, package_routes}) {
            std::ranges::move(part(), std::back_inserter(all));
        }
        return all;
    }();
    return routes;
}

std::optional<std::vector<std::string>> match(const std::string& pattern,
                                              const std::vector<std::string>& path) {
    std::vector<std::string> captures;
    auto segment = path.begin();
    for (const std::string& part : split(pattern, "/")) {
        if (segment == path.end() || (!part.starts_with('*') && part != *segment))
            return std::nullopt;
        const auto end = part == "**" ? path.end() : segment + 1;
        if (part.starts_with('*')) captures.insert(captures.end(), segment, end);
        segment = end;
    }
    return segment == path.end() ? std::optional(captures) : std::nullopt;
}

}  // namespace olymp::web
