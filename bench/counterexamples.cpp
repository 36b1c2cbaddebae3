// How soon `stress` finds a counterexample to each wrong solution, and how small it is.
#include "bench/measure.hpp"
#include "problem/archive.hpp"
#include "stress/stress.hpp"

namespace olymp::bench {
namespace {

using stress::Clock;
using stress::find_counterexample;

// The fewest tokens in a failing input that bench/small_inputs.py lists, if any fails.
std::optional<std::size_t> fewest_failing_tokens(const Jury& jury, const Source& source,
                                                 std::size_t fewer_than) {
    const Words inputs = split(must_run({"/usr/bin/python3", OLYMP_SOURCE "/bench/small_inputs.py",
                                         jury.problem().id, std::to_string(fewer_than)})
                                   .out,
                               ";");
    const Program program = jury.build_solution(source);
    stress::Oracle oracle(jury, {});
    stress::Examiner examiner(jury, oracle, program, 1);
    std::vector<std::size_t> failing(inputs.size(), SIZE_MAX);
    parallel_for(inputs.size(), [&](std::size_t i) {
        if (const auto failure = examiner.examine(stress::Specimen(inputs[i]), {}).failure)
            failing[i] = failure->specimen.complexity.tokens;
    });
    const auto fewest = std::ranges::min_element(failing);
    return fewest == failing.end() || *fewest == SIZE_MAX ? std::nullopt : std::optional(*fewest);
}

struct Totals {
    std::vector<double> times;
    int missed = 0;
    int oversized = 0;
};

void hunt(const Jury& jury, const fs::path& program, Totals& totals) {
    const Source source = Source::of_text(
        jury.toolchain().languages().of_source(program, read_file(program)), read_file(program));
    jury.build_solution(source);
    const Clock::time_point started = Clock::now();
    const stress::Result result = find_counterexample(jury, source, {.use_tests = true});
    const double took = totals.times.emplace_back(
        in_ms(std::chrono::duration_cast<Duration>(Clock::now() - started)));
    const std::string name = jury.problem().id + "/" + program.filename().string();
    if (!result.failure) {
        ++totals.missed;
        return row({name, "missed", ms(took), "", ""});
    }
    const std::size_t tokens = result.failure->specimen.complexity.tokens;
    const auto fewest = fewest_failing_tokens(jury, source, (tokens + 1) / 2);
    totals.oversized += fewest ? 1 : 0;
    row({name, std::string(name_of(result.failure->trial.result.verdict).code), ms(took),
         std::to_string(tokens), fewest ? std::to_string(*fewest) : "none"});
}

template <typename Programs>
void hunt_all(const Toolchain& toolchain, const std::string& title, Programs programs_of) {
    heading(title, {"Solution", "Verdict", "Time", "Tokens", "Failing input under half that"});
    Totals totals;
    for (const Summary& summary : bundled_problems()) {
        const Problem problem = open_problem(summary.id);
        const Jury jury(problem, toolchain);
        find_counterexample(jury, jury.source_of(problem.model),
                            {.budget = {}, .use_tests = true});  // builds the jury
        for (const fs::path& program : programs_of(problem)) hunt(jury, program, totals);
    }
    if (totals.times.empty()) return;
    fmt::print("\n{} solutions, {} missed, {} more than twice the smallest; median {}, worst {}\n",
               totals.times.size(), totals.missed, totals.oversized, ms(median(totals.times)),
               ms(std::ranges::max(totals.times)));
}

void right_solutions(const Toolchain& toolchain) {
    heading("Right solutions, one second each", {"Solution", "Different inputs", "False alarm"});
    for (const Summary& summary : bundled_problems()) {
        const Problem problem = open_problem(summary.id);
        const Jury jury(problem, toolchain);
        for (const fs::path& program : folder_entries(problem.folder / "submissions/accepted")) {
            const stress::Result result = find_counterexample(jury, jury.source_of({program}),
                                                              {.budget = std::chrono::seconds(1)});
            row({problem.id + "/" + program.filename().string(), std::to_string(result.tried),
                 result.failure ? "YES" : "no"});
        }
    }
}

}  // namespace

void counterexamples() {
    const Toolchain toolchain(sandbox::Protection::required);
    hunt_all(toolchain, "The packages' wrong solutions", [](const Problem& problem) {
        std::vector<fs::path> wrong;
        for (const JurySolution& solution : problem.solutions) {
            if (!solution.name.starts_with("accepted/")) wrong.push_back(solution.program.path);
        }
        return wrong;
    });
    right_solutions(toolchain);
}

void unseen_counterexamples() {
    hunt_all(Toolchain(sandbox::Protection::required),
             "Wrong solutions written after the search was tuned", [](const Problem& problem) {
                 return folder_entries(OLYMP_SOURCE "/bench/wrong/" + problem.id);
             });
}

}  // namespace olymp::bench
