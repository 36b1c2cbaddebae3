#include "judge/referee.hpp"

namespace olymp {

Referee::Referee(std::string role, const Program& program, Protocol protocol,
                 const Problem& problem, const Cache& cache)
    : role_(std::move(role)),
      program_(program),
      convention_(convention_of(protocol)),
      problem_(problem),
      cache_(cache) {}

void Referee::with_feedback(const std::function<void(const Workspace&)>& use) const {
    feedback_folders_.lend(
        [this] { return program_.workspace(cache_); },
        [&use](const Workspace& feedback) {
            use(feedback);
            for (const fs::directory_entry& file : fs::directory_iterator(feedback.folder.path()))
                fs::remove_all(file);
        });
}

Invocation Referee::call(const TestCase& test, const Blob& output,
                         const Workspace& feedback) const {
    Invocation call = convention_.call(test, output, feedback.folder.path());
    const auto& [time, memory, printed] = problem_.limits.checker;
    call.limits.cpu = time.value_or(call.limits.cpu);
    call.limits.wall = std::max(call.limits.wall, 2 * call.limits.cpu);
    if (memory) call.limits.memory = *memory + program_.language().extra_memory;
    call.limits.output = printed.value_or(call.limits.output);
    return call;
}

Execution Referee::run(const TestCase& test, const Blob& output, const Workspace& feedback) const {
    return program_.run(call(test, output, feedback), feedback);
}

Execution Referee::talk(const TestCase& test, const Blob& transcript, const Workspace& feedback,
                        const Pipes& pipes, const std::stop_token& stop) const {
    // Where there is a checker too, the arguments are for that.
    Invocation talking = call(problem_.checker.empty() ? test : TestCase{test.input, test.answer},
                              transcript, feedback);
    talking.input.reset();
    talking.pipes = pipes;
    talking.stop = stop;
    return program_.run(talking, feedback);
}

Assessment Referee::verdict_of(const Execution& run, const Workspace& feedback) const {
    Assessment assessment = convention_.read(role_, run, feedback.folder.path());
    if (problem_.scoring || !passes(assessment.verdict)) return assessment;
    // Where tests have no points, there is no part of them to give.
    if (assessment.verdict == Verdict::pc) assessment.verdict = Verdict::wa;
    if (assessment.award.kind != Award::Kind::capped_points) return assessment;
    return {Verdict::je, verbatim("the " + role_ +
                                  " gives points, which is not supported where tests have none: " +
                                  assessment.message.en)};
}

}  // namespace olymp
