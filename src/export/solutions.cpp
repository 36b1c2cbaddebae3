// submissions/. The formats' folders mean different things, so each solution is judged, and goes
// where its results put it.
#include <algorithm>

#include "base/error.hpp"
#include "export/package.hpp"
#include "export/spelling.hpp"
#include "judge/expectations.hpp"
#include "judge/judge.hpp"

namespace olymp::exporting {
namespace {

std::string folder_of_failure(Verdict verdict) {
    if (verdict == Verdict::tle || verdict == Verdict::ile) return "time_limit_exceeded";
    return verdict == Verdict::re || verdict == Verdict::mle ? "run_time_error" : "wrong_answer";
}

std::string folder_in_2025(const JurySolution& solution, const Report& report) {
    std::set<std::string> failures;
    for (const TestResult& test : report.tests) {
        if (!passes(test.verdict)) failures.insert(folder_of_failure(test.verdict));
    }
    if (failures.empty()) return "accepted";
    if (!failures.contains("wrong_answer") &&
        (failures.size() > 1 || solution.name.starts_with("brute_force/")))
        return "brute_force";
    return failures.size() > 1 || solution.name.starts_with("rejected/") ? "rejected"
                                                                         : *failures.begin();
}

// Empty for a solution that fails a test but loses no points, which no folder describes.
std::string folder_in_legacy(const Package& package, const Report& report) {
    if (report.verdict == Verdict::ac) return "accepted";
    if (report.verdict == Verdict::pc) return "partially_accepted";
    if (!package.problem.scoring) return folder_of_failure(report.verdict);
    if (report.score > total_points(package.subtasks) - 1e-6) return "";

    std::map<std::string, Verdict> verdicts;
    for (const TestResult& test : report.tests) verdicts[test.name] = test.verdict;
    std::optional<Verdict> first_error;
    for (const Subtask& subtask : package.subtasks) {
        std::size_t passed = 0;
        for (std::size_t i = subtask.group.first_test; i < subtask.group.end_test; ++i) {
            const auto found = verdicts.find(package.problem.tests[i].name);
            // A subtask is skipped only for an earlier failure.
            const Verdict verdict = found == verdicts.end() ? report.verdict : found->second;
            passed += passes(verdict) ? 1 : 0;
            if (!passes(verdict) && !first_error) first_error = verdict;
        }
        if (passed >= (subtask.by_test ? 1 : subtask.size())) return "partially_accepted";
    }
    return folder_of_failure(first_error.value_or(report.verdict));
}

bool mentions_files(const Problem& problem, const Source& source) {
    const std::string code = ascii_lower(source.main_text());
    return contains(code, ascii_lower(problem.input_file)) ||
           contains(code, ascii_lower(problem.output_file));
}

// Why another judge could not run it, if so.
std::string obstacle_in(const Problem& problem, const Source& source) {
    // Other judges count a runtime's own memory, and often run Python on PyPy.
    constexpr Bytes room_for_a_runtime = 128 * mib;
    const Language& language = *source.language;
    if (language.id == "delphi") return "the format has no " + language.name;
    if (const auto packages = language.missing_packages(); !packages.empty())
        return fmt::format("judging it needs the package {}", fmt::join(packages, " "));
    if (language.extra_memory > 0 && problem.limits.memory < room_for_a_runtime)
        return fmt::format("{} may not start in {}", language.name,
                           describe_size(problem.limits.memory).en);
    return "";
}

// Why it would fare differently there, if so.
std::string obstacle_in(const Problem& problem, const Report& report) {
    if (report.verdict == Verdict::ce) return "it does not compile";
    for (const TestResult& test : report.tests) {
        if (passes(test.verdict) &&
            (test.time > problem.limits.time || test.memory > problem.limits.memory))
            return "it passes only under its language's own limits";
    }
    return "";
}

class SolutionWriter {
public:
    SolutionWriter(Package& package, const Listener& listener)
        : package_(package), problem_(package.problem), listener_(listener) {}

    void write() {
        for (const JurySolution& solution : problem_.solutions) {
            if (const std::string obstacle = try_to_add(solution); !obstacle.empty())
                package_.losses.push_back(solution.name + " is left out: " + obstacle);
        }
        if (!has_accepted_)
            package_.losses.emplace_back(
                "there is no accepted solution, which the format requires");
        if (!declarations_.empty()) package_.zip.add("submissions/submissions.yaml", declarations_);
    }

private:
    // Returns the obstacle, if there is one.
    std::string try_to_add(const JurySolution& solution) {
        Source source;
        try {
            source = package_.jury.source_of(solution.program);
        } catch (const UserError& error) {
            return error.what();
        }
        if (std::string obstacle = obstacle_in(problem_, source); !obstacle.empty())
            return obstacle;
        if (mentions_files(problem_, source) && solution.program != problem_.model)
            return "it mentions the input or the output file";
        const Report report = judged(solution, source);
        if (std::string obstacle = obstacle_in(problem_, report); !obstacle.empty())
            return obstacle;
        const std::string folder = package_.is_legacy() ? folder_in_legacy(package_, report)
                                                        : folder_in_2025(solution, report);
        if (folder.empty()) return "it fails a test but loses no points";

        has_accepted_ |= folder == "accepted";
        const std::string name = place(folder, solution, source);
        const std::vector<std::string> faults = unmet_expectations(solution, report);
        if (!faults.empty()) {
            package_.losses.push_back(
                fmt::format("{} is written as {}, against its declaration: {}", solution.name, name,
                            faults.front()));
        }
        if (mentions_files(problem_, source)) {
            package_.losses.push_back(
                fmt::format("{} mentions {} or {}; if it opens them, it fails on other judges "
                            "until you edit it",
                            name, problem_.input_file, problem_.output_file));
        }
        if (!package_.is_legacy()) declare(name, solution, report, faults.empty());
        return "";
    }

    Report judged(const JurySolution& solution, const Source& source) const {
        Report report = judge(package_.jury, source, Coverage::thorough, [&](const Event& event) {
            if (const auto* progress = std::get_if<Progress>(&event))
                listener_(Progress{verbatim(solution.name), progress->done, progress->total});
        });
        if (report.verdict == Verdict::je) {
            throw JudgeError("cannot judge {}: {}", solution.name,
                             unmet_expectations(solution, report).front());
        }
        return report;
    }

    // Programs in one folder must differ by more than the extension. A file is not renamed for
    // that, as its name may be a class's; it gets a folder of its own instead.
    std::string place(const std::string& folder, const JurySolution& solution, Source source) {
        const std::string stem = plain_name(solution.program.path.stem());
        const bool is_one_file =
            source.files.size() == 1 && solution.program.path.filename() == source.compiled.front();
        const std::string file = stem + solution.program.path.extension().string();
        if (is_one_file) source.files = {{file, source.main_text()}};
        std::string name = stem;
        for (int copy = 2; !taken_.emplace(folder, name).second; ++copy)
            name = fmt::format("{}-{}", stem, copy);
        const bool bare = is_one_file && name == stem;
        add_source(package_, fs::path("submissions") / folder / (bare ? "" : name), source);
        return folder + "/" + (bare ? file : name);
    }

    void declare(const std::string& name, const JurySolution& solution, const Report& report,
                 bool as_declared) {
        std::string rules;
        if (solution.program == problem_.model && report.verdict == Verdict::ac)
            rules += "  model_solution: true\n";
        if (problem_.scoring && is_whole(report.score)) {
            rules += fmt::format("  score: {:.0f}\n", report.score);
        } else if (problem_.scoring) {
            rules += fmt::format("  score: [{:.3f}, {:.3f}]\n", std::max(0.0, report.score - 0.001),
                                 report.score + 0.001);
        }
        const auto with_message = std::ranges::find_if(
            solution.expectations, [](const Expectation& rule) { return !rule.message.empty(); });
        if (as_declared && with_message != solution.expectations.end())
            rules += "  message: " + yaml_string(with_message->message) + "\n";
        if (!rules.empty()) declarations_ += yaml_string(name) + ":\n" + rules;
    }

    Package& package_;
    const Problem& problem_;
    const Listener& listener_;
    std::set<std::pair<std::string, std::string>> taken_;
    std::string declarations_;
    bool has_accepted_ = false;
};

}  // namespace

void add_solutions(Package& package, const Listener& listener) {
    SolutionWriter(package, listener).write();
}

}  // namespace olymp::exporting
