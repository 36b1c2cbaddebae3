#pragma once

#include <chrono>
#include <mutex>
#include <unordered_set>

#include "judge/trial.hpp"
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

// Tries one solution on inputs. Safe to use from many threads.
class Examiner {
public:
    Examiner(const Jury& jury, const Program& solution, int threads)
        : jury_(jury), solution_(solution), threads_(threads) {}

    // Nothing if the input is invalid or the solution is right on it.
    std::optional<Failure> examine(const Space& space, Specimen specimen,
                                   const std::stop_token& stop);
    // The same for a test that has its answer.
    std::optional<Failure> examine(Specimen specimen, const TestCase& test,
                                   const std::stop_token& stop) const;

    int threads() const { return threads_; }

private:
    const Jury& jury_;
    const Program& solution_;
    int threads_;
    std::mutex mutex_;
    std::unordered_set<std::size_t> passed_;  // hashes; small inputs come up again and again
};

}  // namespace olymp::stress
