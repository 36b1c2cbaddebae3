// The jury's word on inputs that are not among its tests. The jury has never seen them, so its own
// programs may fail there, and that must never count against a pupil.
#pragma once

#include <mutex>

#include "judge/trial.hpp"

namespace olymp::stress {

// For a validator, which was not written to expect a made-up input, and may loop on one.
constexpr sandbox::Limits hasty_limits = [] {
    sandbox::Limits limits = jury_limits;
    limits.cpu = std::chrono::seconds(3);
    return limits;
}();

// A valid input on which the jury's programs fail or disagree. It is for the teacher.
struct Dispute {
    std::string input;
    Text reason;
};

// Safe to use from many threads.
class Oracle {
public:
    // `like` is a test whose arguments the validators and the checker get.
    Oracle(const Jury& jury, Test like);

    bool is_valid(const Blob& input, const std::stop_token& stop = {}) const;
    // With the model's answer; nothing if it has none to give. Precondition: the input is valid.
    std::optional<TestCase> case_for(const Blob& input, const std::stop_token& stop);
    // Whether a solution may be blamed for that verdict: the input is valid, the model's answer is
    // accepted, and so is that of every other right solution.
    bool upholds(const TestCase& test, const TestResult& failure);

    // That on the shortest input so far.
    std::optional<Dispute> dispute() const;

private:
    struct Witness {
        const JurySolution* solution;
        std::shared_ptr<const Program> program;
    };

    std::vector<Witness> call_witnesses() const;
    bool passes_every_test(const JurySolution& solution) const;
    std::optional<Text> doubt_about(const TestCase& test, const TestResult& failure) const;
    void record(const Blob& input, const Text& reason);

    const Jury& jury_;
    Test like_;
    Lazy<std::vector<Witness>> witnesses_;
    mutable std::mutex mutex_;
    std::optional<Dispute> dispute_;
};

}  // namespace olymp::stress
