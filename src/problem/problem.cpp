#include "problem/problem.hpp"

#include <fnmatch.h>

#include <algorithm>

#include "base/error.hpp"

namespace olymp {

bool Expectation::covers(const std::string& test) const {
    return scope.empty() || glob_matches(scope, test);
}

bool JurySolution::is_declared_right(const Group& root) const {
    const auto all_pass = [](const std::optional<std::set<Verdict>>& verdicts) {
        return verdicts && std::ranges::all_of(*verdicts, passes);
    };
    const auto claims_right = [&](const Expectation& expected) {
        return expected.scope.empty() &&
               (all_pass(expected.overall) || all_pass(expected.permitted));
    };
    const auto admits_loss = [&root](const Expectation& expected) {
        return expected.scope.empty() && expected.score && expected.score->second < root.max_score;
    };
    return std::ranges::any_of(expectations, claims_right) &&
           std::ranges::none_of(expectations, admits_loss);
}

const fs::path& LocalizedFile::in(Locale locale) const {
    return (locale == Locale::ru ? !ru.empty() : en.empty()) ? ru : en;
}

Group samples_of(const Problem& problem) {
    if (problem.sample_count == 0) throw UserError("{} has no samples", problem.id);
    Group samples = problem.root.subgroups.front();
    samples.max_score = 0;
    samples.rule = Sum{};  // so that a failure does not hide the rest
    return samples;
}

bool glob_matches(const std::string& pattern, const std::string& path) {
    // fnmatch spells alternatives @(a|b).
    const std::string extended =
        replaced(replaced(replaced(replaced(pattern, " ", ""), "{", "@("), ",", "|"), "}", ")");
    return ::fnmatch(extended.c_str(), path.c_str(),
                     FNM_PATHNAME | FNM_LEADING_DIR | FNM_EXTMATCH) == 0;
}

}  // namespace olymp
