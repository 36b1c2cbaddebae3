#include "stress/missed.hpp"

#include "judge/judge.hpp"
#include "problem/formats/one_file_tests.hpp"
#include "stress/stress.hpp"

namespace olymp::stress {

std::optional<Catch> catch_missed(const Jury& jury, const std::set<std::string>& given_up,
                                  Reports& caught, const Listener& listener) {
    const Problem& problem = jury.problem();
    for (const JurySolution& solution : problem.solutions) {
        if (solution.is_declared_right(problem.root) || given_up.contains(solution.name) ||
            caught.contains(solution.name) || jury.obstacle(solution))
            continue;
        const Source source = jury.source_of(solution.program);
        Report report = judge(jury, source, Coverage::by_the_rules, listener);
        if (report.verdict != Verdict::ac) {
            caught.emplace(solution.name, std::move(report));
            continue;
        }
        const Result result = find_counterexample(jury, source, {}, listener);
        if (result.failure) {
            const std::string block =
                one_file::test_block(result.failure->specimen.input, result.draft);
            return Catch{block,
                         {solution.name, fmt::format("passed every test, so one was added to {}",
                                                     problem.package.filename().string())}};
        }
        return Catch{
            "",
            {.subject = solution.name,
             .faults = {fmt::format(
                 "passes every test, and no input that it fails on was found among {} more. "
                 "If it is wrong, add such an input as a ```test block",
                 result.tried)}}};
    }
    return std::nullopt;
}

}  // namespace olymp::stress
