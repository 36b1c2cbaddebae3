// Finds a small input on which a solution fails.
#pragma once

#include "stress/examiner.hpp"

namespace olymp::stress {

struct Result {
    std::size_t tried = 0;  // different valid inputs, up to the first failure
    std::optional<Failure> failure;
    std::string from_test;       // the test that the failure was shrunk from, if any
    std::optional<Draft> draft;  // that gave the failure before it was shrunk, if any did
    std::optional<Dispute> dispute;
};

struct Options {
    std::uint64_t seed = 1;
    Duration budget = std::chrono::seconds(10);
    int threads = core_count();
    // Also starts from the package's tests. The result may then reveal them.
    bool use_tests = false;
    // The text of a larger failure is not shrunk, as that takes some 200 bytes a number or a
    // letter.
    std::size_t most_values = 250'000;
    // Gets the first failure at once, and simpler ones a few times a second.
    std::function<void(const Result&)> show{};
};

// Throws a CompileError if the solution does not compile, and a UserError if there is nothing to
// draw inputs from.
Result find_counterexample(const Jury& jury, const Source& source, const Options& options,
                           const Listener& listener = ignore_events);

}  // namespace olymp::stress
