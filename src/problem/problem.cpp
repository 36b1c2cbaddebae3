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
    for (fs::path part = path; !part.empty(); part = part.parent_path()) {
        if (::fnmatch(extended.c_str(), part.c_str(), FNM_PATHNAME | FNM_EXTMATCH) == 0)
            return true;
    }
    return false;
}

}  // namespace olymp
