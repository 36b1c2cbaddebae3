#include "judge/jury.hpp"

#include <future>
#include <thread>

#include "base/confinement.hpp"
#include "base/error.hpp"
#include "judge/compare.hpp"
#include "judge/dialogue.hpp"
#include "judge/drawn_tests.hpp"
#include "kit/io.hpp"

namespace olymp {

namespace {

const Language& as_the_problem_runs(const Language& usual, const Summary& problem,
                                    const Languages& languages) {
    if (!problem.python_is_pypy || usual.id != "python") return usual;
    const Language& pypy = languages.with_id("pypy");
    return pypy.missing_packages().empty() ? pypy : usual;
}

}  // namespace

Jury::Jury(const Problem& problem, const Toolchain& toolchain)
    : problem_(problem), toolchain_(toolchain) {}

Source Jury::source_of(const JuryProgram& program) const {
    const Confinement confinement(problem_.boundary);
    const Languages& languages = toolchain_.languages();
    Source source =
        Source::of_program(languages, program.path, {problem_.folder, problem_.include_folders});
    source.standard = program.standard;
    source.uses_testlib = program.protocol != Protocol::solution && source.compiled.size() == 1 &&
                          std::ranges::any_of(source.files, [](const auto& file) {
                              return ascii_lower(fs::path(file.first).stem().string()) == "testlib";
                          });
    const std::string& entry = program.entry_point;
    // Java's is a class, perhaps in a package.
    std::stable_partition(
        source.compiled.begin(), source.compiled.end(), [&](const fs::path& file) {
            return file == entry || ("." + entry).ends_with("." + file.stem().string());
        });
    if (!program.language.empty()) {
        source.language = &languages.with_id(program.language);
    } else if (program.protocol == Protocol::solution) {
        source.language = &as_the_problem_runs(*source.language, problem_, languages);
    }
    return source;
}

std::string Jury::fingerprint(const JuryProgram& program) const {
    if (program.empty()) return "";
    const Source source = source_of(program);
    return toolchain_.fingerprint(
        program.protocol == Protocol::solution ? with_included_code(source) : source);
}

std::optional<std::string> Jury::obstacle(const JurySolution& solution) const {
    try {
        const Source source = source_of(solution.program);
        const std::string_view first_line =
            std::string_view(source.main_text()).substr(0, source.main_text().find('\n'));
        if (first_line.starts_with("#!") && contains(first_line, "python2"))
            return "Python 2 is not supported";
        const std::vector<std::string> packages = source.language->missing_packages();
        if (packages.empty()) return std::nullopt;
        return fmt::format("needs the package {}", fmt::join(packages, " "));
    } catch (const UserError&) {
        return "its language is not supported";
    }
}

Jury::Built::Built(const Jury& jury, const JuryProgram& wanted, const std::string& role)
    : of(wanted),
      program([this, &jury, role] { return jury.build(of, role); }),
      referee([this, &jury, role] {
          return std::make_unique<Referee>(role, program.get(), of.protocol, jury.problem_,
                                           jury.toolchain_.cache());
      }) {}

const Jury::Built& Jury::built(const JuryProgram& wanted, const std::string& role) const {
    if (wanted.empty())
        throw UserError(text("{0} has no {1}{3}", "в задаче {0} отсутствует {2}{3}", problem_.id,
                             role, role_in_russian(role),
                             &wanted == &problem_.model
                                 ? text("; name one under `model` in olymp.yaml",
                                        "; укажите его в olymp.yaml под ключом `model`")
                                 : Text()));
    const std::lock_guard lock(mutex_);
    const auto known = std::ranges::find(built_, wanted, &Built::of);
    return known != built_.end() ? *known : built_.emplace_back(*this, wanted, role);
}

Program Jury::build(const JuryProgram& wanted, const std::string& role) const {
    try {
        return wanted.protocol == Protocol::solution
                   ? toolchain_.build(with_included_code(source_of(wanted)), file_names())
                   : toolchain_.build(source_of(wanted));
    } catch (const CompileError& error) {
        throw JudgeError(text(
            "the {0} {2} does not compile:\n{3}\nMend it, or put the files that it needs beside "
            "it.",
            "{1} {2} не компилируется:\n{3}\nИсправьте эту программу или положите рядом с ней "
            "недостающие файлы.",
            role, role_in_russian(role), wanted.path.string(), std::string(trimmed(error.what()))));
    } catch (const UserError& error) {
        throw UserError(text("cannot build the {0}: {2}", "{1} не собирается: {2}", role,
                             role_in_russian(role), Error::wording_of(error)));
    }
}

Source Jury::with_included_code(Source solution) const {
    solution.memory_limit = problem_.limits.memory;
    solution.compile_time = problem_.limits.compiler.time;
    solution.compile_memory = problem_.limits.compiler.memory;
    if (problem_.included_code.empty()) return solution;
    const fs::path own = problem_.included_code / solution.language->icpc_name;
    const fs::path folder = fs::is_directory(own) ? own : problem_.included_code / "default";
    if (!fs::is_directory(folder)) return solution;
    std::vector<std::string> modules;
    for (const JurySolution& known : problem_.solutions)
        modules.push_back(known.program.path.stem());
    solution.include(folder, modules);
    return solution;
}

Program Jury::build_solution(const Source& source) const {
    if (const auto bar = bar_to(problem_, source)) throw CompileError(bar->en);
    return toolchain_.build(with_included_code(source), file_names());
}

void Jury::build_checker() const {
    if (!problem_.checker.empty()) checker();
    if (problem_.is_interactive()) interactor();
}

void Jury::build_validators() const {
    for (const JuryProgram& validator : problem_.validators) program(validator, "validator");
}

void Jury::build_side_by_side(const std::vector<Source>& solutions) const {
    std::vector<std::function<void()>> steps{[&] { toolchain_.prepare_for(solutions); },
                                             [this] { build_checker(); }};
    for (const JuryProgram& validator : problem_.validators)
        steps.emplace_back([&] { program(validator, "validator"); });
    if (!problem_.generator.empty())
        steps.emplace_back([this] { program(problem_.generator, "generator"); });
    for (const Source& solution : solutions) steps.emplace_back([&] { build_solution(solution); });
    parallel_for(steps.size(), [&steps](std::size_t i) {
        try {
            steps[i]();
        } catch (const std::exception&) {
        }
    });
}

void Jury::build_everything() const {
    std::vector<Source> sources;
    for (const JurySolution& solution : problem_.solutions) {
        if (!obstacle(solution)) sources.push_back(source_of(solution.program));
    }
    build_side_by_side(sources);
}

void Jury::build_for_generating() const {
    const std::array paths{std::pair{problem_.generator, "generator"},
                           std::pair{problem_.model, "model solution"}};
    parallel_for(paths.size(), [&](std::size_t i) {
        if (!paths[i].first.empty()) program(paths[i].first, paths[i].second);
    });
}

std::optional<std::string> Jury::objection(const Blob& input, const Arguments& arguments,
                                           const sandbox::Limits& limits,
                                           const std::stop_token& stop) const {
    for (const JuryProgram& validator : problem_.validators) {
        const Execution run =
            program(validator, "validator").run({limits, arguments, input, {}, stop});
        if (run.exited_with(convention_of(validator.protocol).accepting_status)) continue;
        // The format lets a validator refuse in any way, a failed assert included.
        const std::string reason(trimmed(run.errors + run.output.head(longest_message)));
        return reason.empty() ? failure_of("validator", run) : reason;
    }
    return std::nullopt;
}

Blob Jury::canonical(const Blob& typed, const std::string& name, Locale locale) const {
    if (problem_.has_lenient_validator()) {
        Arguments arguments{"--lenient"};
        if (locale == Locale::ru) arguments.emplace_back("--russian");
        const Execution run =
            program(problem_.validators[0], "validator").run({jury_limits, arguments, typed});
        if (run.exited_with(kit::exit_accepted)) return run.output;
        if (!run.exited_with(kit::exit_rejected))
            throw JudgeError("{}", failure_of("validator", run));
        throw UserError("{}, {}", name, trimmed(run.errors));
    }
    Blob input = typed.as_text(name);
    try {
        if (problem_.format) input = Blob::of(problem_.format->canonical(input.str()));
    } catch (const UserError& error) {
        throw UserError("{}, {}", name, localized(Error::wording_of(error), locale));
    }
    if (const auto reason = objection(input, problem_.tests.back().validator_arguments)) {
        throw UserError("{} is not a valid input: {}", name, *reason);
    }
    return input;
}

Blob Jury::generate(const Test& test) const {
    if (test.format) return draw_test(*this, test);
    const Program& maker =
        test.generator_program.empty() ? generator() : program(test.generator_program, "generator");
    if (test.generated_file.empty()) {
        const Blob input = output_of("generator", maker.run({jury_limits, test.generator}));
        return problem_.draws_its_tests() ? in_format(*problem_.format, input.str()) : input;
    }
    const Workspace workspace = maker.workspace(toolchain_.cache());
    output_of("generator",
              maker.run({.limits = jury_limits, .arguments = test.generator, .in_workspace = true},
                        workspace));
    return Blob::of_test_file(workspace.folder.path() / test.generated_file);
}

Blob Jury::solve(const Blob& input) const {
    if (!problem_.is_dialogue())
        return output_of("model solution", model().run({jury_limits, {}, input}));
    // Otherwise only the jury's own program knows what is right.
    const bool has_transcript = problem_.is_interactive() && !problem_.checker.empty();
    return has_transcript && !problem_.model.empty() ? transcript_of_model(input) : Blob::of("");
}

Blob Jury::transcript_of_model(const Blob& input) const {
    const Blob transcript = Blob::writable();
    interactor().with_feedback([&](const Workspace& feedback) {
        const Dialogue dialogue = converse(
            model(), {jury_limits},
            [&](const Pipes& pipes, const std::stop_token& stop) {
                return interactor().talk({input, Blob::of("")}, transcript, feedback, pipes, stop);
            },
            interactor().accepting_status());
        const Assessment verdict = interactor().verdict_of(dialogue.interactor, feedback);
        if (!passes(verdict.verdict))
            throw JudgeError(text("the interactor rejects the model solution: {0}",
                                  "интерактор отвергает авторское решение: {0}", verdict.message));
    });
    return transcript.seal();
}

TestCase Jury::case_for_typed(const Blob& typed, const std::string& name, Locale locale) const {
    if (problem_.is_dialogue())
        throw UserError(
            "{} is interactive or multi-pass, so an input has no one answer; judge it on its tests",
            problem_.id);
    // Most inputs are canonical already, so the model starts on this one while it is validated.
    std::packaged_task<Execution(std::stop_token)> head_start([&](const std::stop_token& stop) {
        return model().run({jury_limits, {}, typed, {}, stop});
    });
    std::future<Execution> early_run = head_start.get_future();
    std::jthread running(std::move(head_start));
    const Blob input = canonical(typed, name, locale);
    const bool was_canonical = input == typed;
    if (!was_canonical) running.request_stop();
    TestCase test = was_canonical ? case_with(input, output_of("model solution", early_run.get()))
                                  : case_for(input);
    test.origin = TestCase::Origin::person;
    return test;
}

TestCase Jury::case_with(const Blob& input, const Blob& answer) const {
    return {input, answer,
            problem_.tests.empty() ? Arguments() : problem_.tests.back().checker_arguments};
}

Assessment Jury::check(const TestCase& test, const Blob& output) const {
    if (problem_.checker.empty())
        return compare_tokens(test.answer, output, test.checker_arguments);
    const Referee& referee = checker();
    Assessment assessment;
    referee.with_feedback([&](const Workspace& feedback) {
        assessment = referee.verdict_of(referee.run(test, output, feedback), feedback);
    });
    return assessment;
}

Mark Jury::grade(const std::vector<Mark>& marks, const Arguments& flags) const {
    using enum Verdict;
    std::string lines;
    for (const auto& [verdict, points] : marks) {
        lines += fmt::format("{} {}\n",
                             verdict == ac                      ? "AC"
                             : verdict == tle || verdict == ile ? "TLE"
                             : verdict == re || verdict == mle  ? "RTE"
                                                                : "WA",
                             points);
    }
    const std::vector<std::string> words = split(
        output_of("grader",
                  program(problem_.grader, "grader").run({jury_limits, flags, Blob::of(lines)}))
            .head(longest_message));
    const std::map<std::string, Verdict> verdicts{
        {"AC", ac}, {"WA", wa}, {"TLE", tle}, {"RTE", re}};
    if (words.size() != 2 || !verdicts.contains(words[0]) || !parse_number(words[1]))
        throw JudgeError("the grader printed \"{}\" instead of a verdict and a score",
                         fmt::join(words, " "));
    return {verdicts.at(words[0]), *parse_number(words[1])};
}

std::string Jury::draw(const TestCase& test, const Blob& output, Locale locale) const {
    const Referee& visualizer = referee(problem_.visualizer, "visualizer");
    const TestCase shown{test.input, test.answer,
                         locale == Locale::ru ? Arguments{"--russian"} : Arguments()};
    std::string picture;
    visualizer.with_feedback([&](const Workspace& feedback) {
        output_of("visualizer", visualizer.run(shown, output, feedback));
        const fs::path file = feedback.folder.path() / "judgeimage.svg";
        if (!fs::is_regular_file(file)) throw JudgeError("the visualizer drew no judgeimage.svg");
        picture = read_file(file);
    });
    return picture;
}

Bytes output_limit(const Problem& problem, const TestCase& test) {
    return problem.limits.output.value_or(
        test.origin == TestCase::Origin::person ? 256 * mib : 64 * mib + 2 * test.answer.size());
}

std::optional<Text> bar_to(const Summary& problem, const Source& solution) {
    if (!problem.languages.empty() &&
        std::ranges::count(problem.languages, solution.language->icpc_name) == 0)
        return text("This problem cannot be solved in {0}. Its languages: {1}.",
                    "Эту задачу нельзя решать на языке {0}. Допустимые языки: {1}.",
                    solution.language->name, fmt::format("{}", fmt::join(problem.languages, ", ")));
    Bytes size = 0;
    for (const auto& [name, content] : solution.files) size += content.size();
    if (!problem.limits.code || size <= *problem.limits.code) return std::nullopt;
    return text("A solution of this problem may be at most {0} KiB.",
                "Решение этой задачи должно занимать не больше {0} КиБ.",
                *problem.limits.code / kib);
}

const Language& usual_language(const Summary& problem, const Languages& languages,
                               const fs::path& name, std::string_view text) {
    return as_the_problem_runs(languages.of_source(name, text), problem, languages);
}

}  // namespace olymp
