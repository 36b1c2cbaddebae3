#include "judge/trial.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "judge/ending.hpp"
#include "judge/hints.hpp"

namespace olymp {
namespace {

// Runs that share caches and hyperthreads slow each other down, by up to about this much.
constexpr double crowding = 1.5;

sandbox::Limits limits_for(const Problem& problem, const Language& language, const TestCase& test) {
    const Duration time = time_limit(problem, language);
    const Bytes memory = memory_limit(problem, language);
    return {
        .cpu = time,
        .wall = 2 * time + std::chrono::seconds(1),
        .memory = memory,
        // Roomy, or a refused allocation would look like a crash. Each thread reserves a stack.
        .address_space = language.sanitized ? 0 : 8 * gib + sandbox::max_threads * memory,
        .stack = language.sanitized ? problem.limits.memory : memory,
        .output = output_limit(problem, test.answer),
    };
}

// A run just over the time limit is repeated alone, and the repeat stands.
Execution run_fairly(const Program& solution, Invocation invocation) {
    const Duration limit = invocation.limits.cpu;
    {
        const auto sharing = solution.floor().share();
        invocation.limits.cpu = scaled(limit, crowding);
        Execution run = solution.run(invocation);
        if (run.cpu <= limit || run.ending <= sandbox::Ending::cpu_limit) return run;
    }
    const auto alone = solution.floor().take();
    invocation.limits.cpu = limit;
    return solution.run(invocation);
}

bool shows_any(const std::string& errors, const std::vector<std::string>& signs) {
    return std::ranges::any_of(
        signs, [&errors](const std::string& sign) { return contains(errors, sign); });
}

}  // namespace

Duration time_limit(const Problem& problem, const Language& language) {
    if (language.slow && problem.limits.slow_time) return *problem.limits.slow_time;
    return scaled(problem.limits.time, language.time_factor);
}

Bytes memory_limit(const Problem& problem, const Language& language) {
    return problem.limits.memory + language.extra_memory;
}

TestResult with_data(const Trial& trial, const TestCase& test) {
    constexpr Bytes kept = 8 * kib;
    const auto start_of = [](const Blob& blob) {
        return blob.head(kept) + (blob.size() > kept ? "…" : "");
    };
    TestResult result = trial.result;
    result.input = start_of(test.input);
    result.output = start_of(trial.output);
    result.answer = start_of(test.answer);
    return result;
}

Trial run_solution(const Problem& problem, const Program& solution, const TestCase& test,
                   const std::stop_token& stop) {
    Execution run = run_fairly(
        solution, {limits_for(problem, solution.language(), test), {}, test.input, {}, stop});
    const Language& language = solution.language();
    Assessment ending = assess_ending(run);
    // A solution that recurses deeply runs in a thread, whose crash leaves the exit status at 0.
    if (ending.verdict == Verdict::ac && shows_any(run.errors, language.thread_crash) &&
        run.output != test.answer) {
        ending = {Verdict::re, text("a thread crashed", "поток завершился с ошибкой")};
    }
    if (ending.verdict == Verdict::re && shows_any(run.errors, language.out_of_memory)) {
        ending = {Verdict::mle, text("asked for more memory than the limit allows",
                                     "запрошено больше памяти, чем разрешено")};
    }
    if (ending.verdict == Verdict::re) {
        const std::vector<Text> causes = matching_hints(language.causes, "", run.errors);
        if (!causes.empty())
            ending.message = text("{0} ({1})", "{0} ({1})", causes[0], ending.message);
    }
    const Duration time = run.ending == sandbox::Ending::wall_limit ? run.wall : run.cpu;
    return {{ending, "", time, run.peak_memory, std::move(run.errors)}, run.output};
}

void check_output(const Jury& jury, const TestCase& test, Trial& trial) {
    if (trial.result.verdict == Verdict::ac) {
        static_cast<Assessment&>(trial.result) = jury.check(test, trial.output);
    }
    const bool refused = trial.result.verdict == Verdict::wa || trial.result.verdict == Verdict::pe;
    if (refused && trial.output.size() == 0) {
        const FileNames names = jury.file_names();
        trial.result.message = text(
            "printed nothing; use the standard streams, or {0} and {1}, and close or flush the "
            "output",
            "ничего не выведено; используйте стандартные потоки или файлы {0} и {1} и не забудьте "
            "закрыть вывод",
            names.input, names.output);
    }
}

Trial try_solution(const Jury& jury, const Program& solution, const TestCase& test,
                   const std::stop_token& stop) {
    Trial trial = run_solution(jury.problem(), solution, test, stop);
    check_output(jury, test, trial);
    return trial;
}

TestResult probe(const Toolchain& toolchain, const Language& language) {
    if (language.probe.empty()) return {};
    Problem roomy;
    roomy.limits = {.time = std::chrono::seconds(10), .memory = 256 * mib};
    const Program empty = toolchain.build(Source::of_text(language, language.probe));
    TestResult result = run_solution(roomy, empty, {Blob::of(""), Blob::of("")}).result;
    if (result.verdict == Verdict::ac) return result;
    throw JudgeError("{} cannot run an empty program: {}\n{}", language.name, result.message.en,
                     result.errors);
}

}  // namespace olymp
