#pragma once

#include <chrono>
#include <unordered_map>
#include <unordered_set>

#include "stress/oracle.hpp"
#include "stress/space.hpp"

namespace olymp::stress {

using Clock = std::chrono::steady_clock;

struct Failure {
    Specimen specimen;
    TestCase test;
    Trial trial;

    // A run that did not end well has no output worth drawing, so a right answer is shown.
    const Blob& output_to_draw() const {
        return trial.result.verdict == Verdict::wa || trial.result.verdict == Verdict::pe
                   ? trial.output
                   : test.answer;
    }
};

struct Examination {
    bool is_valid = false;
    Bytes size = 0;
    std::size_t input_hash = 0;
    std::size_t answer_hash = 0;
    std::optional<Failure> failure;  // that the oracle has yet to uphold
};

// Tries one solution on inputs. Safe to use from many threads.
class Examiner {
public:
    Examiner(const Jury& jury, Oracle& oracle, const Program& solution, int threads)
        : jury_(jury), oracle_(oracle), solution_(solution), threads_(threads) {}

    Examination examine(Specimen specimen, const std::stop_token& stop);
    // The same for a test that has its answer.
    std::optional<Failure> examine(Specimen specimen, const TestCase& test,
                                   const std::stop_token& stop) const;

    int threads() const { return threads_; }

private:
    const Jury& jury_;
    Oracle& oracle_;
    const Program& solution_;
    int threads_;
    std::mutex mutex_;
    // Those without a failure, by hash: small inputs come up again and again.
    std::unordered_map<std::size_t, Examination> known_;
};

}  // namespace olymp::stress
