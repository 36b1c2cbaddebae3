#pragma once

#include <functional>

#include "judge/report.hpp"

namespace olymp {

struct Scoring {
    std::function<TestResult(std::size_t)> judge_test;
    std::function<Mark(const std::vector<Mark>&, const Arguments&)> custom_grader;
    bool thorough = false;  // goes on past failures in all-or-nothing groups, except slow ones
    Listener listener = ignore_events;
};

// Walks the groups in order, asks for only the tests that the rules call for, and fills in the
// report's tests, groups, verdict and score.
void score(const Group& root, const Scoring& scoring, Report& report);

}  // namespace olymp
