#include "stress/stress.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "judge/lookahead.hpp"
#include "judge/validation.hpp"
#include "stress/inputs.hpp"
#include "stress/shrink.hpp"

namespace olymp::stress {
namespace {

// Tiny inputs first, with a climb to the limits woven in, and then all sizes, the small ones most
// often.
Draft draft_number(std::uint64_t seed, std::size_t index) {
    constexpr int full = kit::Random::full_scale;
    constexpr std::size_t opening = 96;
    kit::Random random(kit::Random(seed).between(0, 1LL << 62) + index);
    long long scale =
        random.chance(20) ? full : random.between(0, random.chance(60) ? full / 2 : full);
    if (index < opening)
        scale = index >= 16 && index % 4 == 3 ? std::min<std::size_t>(full, 25 + index)
                                              : 10 + index / 3;
    return {{}, static_cast<std::uint64_t>(random.between(1, 1LL << 62)), static_cast<int>(scale)};
}

class Search {
public:
    Search(const Jury& jury, const Program& solution, Inputs inputs, const Options& options,
           const Listener& listener)
        : jury_(jury),
          inputs_(std::move(inputs)),
          options_(options),
          listener_(listener),
          oracle_(jury, inputs_.like),
          examiner_(jury, oracle_, solution, options.threads),
          time_limit_(time_limit(jury.problem(), solution.language())) {
        for (const Family& family : inputs_.families) wanderers_.emplace_back(family, options.seed);
    }

    Result run(const std::optional<TestData>& tests) && {
        // What chance misses for this long, the jury's own tests may well have.
        try_fresh_inputs_until(started_ + (tests ? options_.budget / 10 : options_.budget));
        if (tests && !result_.failure) try_tests(*tests);
        if (tests) try_fresh_inputs_until(started_ + options_.budget);
        result_.tried = seen_.size();
        result_.dispute = oracle_.dispute();
        return std::move(result_);
    }

private:
    static constexpr std::size_t batch = 16;

    void try_fresh_inputs_until(Clock::time_point deadline) {
        // Some problems have only a hundred inputs.
        constexpr std::size_t repeats_that_end_it = 2000;
        const std::size_t ways = inputs_.spaces.size() + wanderers_.size();
        for (; ways > 0 && !result_.failure && repeats_ < repeats_that_end_it &&
               Clock::now() < deadline;
             ++round_) {
            const std::size_t way = round_ % ways;
            const std::vector<Draft> drafts = drafts_from(round_ / ways * batch);
            if (way >= inputs_.spaces.size()) {
                wander(wanderers_[way - inputs_.spaces.size()], drafts);
                continue;
            }
            const Space& space = inputs_.spaces[way];
            const auto results = examine([&](std::size_t i) { return space(drafts[i]); }, &space);
            if (result_.failure) result_.draft = drafts[results.size() - 1];
        }
    }

    // Large inputs take far longer, and must not crowd out the small.
    std::vector<Draft> drafts_from(std::size_t first) const {
        constexpr Bytes bytes_for_an_input = 30 * kib;
        const bool has_room = bytes_examined_ <= bytes_for_an_input * batch * round_;
        std::vector<Draft> drafts;
        for (std::size_t i = first; i < first + batch; ++i) {
            Draft& draft = drafts.emplace_back(draft_number(options_.seed, i));
            if (!has_room && draft.scale > kit::Random::full_scale / 2) draft.scale /= 2;
        }
        return drafts;
    }

    void wander(Wanderer& wanderer, const std::vector<Draft>& drafts) {
        std::vector<Specimen> proposals;
        proposals.reserve(drafts.size());
        for (const Draft& draft : drafts) proposals.push_back(wanderer.propose(draft.scale));
        wanderer.learn(examine([&proposals](std::size_t i) { return proposals[i]; }, nullptr));
    }

    // A batch, up to the first failure that the jury upholds. `space` is what made it, if any did.
    std::vector<Examination> examine(const Descent::Candidate& candidate, const Space* space) {
        Lookahead<Examination> attempts(
            batch, options_.threads, [&](std::size_t i, const std::stop_token& stop) {
                std::optional<Specimen> specimen = candidate(i);
                return specimen ? examiner_.examine(std::move(*specimen), stop) : Examination();
            });
        std::vector<Examination> results;
        // A run that began in time may end, or a slow solution would never be caught.
        while (results.size() < batch && !result_.failure &&
               Clock::now() < started_ + options_.budget) {
            Examination& result = results.emplace_back(attempts.take(results.size()));
            bytes_examined_ += result.size;
            repeats_ = result.is_valid && count_input(result.input_hash) ? 0 : repeats_ + 1;
            if (!result.failure) continue;
            attempts.resize(0);
            result_.failure = shrunk(*result.failure, space);
            attempts.resize(result_.failure ? 0 : options_.threads);
        }
        return results;
    }

    // Whether the input is a new one.
    bool count_input(std::size_t hash) {
        const bool is_new = seen_.insert(hash).second;
        listener_(Progress{text("searching", "поиск"), seen_.size(), 0});
        return is_new;
    }

    bool is_upheld(const Failure& failure) {
        if (upheld_.contains(failure.specimen.input)) return true;
        if (!oracle_.upholds(failure.test, failure.trial.result)) return false;
        upheld_.insert(failure.specimen.input);
        return true;
    }

    void try_tests(const TestData& data) {
        const Problem& problem = jury_.problem();
        std::vector<std::pair<Bytes, std::size_t>> by_size;
        for (std::size_t i = 0; i < problem.tests.size(); ++i)
            by_size.emplace_back(fs::file_size(data.input_file(i)), i);
        std::ranges::sort(by_size);
        Lookahead<Examination> attempts(
            by_size.size(), options_.threads, [&](std::size_t i, const std::stop_token& stop) {
                const TestCase test = data.load(by_size[i].second);
                Specimen specimen(test.input.str());
                return Examination{.input_hash = std::hash<std::string>()(specimen.input),
                                   .failure = examiner_.examine(std::move(specimen), test, stop)};
            });
        for (std::size_t i = 0;
             !result_.failure && i < by_size.size() && Clock::now() < started_ + options_.budget;
             ++i) {
            Examination attempt = attempts.take(i);
            count_input(attempt.input_hash);
            const std::size_t index = by_size[i].second;
            if (!attempt.failure || trusted_objections(jury_, data, by_size.size()).contains(index))
                continue;
            const TestResult& outcome = attempt.failure->trial.result;
            if (outcome.verdict == Verdict::je) throw JudgeError(outcome.message);
            result_.from_test = problem.tests[index].name;
            upheld_.insert(attempt.failure->specimen.input);
            attempts.ask_for(by_size.size());
            result_.failure = shrunk(*attempt.failure, nullptr);
        }
    }

    // Nothing unless the jury upholds it. Asking every right solution is slow, so while they have
    // been found to agree, that is done only of what is shown.
    std::optional<Failure> shrunk(const Failure& first, const Space* space) {
        if ((options_.show || oracle_.dispute() || first.trial.result.verdict == Verdict::je) &&
            !is_upheld(first))
            return std::nullopt;
        show(first);
        Failure least = descend(first, space, [this](const Failure& simpler) {
            if (options_.show && Clock::now() >= next_show_ && is_upheld(simpler)) show(simpler);
            return true;
        });
        if (is_upheld(least)) return least;
        if (!is_upheld(first)) return std::nullopt;
        return descend(first, space, [this](const Failure& simpler) { return is_upheld(simpler); });
    }

    void show(const Failure& failure) {
        constexpr std::chrono::milliseconds pause{250};
        if (options_.show) options_.show({seen_.size(), failure, result_.from_test});
        next_show_ = Clock::now() + pause;
    }

    Failure descend(const Failure& failure, const Space* space, const Descent::Adopt& adopt) {
        const Verdict verdict = failure.trial.result.verdict;
        // Every step with a slow solution costs its whole time limit, and gains a pupil little.
        const bool is_slow = verdict == Verdict::tle || verdict == Verdict::ile;
        Descent descent(examiner_, failure,
                        Clock::now() + (is_slow ? std::min(options_.budget / 2, 4 * time_limit_)
                                                : options_.budget / 2),
                        options_.budget / 80, adopt);
        listener_(Progress{text("shrinking", "упрощение")});
        if (space != nullptr) shrink_choices(descent, *space, options_.seed);
        // No choice drops every single line, such as one side of a cell; the text can.
        if (inputs_.are_checked) shrink_text(descent, options_.seed, options_.most_values);
        return descent.best();
    }

    const Jury& jury_;
    const Inputs inputs_;
    const Options& options_;
    const Listener& listener_;
    Oracle oracle_;
    Examiner examiner_;
    Duration time_limit_;
    std::vector<Wanderer> wanderers_;
    Clock::time_point started_ = Clock::now();
    Clock::time_point next_show_;
    std::size_t round_ = 0;
    std::size_t repeats_ = 0;
    Bytes bytes_examined_ = 0;
    std::unordered_set<std::size_t> seen_;

    std::unordered_set<std::string> upheld_;
    Result result_;
};

}  // namespace

Result find_counterexample(const Jury& jury, const Source& source, const Options& options,
                           const Listener& listener) {
    const Problem& problem = jury.problem();
    listener(Progress{text("compiling", "компиляция")});
    std::optional<Program> solution;
    Inputs inputs;
    std::optional<TestData> tests;
    // All is built before the clock starts.
    const std::vector<std::function<void()>> steps{
        [&] { inputs = inputs_of(jury, listener); },
        [&] { solution.emplace(jury.build_solution(source)); },
        [&] {
            jury.build_side_by_side(problem.model.empty() ||
                                            jury.obstacle({.program = problem.model})
                                        ? std::vector<Source>()
                                        : std::vector{jury.source_of(problem.model)});
        },
        [&] { jury.build_checker(); },
        [&] {
            if (options.use_tests) tests.emplace(jury, problem.tests.size(), listener);
        }};
    parallel_for(steps.size(), [&steps](std::size_t i) { steps[i](); });
    if (inputs.lack && !options.use_tests)
        throw UserError(text("{0} gives no counterexamples without its hidden tests. {1}",
                             "Задача {0} не даёт контрпримеров без скрытых тестов. {1}", problem.id,
                             *inputs.lack));
    return Search(jury, *solution, std::move(inputs), options, listener).run(tests);
}

}  // namespace olymp::stress
