#include "judge/jury.hpp"

#include <future>
#include <thread>

#include "base/error.hpp"
#include "judge/compare.hpp"

#include "kit/io.hpp"

namespace olymp {

namespace {

// The ICPC format's name for it.
std::string language_code(const Language& language) {
    const std::string extension = language.extensions.front().substr(1);
    return extension == "py"                          ? "python3"
           : extension == "pas" || extension == "dpr" ? "pascal"
                                                      : extension;
}

}  // namespace

Jury::Jury(const Problem& problem, const Toolchain& toolchain)
    : problem_(problem), toolchain_(toolchain) {}

Source Jury::source_of(const fs::path& program) const {
    return Source::of_program(toolchain_.languages(), program, problem_.include_folders);
}

Source Jury::source_of(const JurySolution& solution) const {
    Source source = source_of(solution.program);
    source.language = solution.language.empty()
                          ? &usual_language(problem_, toolchain_.languages(),
                                            source.compiled.front(), source.main_text())
                          : &toolchain_.languages().with_id(solution.language);
    std::stable_partition(
        source.compiled.begin(), source.compiled.end(),
        [&solution](const std::string& name) { return name == solution.entry_point; });
    return source;
}

std::optional<std::string> Jury::obstacle(const JurySolution& solution) const {
    try {
        const Source source = source_of(solution);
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

const Program& Jury::program(const fs::path& path, const std::string& role) const {
    if (path.empty())
        throw UserError("{} has no {}{}", problem_.id, role,
                        &path == &problem_.model && problem_.testlib
                            ? "; name one under `model` in olymp.yaml"
                            : "");
    std::unique_lock lock(mutex_);
    const Lazy<Program>& lazy =
        programs_.try_emplace(path, [this, path, role] { return build(path, role); }).first->second;
    lock.unlock();
    return lazy.get();
}

Program Jury::build(const fs::path& path, const std::string& role) const {
    try {
        return path == problem_.model ? build_solution(source_of(path))
                                      : toolchain_.build(source_of(path));
    } catch (const CompileError& error) {
        throw JudgeError("the {} {} does not compile:\n{}", role, path.string(), error.what());
    } catch (const UserError& error) {
        throw UserError("cannot build the {}: {}", role, error.what());
    }
}

Source Jury::with_included_code(Source solution) const {
    if (problem_.included_code.empty()) return solution;
    const fs::path own = problem_.included_code / language_code(*solution.language);
    const fs::path folder = fs::is_directory(own) ? own : problem_.included_code / "default";
    if (fs::is_directory(folder)) solution.include(folder);
    return solution;
}

Program Jury::build_solution(const Source& source) const {
    return toolchain_.build(with_included_code(source), file_names());
}

void Jury::build_checker() const {
    if (!problem_.checker.empty()) program(problem_.checker, "checker");
    if (problem_.interactive) interactor();
}

void Jury::build_validators() const {
    for (const fs::path& validator : problem_.validators) program(validator, "validator");
}

void Jury::build_side_by_side(const std::vector<Source>& solutions) const {
    std::vector<std::function<void()>> steps{[&] { toolchain_.prepare_for(solutions); },
                                             [this] { build_checker(); }};
    for (const fs::path& validator : problem_.validators)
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
        if (!obstacle(solution)) sources.push_back(source_of(solution));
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

std::optional<std::string> Jury::objection(const Blob& input, const Arguments& arguments) const {
    for (const fs::path& validator : problem_.validators) {
        const Execution run = program(validator, "validator").run({jury_limits, arguments, input});
        if (run.exited_with(problem_.testlib ? 0 : kit::exit_accepted)) continue;
        // The format lets a validator refuse in any way, a failed assert included.
        const std::string reason(trimmed(run.errors + run.output.head(longest_message)));
        return reason.empty() ? failure_of("validator", run) : reason;
    }
    return std::nullopt;
}

Blob Jury::canonical(const Blob& typed, const std::string& name, Locale locale) const {
    if (problem_.lenient_validator && !problem_.validators.empty()) {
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
    if (const auto reason = objection(input, problem_.tests.back().validator_arguments)) {
        throw UserError("{} is not a valid input: {}", name, *reason);
    }
    return input;
}

Blob Jury::generate(const Arguments& arguments, const std::optional<Blob>& input) const {
    return output_of("generator",
                     program(problem_.generator, "generator").run({jury_limits, arguments, input}));
}

Blob Jury::generate(const Test& test) const {
    if (test.generator_program.empty()) return generate(test.generator);
    const Program& generator = program(test.generator_program, "generator");
    if (test.generated_file.empty())
        return output_of("generator", generator.run({jury_limits, test.generator}));
    const Workspace workspace = generator.workspace(toolchain_.cache());
    output_of(
        "generator",
        generator.run({.limits = jury_limits, .arguments = test.generator, .in_workspace = true},
                      workspace));
    return Blob::of_text_file(workspace.folder.path() / test.generated_file);
}

Blob Jury::solve(const Blob& input) const {
    if (problem_.is_dialogue()) return Blob::of("");  // only the jury's program knows what is right
    return output_of("model solution", model().run({jury_limits, {}, input}));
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
    if (input == typed) return case_with(input, output_of("model solution", early_run.get()));
    running.request_stop();
    return case_for(input);
}

TestCase Jury::case_with(const Blob& input, const Blob& answer) const {
    return {input, answer,
            problem_.tests.empty() ? Arguments() : problem_.tests.back().checker_arguments};
}

Assessment Jury::check(const TestCase& test, const Blob& output) const {
    if (problem_.checker.empty())
        return compare_tokens(test.answer, output, test.checker_arguments);
    if (problem_.testlib)
        return testlib_verdict("checker",
                               program(problem_.checker, "checker").run(testlib_call(test, output)),
                               problem_);
    Assessment assessment;
    with_feedback([&](const Workspace& feedback) { assessment = check(test, output, feedback); });
    return assessment;
}

Assessment Jury::check(const TestCase& test, const Blob& output, const Workspace& feedback) const {
    Invocation call = icpc_call(test, feedback, test.checker_arguments);
    call.input = output;
    return icpc_verdict(program(problem_.checker, "checker").run(call, feedback), feedback);
}

void Jury::with_feedback(const std::function<void(const Workspace&)>& use) const {
    feedback_folders_.lend(
        [this] { return program(problem_.checker, "checker").workspace(toolchain_.cache()); },
        [&use](const Workspace& feedback) {
            use(feedback);
            for (const fs::directory_entry& file : fs::directory_iterator(feedback.folder.path()))
                fs::remove_all(file);
        });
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
    const Program& visualizer = program(problem_.visualizer, "visualizer");
    const Workspace workspace = visualizer.workspace(toolchain_.cache());
    Invocation call =
        icpc_call(test, workspace, locale == Locale::ru ? Arguments{"--russian"} : Arguments());
    call.input = output;
    output_of("visualizer", visualizer.run(call, workspace));
    const fs::path picture = workspace.folder.path() / "judgeimage.svg";
    if (!fs::is_regular_file(picture)) throw JudgeError("the visualizer drew no judgeimage.svg");
    return read_file(picture);
}

Bytes output_limit(const Problem& problem, const Blob& answer) {
    return problem.limits.output ? *problem.limits.output : 64 * mib + 2 * answer.size();
}

const Language& usual_language(const Summary& problem, const Languages& languages,
                               const fs::path& name, std::string_view text) {
    const Language& usual = languages.of_source(name, text);
    if (!problem.python_is_pypy || usual.id != "python") return usual;
    const Language& pypy = languages.with_id("pypy");
    return pypy.missing_packages().empty() ? pypy : usual;
}

}  // namespace olymp
