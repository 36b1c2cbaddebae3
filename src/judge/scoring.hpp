#pragma once

#include <functional>

#include "judge/report.hpp"

namespace olymp {

// Walks the groups in order, asks `judge_test` for only the tests that the rules call for, and
// fills in the report's tests, groups, verdict and score.
//
// A `thorough` walk goes on past failures in all-or-nothing groups, except slow ones.
void score(const Group& root, const std::function<TestResult(std::size_t)>& judge_test,
           bool thorough, const Listener& listener, Report& report);

}  // namespace olymp
