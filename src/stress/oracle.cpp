#include "stress/oracle.hpp"

#include "judge/judge.hpp"
#include "stress/optional_build.hpp"

namespace olymp::stress {
namespace {

Text outcome_in_words(const TestResult& result) {
    const std::string errors(trimmed(result.errors.substr(0, kib)));
    return text("{0}{1}{2}", "{0}{1}{2}", std::string(name_of(result.verdict).code),
                result.message.en.empty()
                    ? Text()
                    : text(" ({0})", " ({0})",
                           Text{result.message.en, localized(result.message, Locale::ru)}),
                errors.empty() ? "" : "\n" + errors);
}

Text failure_of_model(const TestResult& result) {
    return text("the model solution gets {0}", "авторское решение получает {0}",
                outcome_in_words(result));
}

bool is_about_limits(Verdict verdict) {
    return verdict == Verdict::tle || verdict == Verdict::ile || verdict == Verdict::mle;
}

}  // namespace

Oracle::Oracle(const Jury& jury, Test like)
    : jury_(jury), like_(std::move(like)), witnesses_([this] { return call_witnesses(); }) {}

bool Oracle::is_valid(const Blob& input, const std::stop_token& stop) const {
    const Problem& problem = jury_.problem();
    return !(problem.format && problem.format->objection(input.str())) &&
           !jury_.objection(input, like_.validator_arguments, hasty_limits, stop);
}

std::optional<TestCase> Oracle::case_for(const Blob& input, const std::stop_token& stop) {
    // It has no answer yet, so its output is bounded as on a person's own input.
    TestCase test{input, Blob::of(""), like_.checker_arguments, TestCase::Origin::person};
    if (jury_.problem().is_dialogue()) {
        try {
            return TestCase{input, jury_.solve(input), like_.checker_arguments};
        } catch (const JudgeError& error) {
            record(input, Error::wording_of(error));
            return std::nullopt;
        }
    }
    const Trial trial = run_solution(jury_.problem(), jury_.model(), test, stop);
    if (stop.stop_requested()) return std::nullopt;
    if (trial.result.verdict == Verdict::ac)
        return TestCase{input, trial.output, like_.checker_arguments};
    record(input, is_valid(input) ? failure_of_model(trial.result)
                                  : text("the generator made an invalid input",
                                         "генератор выдал некорректный ввод"));
    return std::nullopt;
}

std::vector<Oracle::Witness> Oracle::call_witnesses() const {
    const Problem& problem = jury_.problem();
    std::vector<Witness> witnesses;
    for (const JurySolution& solution : problem.solutions) {
        if (!problem.is_proven && solution.program != problem.model &&
            solution.is_declared_right(problem.root) && !jury_.obstacle(solution))
            witnesses.push_back({&solution});
    }
    parallel_for(witnesses.size(), [&](std::size_t i) {
        const JuryProgram& program = witnesses[i].solution->program;
        witnesses[i].program =
            build_if_possible(jury_.toolchain(), jury_.fingerprint(program),
                              [&] { return jury_.build_solution(jury_.source_of(program)); });
    });
    std::erase_if(witnesses, [](const Witness& witness) { return !witness.program; });
    return witnesses;
}

// Some packages file a solution of one subtask among the right ones.
bool Oracle::passes_every_test(const JurySolution& solution) const {
    const Problem& problem = jury_.problem();
    if (!problem.scoring) return true;
    return cached_fact(jury_.toolchain().cache(),
                       fmt::format("passes {} {} {}", jury_.fingerprint(solution.program),
                                   jury_.fingerprint(problem.checker),
                                   TestData::version(jury_, problem.tests.size())),
                       [&] {
                           const Report report = judge(jury_, jury_.source_of(solution.program));
                           return std::ranges::all_of(report.tests, [](const TestResult& test) {
                               return test.verdict == Verdict::ac;
                           });
                       });
}

std::optional<Text> Oracle::doubt_about(const TestCase& test, const TestResult& failure) const {
    if (failure.verdict == Verdict::je)
        return text("the checker fails: {0}", "чекер не работает: {0}", failure.message);
    const std::vector<Witness>& witnesses = witnesses_.get();
    std::vector<std::optional<Text>> doubts(witnesses.size() + 2);
    parallel_for(doubts.size(), [&](std::size_t i) {
        if (i == witnesses.size() + 1) {
            if (!is_valid(test.input))
                doubts[i] = text("the generator made an invalid input",
                                 "генератор выдал некорректный ввод");
        } else if (i == witnesses.size()) {
            // A second run also shows whether it always gives the same answer.
            const TestResult result = try_solution(jury_, jury_.model(), test).result;
            if (result.verdict != Verdict::ac) doubts[i] = failure_of_model(result);
        } else {
            const TestResult result = try_solution(jury_, *witnesses[i].program, test).result;
            // A slow one says nothing against the model's answer.
            if (result.verdict == Verdict::ac ||
                (is_about_limits(result.verdict) && !is_about_limits(failure.verdict)) ||
                !passes_every_test(*witnesses[i].solution))
                return;
            doubts[i] =
                text("the jury's solutions disagree: against the model's answer, {0} gets {1}",
                     "решения жюри расходятся: по ответу авторского решения {0} получает {1}",
                     witnesses[i].solution->name, outcome_in_words(result));
        }
    });
    const auto gravest = std::find_if(doubts.rbegin(), doubts.rend(),
                                      [](const auto& doubt) { return doubt.has_value(); });
    return gravest == doubts.rend() ? std::nullopt : *gravest;
}

bool Oracle::upholds(const TestCase& test, const TestResult& failure) {
    const std::optional<Text> doubt = doubt_about(test, failure);
    if (doubt) record(test.input, *doubt);
    return !doubt;
}

void Oracle::record(const Blob& input, const Text& reason) {
    const std::lock_guard lock(mutex_);
    if (!dispute_ || input.size() < dispute_->input.size()) dispute_ = {input.str(), reason};
}

std::optional<Dispute> Oracle::dispute() const {
    const std::lock_guard lock(mutex_);
    return dispute_;
}

}  // namespace olymp::stress
