#include "judge/time_limit.hpp"

#include <algorithm>

#include "base/digest.hpp"
#include "base/error.hpp"
#include "judge/judge.hpp"

namespace olymp {
namespace {

// A solution, and the tests on which it must not be too slow.
struct Pacer {
    std::string name;
    JuryProgram program;
    std::vector<Test> tests;
};

std::vector<Pacer> pacers_of(const Jury& jury) {
    std::vector<Pacer> pacers;
    for (const JurySolution& solution : jury.problem().solutions) {
        std::vector<Test> tests;
        std::ranges::copy_if(jury.problem().tests, std::back_inserter(tests),
                             [&](const Test& test) {
                                 return std::ranges::any_of(
                                     solution.expectations, [&test](const Expectation& expected) {
                                         return expected.bounds_time && expected.covers(test.name);
                                     });
                             });
        if (!tests.empty() && !jury.obstacle(solution))
            pacers.push_back({solution.name, solution.program, std::move(tests)});
    }
    return pacers;
}

std::string measurement_key(const Jury& jury, const std::vector<Pacer>& pacers) {
    Digest key;
    key.add("slowest");
    for (const Pacer& pacer : pacers) {
        key.add(jury.fingerprint(pacer.program));
        for (const Test& test : pacer.tests) key.add(test.name);
    }
    const Problem& problem = jury.problem();
    key.add(TestData::version(jury, problem.tests.size()));
    key.add(jury.fingerprint(problem.checker)).add(jury.fingerprint(problem.interactor));
    key.add(std::to_string(problem.limits.memory));
    return key.hex();
}

Report run_pacer(const Jury& jury, const Pacer& pacer) {
    const Source source = jury.source_of(pacer.program);
    if (pacer.tests.size() == jury.problem().tests.size()) return judge(jury, source);
    Problem part = jury.problem();
    part.tests = pacer.tests;
    part.root = {.end_test = part.tests.size(), .rule = Sum{}};
    return judge(Jury(part, jury.toolchain()), source);
}

Duration slowest_of(const Jury& jury, const std::vector<Pacer>& pacers, const Listener& listener,
                    Reports* passed) {
    std::vector<Source> sources(pacers.size());
    std::ranges::transform(pacers, sources.begin(),
                           [&jury](const Pacer& pacer) { return jury.source_of(pacer.program); });
    jury.build_side_by_side(sources);
    Duration slowest{};
    for (std::size_t i = 0; i < pacers.size(); ++i) {
        listener(Progress{text("measuring the time limit", "подбор ограничения времени"), i,
                          pacers.size()});
        Report report = run_pacer(jury, pacers[i]);
        if (report.verdict == Verdict::je)
            throw JudgeError("cannot infer the time limit: {}",
                             report.log.empty() ? report.tests.back().message.en : report.log);
        slowest = std::max(slowest, report.longest_time());
        if (passed != nullptr && report.tests.size() == jury.problem().tests.size() &&
            report.first_failure() == nullptr)
            passed->emplace(pacers[i].name, std::move(report));
    }
    return slowest;
}

}  // namespace

Problem with_time_limit(Problem problem, const Toolchain& toolchain, const Listener& listener,
                        Reports* passed) {
    if (!problem.limits.inference) return problem;
    const auto [factor, step] = *problem.limits.inference;
    problem.limits.time = std::chrono::seconds(60);
    const Jury jury(problem, toolchain);
    const std::vector<Pacer> pacers = pacers_of(jury);
    if (pacers.empty())
        throw UserError(
            text("{0} sets no time limit, and has no accepted solution to infer one from; give "
                 "--time-limit, or time_limit in olymp.yaml",
                 "в задаче {0} нет ни ограничения времени, ни верного решения, по которому его "
                 "можно подобрать; укажите --time-limit или time_limit в olymp.yaml",
                 problem.id));

    // A factor below 1 may put the limit under the times that were measured.
    Reports* const still_valid = factor >= 1 ? passed : nullptr;
    const HeldFolder measured =
        toolchain.cache().obtain(measurement_key(jury, pacers), [&](const fs::path& folder) {
            write_file(folder / "microseconds",
                       std::to_string(slowest_of(jury, pacers, listener, still_valid).count()));
        });
    const Duration needed =
        scaled(Duration(std::stoll(read_file(measured.path() / "microseconds"))), factor);
    problem.limits.set_time(std::max<Duration::rep>(1, (needed + step - Duration(1)) / step) *
                            step);
    problem.limits.time_inferred = true;
    return problem;
}

}  // namespace olymp
