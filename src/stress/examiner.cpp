#include "stress/examiner.hpp"

#include "base/error.hpp"

namespace olymp::stress {

std::optional<Failure> Examiner::examine(const Space& space, Specimen specimen,
                                         const std::stop_token& stop) {
    const std::size_t hash = std::hash<std::string>()(specimen.input);
    if (const std::lock_guard lock(mutex_); passed_.contains(hash)) return std::nullopt;
    const Blob input = Blob::of(specimen.input);
    std::optional<Failure> failure;
    if (space.is_valid(input)) failure = examine(std::move(specimen), jury_.case_for(input), stop);
    if (!failure && !stop.stop_requested()) {
        const std::lock_guard lock(mutex_);
        passed_.insert(hash);
    }
    return failure;
}

std::optional<Failure> Examiner::examine(Specimen specimen, const TestCase& test,
                                         const std::stop_token& stop) const {
    const bool is_dialogue = jury_.problem().is_dialogue();
    Trial trial = is_dialogue ? try_solution(jury_, solution_, test, stop)
                              : run_solution(jury_.problem(), solution_, test, stop);
    if (stop.stop_requested() ||
        (trial.result.verdict == Verdict::ac && trial.output == test.answer))
        return std::nullopt;
    if (!is_dialogue) check_output(jury_, test, trial);
    if (trial.result.verdict == Verdict::je) throw JudgeError("{}", trial.result.message.en);
    if (trial.result.verdict == Verdict::ac) return std::nullopt;
    return Failure{std::move(specimen), test, std::move(trial)};
}

}  // namespace olymp::stress
