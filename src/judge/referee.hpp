#pragma once

#include "base/parallel.hpp"
#include "judge/jury_calls.hpp"

namespace olymp {

// A built checker, interactor or visualizer: a program that is shown a test, and has a feedback
// folder to write in. Safe to use from many threads.
class Referee {
public:
    // The program, the problem and the cache must outlive it.
    Referee(std::string role, const Program& program, Protocol protocol, const Problem& problem,
            const Cache& cache);

    // Lends an empty feedback folder, which lasts through all the passes of a test.
    void with_feedback(const std::function<void(const Workspace&)>& use) const;

    Execution run(const TestCase& test, const Blob& output, const Workspace& feedback) const;
    // Talks over `pipes`. What it has for a checker goes into `transcript`.
    Execution talk(const TestCase& test, const Blob& transcript, const Workspace& feedback,
                   const Pipes& pipes, const std::stop_token& stop) const;

    int accepting_status() const { return convention_.accepting_status; }
    Assessment verdict_of(const Execution& run, const Workspace& feedback) const;

private:
    Invocation call(const TestCase& test, const Blob& output, const Workspace& feedback) const;

    std::string role_;
    const Program& program_;
    const Convention& convention_;
    const Problem& problem_;
    const Cache& cache_;
    Pool<Workspace> feedback_folders_;
};

}  // namespace olymp
