#include "judge/jury.hpp"

#include <future>
#include <thread>

#include "base/error.hpp"
#include "judge/compare.hpp"
#include "judge/ending.hpp"
#include "kit/io.hpp"

namespace olymp {
namespace {

using namespace std::chrono_literals;

constexpr sandbox::Limits jury_limits{.cpu = 60s,
                                      .wall = 120s,
                                      .memory = 2 * gib,
                                      .address_space = 64 * gib,
                                      .stack = gib,
                                      .output = gib};
constexpr Bytes longest_message = 2 * kib;

std::string failure_of(const std::string& role, const Execution& run) {
    const Text ending = assess_ending(run).message;
    return std::string(
        trimmed(fmt::format("the {} failed: {}\n{}", role,
                            ending.en.empty() ? "exited with status 0" : ending.en, run.errors)));
}

Blob output_of(const std::string& role, const Execution& run) {
    if (!run.exited_with(0)) throw JudgeError("{}", failure_of(role, run));
    return run.output;
}

// How the format calls checkers and visualizers.
Execution run_with_feedback(const Program& program, const Workspace& workspace,
                            const TestCase& test, const Blob& output, const Arguments& arguments) {
    Invocation invocation{
        jury_limits,
        {attachment_path(0), attachment_path(1), workspace.folder.path().string() + "/"},
        output,
        {test.input, test.answer}};
    invocation.arguments.insert(invocation.arguments.end(), arguments.begin(), arguments.end());
    return program.run(invocation, workspace);
}

// Empties the folder for the next run.
Assessment take_feedback(const fs::path& folder) {
    Assessment feedback{Verdict::wa, {}};
    for (const fs::directory_entry& file : fs::directory_iterator(folder)) {
        const auto message = [&file] {
            std::string start(longest_message, 0);
            start.resize(read_block(open_for_reading(file).get(), start.data(), start.size()));
            return std::string(trimmed(start));
        };
        const fs::path name = file.path().filename();
        if (name == "judgemessage.txt") feedback.message.en = message();
        if (name == "judgemessage.ru.txt") feedback.message.ru = message();
        if (name == "malformed") feedback.verdict = Verdict::pe;
        fs::remove_all(file);
    }
    return feedback;
}

}  // namespace

Jury::Jury(const Problem& problem, const Toolchain& toolchain)
    : problem_(problem),
      toolchain_(toolchain),
      generator_([this] { return build(problem_.generator, "generator"); }),
      model_([this] { return build(problem_.model, "model solution", file_names()); }),
      checker_([this] { return build(problem_.checker, "checker"); }),
      visualizer_([this] { return build(problem_.visualizer, "visualizer"); }) {
    for (const fs::path& validator : problem.validators) {
        validators_.emplace_back([this, &validator] { return build(validator, "validator"); });
    }
}

Source Jury::source_of(const fs::path& program) const {
    return Source::of_program(toolchain_.languages(), program, problem_.include_folders);
}

Program Jury::build(const fs::path& program, const std::string& role,
                    const std::optional<FileNames>& names) const {
    if (program.empty()) throw UserError("{} has no {}", problem_.id, role);
    try {
        return toolchain_.build(source_of(program), names);
    } catch (const CompileError& error) {
        throw JudgeError("the {} {} does not compile:\n{}", role, program.string(), error.what());
    }
}

void Jury::build_checker() const {
    if (!problem_.checker.empty()) checker_.get();
}

void Jury::build_validators() const {
    for (const Lazy<Program>& validator : validators_) validator.get();
}

void Jury::build_for_generating() const {
    parallel_for(2, [this](std::size_t i) { (i == 0 ? generator_ : model_).get(); });
}

std::optional<std::string> Jury::objection(const Blob& input, const Arguments& arguments) const {
    for (const Lazy<Program>& validator : validators_) {
        const Execution run = validator.get().run({jury_limits, arguments, input});
        if (run.exited_with(kit::exit_accepted)) continue;
        // The format lets a validator refuse in any way, a failed assert included.
        const std::string reason(trimmed(run.errors + run.output.head(longest_message)));
        return reason.empty() ? failure_of("validator", run) : reason;
    }
    return std::nullopt;
}

Blob Jury::canonical(const Blob& typed, const std::string& name, Locale locale) const {
    if (problem_.lenient_validator && !validators_.empty()) {
        Arguments arguments{"--lenient"};
        if (locale == Locale::ru) arguments.emplace_back("--russian");
        const Execution run = validators_[0].get().run({jury_limits, arguments, typed});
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
    return output_of("generator", generator_.get().run({jury_limits, arguments, input}));
}

Blob Jury::solve(const Blob& input) const {
    return output_of("model solution", model_.get().run({jury_limits, {}, input}));
}

TestCase Jury::case_for_typed(const Blob& typed, const std::string& name, Locale locale) const {
    // Most inputs are canonical already, so the model starts on this one while it is validated.
    std::packaged_task<Execution(std::stop_token)> head_start([&](const std::stop_token& stop) {
        return model_.get().run({jury_limits, {}, typed, {}, stop});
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
    const Arguments& arguments = test.checker_arguments;
    if (problem_.checker.empty()) return compare_tokens(test.answer, output, arguments);
    const Program& checker = checker_.get();
    const auto run_in = [&](const Workspace& workspace) -> Assessment {
        const Execution run = run_with_feedback(checker, workspace, test, output, arguments);
        Assessment feedback = take_feedback(workspace.folder.path());
        if (run.exited_with(kit::exit_accepted)) return {Verdict::ac, feedback.message};
        if (run.exited_with(kit::exit_rejected)) return feedback;
        return {Verdict::je, verbatim(failure_of("checker", run))};
    };
    return feedback_folders_.lend([&] { return checker.workspace(toolchain_.cache()); }, run_in);
}

std::string Jury::draw(const TestCase& test, const Blob& output, Locale locale) const {
    const Workspace workspace = visualizer_.get().workspace(toolchain_.cache());
    output_of("visualizer",
              run_with_feedback(visualizer_.get(), workspace, test, output,
                                locale == Locale::ru ? Arguments{"--russian"} : Arguments()));
    const fs::path picture = workspace.folder.path() / "judgeimage.svg";
    if (!fs::is_regular_file(picture)) throw JudgeError("the visualizer drew no judgeimage.svg");
    return read_file(picture);
}

Bytes output_limit(const Problem& problem, const Blob& answer) {
    return problem.limits.output ? *problem.limits.output : 64 * mib + 2 * answer.size();
}

}  // namespace olymp
