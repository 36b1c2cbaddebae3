#include "stress/examiner.hpp"

namespace olymp::stress {

Examination Examiner::examine(Specimen specimen, const std::stop_token& stop) {
    const std::size_t hash = std::hash<std::string>()(specimen.input);
    if (const std::lock_guard lock(mutex_); known_.contains(hash)) return known_.at(hash);
    const Blob input = Blob::of(specimen.input);
    Examination result{.size = specimen.input.size(), .input_hash = hash};
    const std::optional<TestCase> test = specimen.is_vouched_for || oracle_.is_valid(input, stop)
                                             ? oracle_.case_for(input, stop)
                                             : std::nullopt;
    if (test) {
        result.is_valid = true;
        result.answer_hash = std::hash<std::string>()(test->answer.head(kib));
        result.failure = examine(std::move(specimen), *test, stop);
    }
    if (!result.failure && !stop.stop_requested()) {
        const std::lock_guard lock(mutex_);
        known_.emplace(hash, result);
    }
    return result;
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
    if (trial.result.verdict == Verdict::ac) return std::nullopt;
    return Failure{std::move(specimen), test, std::move(trial)};
}

}  // namespace olymp::stress
