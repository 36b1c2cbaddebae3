#include "judge/trial.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "judge/dialogue.hpp"
#include "judge/ending.hpp"
#include "judge/fair_run.hpp"
#include "judge/hints.hpp"
#include "problem/formats/ejudge_standard.hpp"

namespace olymp {
namespace {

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
        .output = output_limit(problem, test),
    };
}

bool shows_any(const std::string& errors, const std::vector<std::string>& signs) {
    return std::ranges::any_of(
        signs, [&errors](const std::string& sign) { return contains(errors, sign); });
}

Trial trial_of(Execution run, const Problem& problem, const Language& language,
               const TestCase& test) {
    if (!problem.heeds_exit_status && run.ending == sandbox::Ending::exited) run.status = 0;
    Assessment ending = assess_ending(run);
    // A solution that recurses deeply runs in a thread, whose crash leaves the exit status at 0.
    if (ending.verdict == Verdict::ac && shows_any(run.errors, language.thread_crash) &&
        (test.origin == TestCase::Origin::person || run.output != test.answer)) {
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

Assessment assess_output(const Jury& jury, const TestCase& test, const Blob& output) {
    Assessment assessment = jury.check(test, output);
    Award& award = assessment.award;
    if (!jury.problem().points_are_relative || award.kind != Award::Kind::capped_points)
        return assessment;
    // A checker that simply accepts the jury's answer leaves the assumed worth standing, and points
    // above that show the assumption to be wrong.
    const Award best = jury.check(test, test.answer).award;
    award = best.kind == Award::Kind::capped_points
                ? Award{Award::Kind::share, std::min(1.0, award.value / best.value)}
                : Award{Award::Kind::points, award.value};
    return assessment;
}

void fold_pe(const Problem& problem, Assessment& assessment) {
    if (!problem.tells_pe_from_wa && assessment.verdict == Verdict::pe)
        assessment.verdict = Verdict::wa;
}

// The interactor's rejection stands if it came first; otherwise the solution's own failure does.
Trial interact(const Jury& jury, const Program& solution, const TestCase& test,
               const Workspace& feedback, const std::stop_token& stop) {
    const Problem& problem = jury.problem();
    const Referee& interactor = jury.interactor();
    std::optional<Dialogue> dialogue;
    Blob transcript = Blob::writable();
    const auto run_interactor = [&](const Pipes& pipes, const std::stop_token& cancel) {
        return interactor.talk(test, transcript, feedback, pipes, cancel);
    };
    const auto run_once = [&](const Invocation& invocation) {
        if (dialogue) transcript = Blob::writable();
        return dialogue
            .emplace(converse(solution, invocation, run_interactor, interactor.accepting_status()))
            .solution;
    };
    Trial trial = trial_of(
        run_fairly(solution,
                   {.limits = limits_for(problem, solution.language(), test), .stop = stop},
                   run_once),
        problem, solution.language(), test);
    Assessment& outcome = trial.result;
    Assessment judged = interactor.verdict_of(dialogue->interactor, feedback);
    if (outcome.verdict == Verdict::ac ||
        (dialogue->interactor_ended_first && !passes(judged.verdict)) ||
        dialogue->solution.ending == sandbox::Ending::cancelled) {
        const bool has_checker =
            !problem.checker.empty() || ejudge::standard_checker(test.checker_arguments);
        const bool needs_checker = has_checker && judged.verdict == Verdict::ac &&
                                   dialogue->interactor.exited_with(interactor.accepting_status());
        outcome = needs_checker ? assess_output(jury, test, transcript.seal()) : std::move(judged);
        fold_pe(problem, outcome);
        // A dialogue's input is the jury's secret, and testlib has no message for pupils.
        if (problem.interactor.speaks_testlib()) outcome.pupil_message = Text();
    } else if (outcome.verdict == Verdict::ile) {
        outcome.message =
            text("kept waiting; flush the output after every line",
                 "программа чего-то ждёт; сбрасывайте буфер вывода после каждой строки");
    }
    return trial;
}

// The checker asks for another pass by leaving its input in the feedback folder.
Trial run_passes(const Jury& jury, const Program& solution, TestCase test,
                 const Workspace& feedback, const std::stop_token& stop) {
    const Problem& problem = jury.problem();
    const fs::path next_input = feedback.folder.path() / "nextpass.in";
    Duration time{};
    Bytes memory = 0;
    for (int pass = 1;; ++pass) {
        Trial trial = problem.is_interactive() ? interact(jury, solution, test, feedback, stop)
                                               : run_solution(problem, solution, test, stop);
        Assessment& outcome = trial.result;
        if (!problem.is_interactive() && outcome.verdict == Verdict::ac)
            outcome = jury.checker().verdict_of(jury.checker().run(test, trial.output, feedback),
                                                feedback);
        trial.result.time = time = std::max(time, trial.result.time);
        trial.result.memory = memory = std::max(memory, trial.result.memory);
        if (!passes(outcome.verdict) || !fs::is_regular_file(next_input)) return trial;
        if (pass == problem.most_passes)
            throw JudgeError("the checker asks for more than {} passes", pass);
        test.input = Blob::of_stream(open_for_reading(next_input).get(), gib);
        fs::remove(next_input);
    }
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
    const auto run_once = [&solution](const Invocation& invocation) {
        return solution.run(invocation);
    };
    return trial_of(
        run_fairly(solution,
                   {limits_for(problem, solution.language(), test), {}, test.input, {}, stop},
                   run_once),
        problem, solution.language(), test);
}

void check_output(const Jury& jury, const TestCase& test, Trial& trial) {
    if (trial.result.verdict == Verdict::ac) {
        static_cast<Assessment&>(trial.result) = assess_output(jury, test, trial.output);
        fold_pe(jury.problem(), trial.result);
    }
    const bool refused = trial.result.verdict == Verdict::wa || trial.result.verdict == Verdict::pe;
    if (refused && trial.output.size() == 0) {
        trial.result.pupil_message.reset();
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
    if (jury.problem().is_dialogue()) {
        const Referee& referee =
            jury.problem().is_interactive() ? jury.interactor() : jury.checker();
        std::optional<Trial> passed;
        referee.with_feedback([&](const Workspace& feedback) {
            passed = run_passes(jury, solution, test, feedback, stop);
        });
        return std::move(*passed);
    }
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
