#include "problem/formats/bapctools.hpp"

#include "base/error.hpp"
#include "base/yaml.hpp"

namespace olymp::bapctools {
namespace {

Text contest_title(const fs::path& folder) {
    try {
        const Yaml contest = Yaml::load(folder / "contest.yaml");
        for (const char* key : {"title", "formal_name", "name"}) {
            if (!contest[key].string().empty()) return verbatim(contest[key].string());
        }
        return {};
    } catch (const UserError&) {
        return {};
    }
}

}  // namespace

std::optional<ProblemSet> problem_set(const fs::path& folder) {
    ProblemSet set;
    try {
        for (const Yaml& problem : Yaml::load(folder / "problems.yaml").items()) {
            const std::string id(trimmed(problem["id"].string()));
            if (id.empty() || id.starts_with('.') || contains(id, "/")) continue;
            set.entries.push_back({ascii_upper(problem["label"].word()), folder / id});
        }
    } catch (const UserError&) {
        return std::nullopt;
    }
    if (set.entries.empty()) return std::nullopt;
    set.title = contest_title(folder);
    return set;
}

}  // namespace olymp::bapctools
