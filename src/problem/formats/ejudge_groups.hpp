// How ejudge scores a problem's tests, and what it shows of them.
#pragma once

#include "problem/formats/ejudge_contest.hpp"

namespace olymp::ejudge {

bool is_scored(const Settings& settings);

// How many of the first tests open_tests shows whole, if they are few enough to be examples.
std::size_t open_examples(const Settings& settings, std::size_t test_count);

// Gives the problem its tests and groups. The first `sample_count` of `tests` are samples too.
void arrange_tests(Problem& problem, const Settings& settings, const std::vector<Test>& tests,
                   std::size_t sample_count);

}  // namespace olymp::ejudge
