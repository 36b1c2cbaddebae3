#include "problem/problem.hpp"

#include <fnmatch.h>

#include <algorithm>

namespace olymp {

std::vector<const Group*> Group::leaves() const {
    if (subgroups.empty()) return {this};
    std::vector<const Group*> all;
    for (const Group& subgroup : subgroups)
        std::ranges::copy(subgroup.leaves(), std::back_inserter(all));
    return all;
}

const fs::path& LocalizedFile::in(Locale locale) const {
    return (locale == Locale::ru ? !ru.empty() : en.empty()) ? ru : en;
}

bool glob_matches(const std::string& pattern, const std::string& path) {
    // fnmatch spells alternatives @(a|b).
    const std::string extended =
        replaced(replaced(replaced(pattern, "{", "@("), ",", "|"), "}", ")");
    return ::fnmatch(extended.c_str(), path.c_str(),
                     FNM_PATHNAME | FNM_LEADING_DIR | FNM_EXTMATCH) == 0;
}

}  // namespace olymp
