#include "stress/stress.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "judge/lookahead.hpp"
#include "stress/shrink.hpp"

namespace olymp::stress {
namespace {

// Tiny inputs first, then a quick climb to the limits, then all sizes, the small ones most often.
Draft draft_number(std::uint64_t seed, std::size_t index) {
    constexpr int full = kit::Random::full_scale;
    constexpr std::size_t tiny = 100;
    constexpr std::size_t climb = 60;
    kit::Random random(kit::Random(seed).between(0, 1LL << 62) + index);
    long long scale =
        random.chance(20) ? full : random.between(0, random.chance(60) ? full / 2 : full);
    if (index < tiny + climb)
        scale = index < tiny ? index * 40 / tiny : 40 + (index - tiny + 1) * (full - 40) / climb;
    return {{}, static_cast<std::uint64_t>(random.between(1, 1LL << 62)), static_cast<int>(scale)};
}

class Search {
public:
    Search(const Jury& jury, const Program& solution, const Options& options,
           const Listener& listener)
        : jury_(jury),
          options_(options),
          listener_(listener),
          examiner_(jury, solution, options.threads),
          time_limit_(time_limit(jury.problem(), solution.language())) {}

    Result run(const std::optional<TestData>& tests) && {
        const bool generates = jury_.problem().has_replayable_generator();
        // What chance misses for this long, the jury's own tests may well have.
        if (generates)
            draw_inputs_until(started_ + (tests ? options_.budget * 3 / 10 : options_.budget));
        if (tests && !result_.failure) try_tests(*tests);
        if (tests && generates && !result_.failure) draw_inputs_until(started_ + options_.budget);
        result_.tried = seen_.size();
        return std::move(result_);
    }

private:
    struct Attempt {
        std::size_t hash = 0;
        std::optional<Failure> failure;
    };

    // Whether the input is a new one.
    bool count(const Attempt& attempt) {
        const bool is_new = seen_.insert(attempt.hash).second;
        listener_(Progress{text("searching", "поиск"), seen_.size(), 0});
        return is_new;
    }

    void draw_inputs_until(Clock::time_point deadline) {
        // Some problems have only a hundred inputs.
        constexpr std::size_t repeats_that_end_it = 2000;
        const Space space = generator_space(jury_);
        std::optional<Failure> failure;
        {
            const std::size_t first = drawn_;
            Lookahead<Attempt> attempts(
                SIZE_MAX, options_.threads, [&](std::size_t i, const std::stop_token& stop) {
                    Specimen specimen = space.realize(draft_number(options_.seed, first + i));
                    const std::size_t hash = std::hash<std::string>()(specimen.input);
                    return Attempt{hash, examiner_.examine(space, std::move(specimen), stop)};
                });
            for (; !failure && repeats_ < repeats_that_end_it && Clock::now() < deadline;
                 ++drawn_) {
                Attempt attempt = attempts.take(drawn_ - first);
                repeats_ = count(attempt) ? 0 : repeats_ + 1;
                failure = std::move(attempt.failure);
            }
        }
        if (!failure) return;
        const Clock::time_point end_of_shrinking = shrinking_deadline(*failure);
        const Clock::time_point halfway = end_of_shrinking - (end_of_shrinking - Clock::now()) / 2;
        result_.failure =
            shrink(examiner_, space, std::move(*failure), options_.seed, halfway, listener_);
        // The generator cannot drop every single line, such as one side of a cell; the text can.
        shrink_text({}, end_of_shrinking);
        // A pupil must never be blamed for an input that the statement rules out.
        if (const auto objection = jury_.objection(result_.failure->test.input, {})) {
            throw JudgeError("the generator made an invalid input: {}", *objection);
        }
    }

    void try_tests(const TestData& data) {
        const Problem& problem = jury_.problem();
        std::vector<std::pair<Bytes, std::size_t>> by_size;
        for (std::size_t i = 0; i < problem.tests.size(); ++i)
            by_size.emplace_back(fs::file_size(data.input_file(i)), i);
        std::ranges::sort(by_size);
        std::optional<Failure> failure;
        std::size_t taken = 0;
        {
            Lookahead<Attempt> attempts(
                by_size.size(), options_.threads, [&](std::size_t i, const std::stop_token& stop) {
                    const TestCase test = data.load(by_size[i].second);
                    Specimen specimen({}, test.input.str());
                    const std::size_t hash = std::hash<std::string>()(specimen.input);
                    return Attempt{hash, examiner_.examine(std::move(specimen), test, stop)};
                });
            for (; !failure && taken < by_size.size() && Clock::now() < started_ + options_.budget;
                 ++taken) {
                Attempt attempt = attempts.take(taken);
                count(attempt);
                failure = std::move(attempt.failure);
            }
        }
        if (!failure) return;
        const Test& test = problem.tests[by_size[taken - 1].second];
        result_.from_test = test.name;
        result_.failure = std::move(failure);
        // The kit's validators need no arguments to know the statement's own bounds.
        shrink_text(problem.has_lenient_validator() ? Arguments() : test.validator_arguments,
                    shrinking_deadline(*result_.failure));
    }

    void shrink_text(const Arguments& validator_arguments, Clock::time_point deadline) {
        constexpr Bytes largest_shrunk = 16 * mib;
        Failure& failure = *result_.failure;
        if (jury_.problem().is_dialogue() || jury_.problem().validators.empty() ||
            jury_.problem().model.empty() || failure.specimen.input.size() > largest_shrunk)
            return;
        failure.specimen.choices = choices_of_text(failure.specimen.input);
        failure = shrink(examiner_, text_space(jury_, validator_arguments), std::move(failure),
                         options_.seed, deadline, listener_);
    }

    Clock::time_point shrinking_deadline(const Failure& failure) const {
        const Verdict verdict = failure.trial.result.verdict;
        // Every step with a slow solution costs its whole time limit, and gains a pupil little.
        const bool is_slow = verdict == Verdict::tle || verdict == Verdict::ile;
        return Clock::now() +
               (is_slow ? std::min(options_.budget / 2, 4 * time_limit_) : options_.budget / 2);
    }

    const Jury& jury_;
    const Options& options_;
    const Listener& listener_;
    Examiner examiner_;
    Duration time_limit_;
    Clock::time_point started_ = Clock::now();
    std::size_t drawn_ = 0;
    std::size_t repeats_ = 0;
    std::unordered_set<std::size_t> seen_;
    Result result_;
};

}  // namespace

Result find_counterexample(const Jury& jury, const Source& source, const Options& options,
                           const Listener& listener) {
    const Problem& problem = jury.problem();
    if (!problem.has_replayable_generator() && !options.use_tests)
        throw UserError("{} has no generator to draw inputs from", problem.id);
    listener(Progress{text("compiling", "компиляция")});
    std::optional<Program> solution;
    std::optional<TestData> tests;
    // All is built before the clock starts.
    const std::vector<std::function<void()>> steps{
        [&] { solution.emplace(jury.build_solution(source)); },
        [&] {
            if (problem.has_replayable_generator()) jury.build_for_generating();
        },
        [&] { jury.build_checker(); }, [&] { jury.build_validators(); },
        [&] {
            if (options.use_tests) tests.emplace(jury, problem.tests.size(), listener);
        }};
    parallel_for(steps.size(), [&steps](std::size_t i) { steps[i](); });
    return Search(jury, *solution, options, listener).run(tests);
}

}  // namespace olymp::stress
