#pragma once

#include <array>
#include <mutex>

#include "judge/report.hpp"

namespace olymp {

// Bounds what a report quotes of its tests, by its size as JSON. There are four allowances: for
// passed tests, for the data of failed tests with full feedback and without it, and for the
// messages of failed tests. So nothing crowds out a first failure. Safe to use from many threads.
class DataAllowance {
public:
    explicit DataAllowance(Bytes each) { left_.fill(each); }

    // Takes the results in order. Once something does not fit, nothing more of its kind is kept.
    void charge(TestResult& result, Feedback feedback);
    // For a result that will wait to be charged: drops now what would be dropped then.
    void trim(TestResult& result, Feedback feedback) const;

private:
    mutable std::mutex mutex_;
    std::array<Bytes, 4> left_{};
};

}  // namespace olymp
