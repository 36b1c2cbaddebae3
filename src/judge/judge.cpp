#include "judge/judge.hpp"

#include <future>

#include "base/error.hpp"
#include "judge/data_allowance.hpp"
#include "judge/hints.hpp"
#include "judge/lookahead.hpp"
#include "judge/scoring.hpp"
#include "judge/trial.hpp"
#include "judge/validation.hpp"

namespace olymp {
namespace {

Feedback feedback_on(const Group& group, std::size_t test) {
    for (const Group& subgroup : group.subgroups) {
        if (test < subgroup.end_test) return feedback_on(subgroup, test);
    }
    return group.feedback;
}

// Compiles the solution while the jury's side is made ready, with its first `test_count` tests,
// then lets `run` fill in the report.
Report with_solution(const Jury& jury, const Source& source, std::size_t test_count,
                     const Listener& listener,
                     const std::function<void(const Program&, const TestData&, Report&)>& run) {
    Report report;
    report.time_limit = time_limit(jury.problem(), *source.language);
    report.memory_limit = memory_limit(jury.problem(), *source.language);
    try {
        listener(Progress{text("compiling", "компиляция")});
        auto prepared = std::async(std::launch::async, [&] {
            jury.build_checker();
            return TestData(jury, test_count, listener);
        });
        const Program solution = jury.build_solution(source);
        const TestData data = prepared.get();
        run(solution, data, report);
        data.expect_intact();
        if (jury.problem().unpacked) jury.problem().unpacked->expect_intact();
        // A runtime that cannot start says nothing about the solution.
        if (report.verdict == Verdict::re && !source.language->runs_natively())
            probe(jury.toolchain(), *source.language);
    } catch (const CompileError& error) {
        report.verdict = Verdict::ce;
        report.log = error.what();
    } catch (const UserError&) {
        throw;
    } catch (const std::exception& error) {
        report.verdict = Verdict::je;
        report.log = error.what();
    }
    add_hints(source, report);
    return report;
}

// Subtasks often share tests through links, and one judging need not run them twice.
class Repeats {
public:
    std::optional<TestResult> find(std::size_t original) {
        const std::lock_guard lock(mutex_);
        const auto found = results_.find(original);
        return found == results_.end() ? std::nullopt : std::optional(found->second);
    }

    void add(std::size_t original, const TestResult& result) {
        const std::lock_guard lock(mutex_);
        results_.emplace(original, result);
    }

private:
    std::mutex mutex_;
    std::map<std::size_t, TestResult> results_;
};

TestResult run_test(const Jury& jury, const Program& solution, const TestCase& test,
                    bool full_feedback, const std::stop_token& stop) {
    Trial trial = try_solution(jury, solution, test, stop);
    const bool passed = trial.result.verdict == Verdict::ac;
    // A dialogue's input is the jury's secret, even in a sample.
    if (!jury.problem().is_dialogue() && (!passed || full_feedback)) return with_data(trial, test);
    if (passed) trial.result.errors = std::string();
    return std::move(trial.result);
}

TestResult take_in_turn(Lookahead<TestResult>& lookahead, std::size_t index,
                        const Allotment& allotment) {
    constexpr std::chrono::milliseconds between_looks{100};
    if (allotment.cores() == 0) {
        lookahead.resize(0);
        allotment.wait_for_turn();
    }
    lookahead.ask_for(index);
    do {
        lookahead.resize(allotment.cores());
    } while (!lookahead.wait_until(index, std::chrono::steady_clock::now() + between_looks));
    return lookahead.take(index);
}

}  // namespace

Report judge(const Jury& jury, const Source& source, Coverage coverage, const Listener& listener,
             const Allotment& allotment) {
    const Problem& problem = jury.problem();
    const Group root = coverage == Coverage::samples ? samples_of(problem) : problem.root;

    const auto run = [&](const Program& solution, const TestData& data, Report& report) {
        Repeats repeats;
        DataAllowance allowance(allotment.data);
        sandbox::Floor::Patience* const patience = sandbox::Floor::Patience::of_this_thread();
        Lookahead<TestResult> lookahead(
            root.end_test, 0, [&](std::size_t index, const std::stop_token& stop) {
                const sandbox::Floor::Patience::Scope as_the_caller(patience);
                const Feedback feedback = feedback_on(root, index);
                const bool full_feedback = feedback == Feedback::full;
                const auto original = full_feedback ? std::nullopt : data.first_alike(index);
                std::optional<TestResult> result =
                    original ? repeats.find(*original) : std::nullopt;
                if (!result)
                    result = run_test(jury, solution, data.load(index), full_feedback, stop);
                allowance.trim(*result, feedback);
                if (original && !stop.stop_requested()) repeats.add(*original, *result);
                result->name = problem.tests[index].name;
                return std::move(*result);
            });
        const Text activity = text("testing", "тестирование");
        const auto judge_test = [&](std::size_t index) {
            listener(Progress{activity, index, root.end_test});
            TestResult result = take_in_turn(lookahead, index, allotment);
            allowance.charge(result, feedback_on(root, index));
            return result;
        };
        const auto custom_grader = [&jury](const std::vector<Mark>& marks, const Arguments& flags) {
            return jury.grade(marks, flags);
        };
        score(root, {judge_test, custom_grader, coverage == Coverage::thorough, listener}, report);
        lookahead.resize(0);
        excuse_invalid_tests(jury, data, root.end_test, report);
    };
    Report report = with_solution(jury, source, root.end_test, listener, run);
    report.scoring = problem.scoring && coverage != Coverage::samples;
    report.max_score = root.max_score;
    return report;
}

OwnInputReport judge_on_input(const Jury& jury, const Source& source, const TestCase& test,
                              const Listener& listener) {
    OwnInputReport own;

    const auto run = [&](const Program& solution, const TestData&, Report& report) {
        Trial trial = try_solution(jury, solution, test);
        trial.result.name = "input";
        listener(report.tests.emplace_back(with_data(trial, test)));
        report.verdict = trial.result.verdict;
        own.output = trial.output;
    };
    own.report = with_solution(jury, source, 0, listener, run);
    return own;
}

}  // namespace olymp
