#include "problem/group.hpp"

#include <algorithm>

namespace olymp {

std::vector<const Group*> Group::leaves() const {
    if (subgroups.empty()) return {this};
    std::vector<const Group*> all;
    for (const Group& subgroup : subgroups)
        std::ranges::copy(subgroup.leaves(), std::back_inserter(all));
    return all;
}

bool Grading::says(const char* flag) const {
    return std::ranges::count(flags, flag) > 0;
}

Mark Grading::by_default_grader(const std::vector<Mark>& marks) const {
    if (marks.empty()) return {};
    const auto last_of = [this](const std::vector<std::string>& modes) {
        const auto found =
            std::find_first_of(flags.rbegin(), flags.rend(), modes.begin(), modes.end());
        return found == flags.rend() ? modes[0] : *found;
    };
    const std::string by_verdict = last_of({"worst_error", "first_error", "always_accept"});
    const std::string by_score = last_of({"sum", "avg", "min", "max"});
    using enum Verdict;
    constexpr std::array worst_first{je, re, mle, tle, ile, ole, wa, pe, ac};
    const auto rank = [&](const Mark& mark) {
        return by_verdict == "first_error"
                   ? std::ptrdiff_t{mark.verdict == ac}
                   : std::ranges::find(worst_first, mark.verdict) - worst_first.begin();
    };
    const bool lenient =
        says("accept_if_any_accepted") && std::ranges::count(marks, ac, &Mark::verdict) > 0;
    Mark total{
        by_verdict == "always_accept" || lenient ? ac : std::ranges::min(marks, {}, rank).verdict};
    for (const Mark& mark : marks)
        total.score += by_score == "avg" ? mark.score / marks.size() : mark.score;
    if (by_score == "min") total.score = std::ranges::min(marks, {}, &Mark::score).score;
    if (by_score == "max") total.score = std::ranges::max(marks, {}, &Mark::score).score;
    return total;
}

}  // namespace olymp
