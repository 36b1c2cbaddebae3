// Makes a one-file problem's tests catch the wrong solutions that it lists.
#pragma once

#include "judge/time_limit.hpp"
#include "judge/verify.hpp"

namespace olymp::stress {

struct Catch {
    std::string block;  // of Markdown, with a test; empty if none was found
    Finding finding;
};

// For the first wrong solution that passes every test and is not among those `given_up` on, if
// there is one. Reports of those that fail are added to `caught`.
std::optional<Catch> catch_missed(const Jury& jury, const std::set<std::string>& given_up,
                                  Reports& caught, const Listener& listener);

}  // namespace olymp::stress
