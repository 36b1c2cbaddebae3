#include "judge/time_limit.hpp"

#include "base/digest.hpp"
#include "base/error.hpp"
#include "judge/judge.hpp"

namespace olymp {

Problem with_time_limit(Problem problem, const Toolchain& toolchain, const Listener& listener) {
    if (!problem.limits.inference) return problem;
    const auto [factor, step] = *problem.limits.inference;
    problem.limits.time = std::chrono::seconds(60);
    const Jury jury(problem, toolchain);

    Digest key;
    key.add("slowest");
    std::vector<Source> sources;
    for (const JurySolution& solution : problem.solutions) {
        if (!solution.sets_time_limit || jury.obstacle(solution)) continue;
        key.add(toolchain.fingerprint(sources.emplace_back(jury.source_of(solution))));
    }
    if (sources.empty())
        throw UserError(
            "{} sets no time limit, and has no accepted solution to infer one from; give "
            "--time-limit",
            problem.id);
    for (const Test& test : problem.tests) {
        key.add(test.input.empty()
                    ? test.name
                    : fmt::format("{} {} {}", test.input.string(), fs::file_size(test.input),
                                  fs::last_write_time(test.input).time_since_epoch().count()));
    }
    const HeldFolder measured = toolchain.cache().obtain(key.hex(), [&](const fs::path& folder) {
        jury.build_side_by_side(sources);
        Duration slowest{};
        for (std::size_t i = 0; i < sources.size(); ++i) {
            listener(Progress{text("measuring the time limit", "подбор ограничения времени"), i,
                              sources.size()});
            const Report report = judge(jury, sources[i]);
            if (report.verdict == Verdict::je)
                throw JudgeError("cannot infer the time limit: {}",
                                 report.log.empty() ? report.tests.back().message.en : report.log);
            slowest = std::max(slowest, report.longest_time());
        }
        write_file(folder / "microseconds", std::to_string(slowest.count()));
    });
    const Duration needed =
        scaled(Duration(std::stoll(read_file(measured.path() / "microseconds"))), factor);
    problem.limits.set_time(std::max<Duration::rep>(1, (needed + step - Duration(1)) / step) *
                            step);
    problem.limits.time_inferred = true;
    return problem;
}

}  // namespace olymp
