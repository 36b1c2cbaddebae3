// The model solutions against their limits, and what `olymp solve` adds to them.
#include "base/error.hpp"
#include "bench/measure.hpp"
#include "judge/judge.hpp"
#include "problem/archive.hpp"

namespace olymp::bench {
namespace {

std::string full_net(int width, int height) {
    Words ropes;
    for (int x = 0; x <= width; ++x) {
        for (int y = 0; y <= height; ++y) {
            if (x < width) ropes.push_back(fmt::format("{} {} {} {}", x, y, x + 1, y));
            if (y < height) ropes.push_back(fmt::format("{} {} {} {}", x, y, x, y + 1));
        }
    }
    return fmt::format("{}\n{}\n", ropes.size(), fmt::join(ropes, "\n"));
}

void net_game() {
    const Folder folder;
    const auto on_full_net = [&folder](const std::string& name) {
        return command({compile_static(folder, bundled("netgame/submissions/accepted/" + name))},
                       full_net(4, 5));
    };
    const auto took = race(41, {on_full_net("model.cpp"), on_full_net("textbook.cpp")});
    heading("netgame on the 4×5 net", {"Model", "Textbook table", "Speed-up"});
    row({ms(took[0]), ms(took[1]), times(took[1] / took[0])});
}

void model_against_limits(const Toolchain& toolchain, const Problem& problem) {
    const Jury jury(problem, toolchain);
    std::vector<std::vector<double>> samples(problem.tests.size());
    Bytes memory = 0;
    for (int round = 0; round < 11; ++round) {
        const Report report = judge(jury, jury.source_of(problem.model));
        if (report.verdict != Verdict::ac) throw JudgeError("the model of {} fails", problem.id);
        for (std::size_t i = 0; i < samples.size(); ++i)
            samples[i].push_back(in_ms(report.tests[i].time));
        memory = std::max(memory, report.peak_memory());
    }
    const auto worst = std::ranges::max_element(samples, {}, median);

    const Folder folder;
    const std::string input =
        TestData(jury, samples.size(), ignore_events).load(worst - samples.begin()).input.str();
    const auto took = race(41, {command({compile_static(folder, problem.model.path)}, input),
                                command({olymp_path(), "solve", problem.id}, input)});
    row({problem.id, ms(median(*worst)),
         fmt::format("{:.2f}%", 100 * median(*worst) / in_ms(problem.limits.time)),
         describe_size(memory).en, fmt::format("{:.1f}%", 100.0 * memory / problem.limits.memory),
         ms(took[0]), "+" + ms(took[1] - took[0])});
}

}  // namespace

void solutions() {
    net_game();
    heading("Model solutions on their worst test",
            {"Problem", "CPU time", "Of the limit", "Memory", "Of the limit", "Alone, wall",
             "Through `olymp solve`"});
    const Toolchain toolchain(sandbox::Protection::required);
    for (const Summary& summary : bundled_problems())
        model_against_limits(toolchain, open_problem(summary.id));
}

}  // namespace olymp::bench
