#include "judge/verify.hpp"

#include <atomic>
#include <cmath>

#include "base/digest.hpp"
#include "base/error.hpp"
#include "judge/expectations.hpp"
#include "judge/judge.hpp"
#include "judge/lookahead.hpp"
#include "judge/validation.hpp"
#include "problem/formats/icpc.hpp"

namespace olymp {
namespace {

using Fault = std::optional<std::string>;

// Asks about each of `count` things on all cores, and keeps the faults in order.
std::vector<std::string> faults_among(std::size_t count,
                                      const std::function<Fault(std::size_t)>& examine) {
    std::vector<Fault> found(count);
    parallel_for(count, [&](std::size_t i) { found[i] = examine(i); });
    std::vector<std::string> faults;
    for (Fault& fault : found) {
        if (fault) faults.push_back(std::move(*fault));
    }
    return faults;
}

Finding examined(const std::string& subject, const std::function<void(Finding&)>& check) {
    Finding finding{subject};
    try {
        check(finding);
    } catch (const std::runtime_error& error) {
        finding.faults.emplace_back(error.what());
    }
    return finding;
}

Finding not_run(const std::string& subject, const std::string& reason) {
    return {subject, reason, {}, true};
}

// Each part that a whole package has, and whether this one does.
std::vector<std::pair<std::string, bool>> parts_of(const Problem& problem) {
    return {{"statement", !problem.statement.in(Locale::en).empty()},
            {"input validator", problem.format || !problem.validators.empty() ||
                                    !problem.unsupported_validators.empty()},
            {"accepted solution", !problem.model.empty()}};
}

// Only the ICPC format requires them.
bool must_be_whole(const Problem& problem) {
    return icpc::recognizes({problem.boundary, problem.folder});
}

// The problem without the validators that cannot be run here, so that the others still are.
Problem with_runnable_validators(const Jury& jury) {
    Problem problem = jury.problem();
    std::erase_if(problem.validators, [&](const JuryProgram& validator) {
        if (!jury.obstacle({.program = validator})) return false;
        problem.unsupported_validators.push_back(validator.path);
        return true;
    });
    return problem;
}

class Verifier {
public:
    Verifier(const Jury& jury, const Reports& known, const Listener& listener)
        : jury_(jury), problem_(jury.problem()), known_(known), listener_(listener) {}

    void completeness(Finding& finding) const {
        for (const Text& flaw : problem_.flaws) finding.faults.push_back(flaw.en);
        for (const auto& [part, present] : parts_of(problem_)) {
            if (present) finding.summary += part + ", ";
            if (!present && must_be_whole(problem_))
                finding.faults.push_back("there is no " + part);
        }
        finding.summary += "points";
        const Group& secret = problem_.root.subgroups.back();
        if (!secret.is_scored_by<Sum>() || secret.subgroups.empty()) return;
        double total = 0;
        for (const Group& group : secret.subgroups) total += group.max_score;
        if (std::abs(total - secret.max_score) > 1e-6) {
            finding.faults.push_back(fmt::format("the groups are worth {} in all, not {}",
                                                 describe_score(total),
                                                 describe_score(secret.max_score)));
        }
    }

    // Returns whether solutions can be judged on them without taking the blame.
    bool tests(const TestData& data, Finding& finding) const {
        const std::vector<Test>& tests = problem_.tests;
        finding.summary =
            fmt::format("{} are {}", tests.size(),
                        problem_.validators.empty() && !problem_.format ? "readable" : "valid");
        if (const auto misfit = misfit_of_format(jury_, data, listener_))
            finding.faults.push_back(misfit->en);
        const Objections objections = objections_to_tests(jury_, data, tests.size(), listener_);
        for (const auto& [index, reason] : objections)
            finding.faults.push_back(tests[index].name + ": " + reason);
        if (problem_.validators.empty())
            parallel_for(tests.size(), [&data](std::size_t i) { data.load(i); });

        // As in judging, a validator that refuses everything is not believed.
        if (problem_.generated_digest.empty())
            return objections.empty() || (tests.size() > 1 && objections.size() == tests.size());
        Digest digest;
        for (std::size_t i = 0; i < tests.size(); ++i) {
            if (tests[i].input.empty()) digest.add_file(data.input_file(i));
        }
        if (digest.hex() != problem_.generated_digest) {
            finding.faults.push_back(
                "the generated tests have changed; if that is meant, set generated_digest: " +
                digest.hex());
        }
        return finding.faults.empty();
    }

    void invalid_inputs(Finding& finding) const {
        const std::vector<Test>& cases = problem_.invalid_inputs;
        if (problem_.validators.empty()) {
            finding = not_run(finding.subject, "there is none to run");
            if (!cases.empty())
                finding.summary +=
                    fmt::format(", so {} invalid inputs were not tried", cases.size());
            return;
        }
        finding.summary = fmt::format("refuses {} invalid inputs", cases.size());
        finding.faults = faults_among(cases.size(), [&](std::size_t i) -> Fault {
            if (jury_.objection(Blob::of(read_file(cases[i].input)), cases[i].validator_arguments))
                return std::nullopt;
            return "accepts " + cases[i].name;
        });
    }

    void outputs(const TestData& data, Finding& finding) const {
        try_out_checker(jury_, data);
        const std::vector<OutputCase>& cases = problem_.output_cases;
        const auto valid = std::ranges::count(cases, true, &OutputCase::valid);
        finding.summary = fmt::format("accepts {} right outputs, rejects {} wrong ones", valid,
                                      cases.size() - valid);
        if (problem_.checker.empty()) finding.summary += ", by comparing tokens";
        if (cases.empty()) finding = not_run(finding.subject, "the package has no cases for it");
        finding.faults =
            faults_among(cases.size(), [&](std::size_t i) { return misjudged(cases[i]); });
    }

    // A core each while there are enough of them: a second core would mostly run tests past a slow
    // solution's first failure, in vain.
    void solutions(const std::function<void(const Finding&)>& found) const {
        const std::vector<JurySolution>& all = problem_.solutions;
        std::atomic<int> unfinished = all.size();
        const auto cores_each = [&unfinished] { return std::max(1, core_count() / unfinished); };
        Lookahead<Finding> findings(
            all.size(), core_count(), [&](std::size_t i, const std::stop_token&) {
                Finding result = examined(
                    all[i].name, [&](Finding& finding) { solution(all[i], cores_each, finding); });
                --unfinished;
                return result;
            });
        for (std::size_t i = 0; i < all.size(); ++i) {
            listener_(Progress{verbatim(all[i].name), i, all.size()});
            found(findings.take(i));
        }
    }

private:
    void solution(const JurySolution& solution, const std::function<int()>& cores,
                  Finding& finding) const {
        if (const auto obstacle = jury_.obstacle(solution)) {
            finding.skipped = true;
            finding.summary = *obstacle;
            return;
        }
        const Report report =
            known_.contains(solution.name) ? known_.at(solution.name) : judged(solution, cores);
        finding.summary = name_of(report.verdict).code;
        if (report.scoring) finding.summary += ", score " + describe_score(report.score);
        finding.summary += ", " + describe_time(report.longest_time()).en;
        finding.faults = unmet_expectations(solution, report);
    }

    Report judged(const JurySolution& solution, const std::function<int()>& cores) const {
        // Only a claim about every test is a reason to go on past a failure.
        const bool thorough = std::ranges::any_of(
            solution.expectations,
            [](const Expectation& expected) { return expected.permitted || expected.required; });
        return judge(jury_, jury_.source_of(solution.program),
                     thorough ? Coverage::thorough : Coverage::by_the_rules, ignore_events, cores);
    }

    Fault misjudged(const OutputCase& output) const {
        const Test& test = output.test;
        const Blob input = Blob::of_test_file(test.input);
        // Polygon does not hold a checker's own tests to the validator.
        const Fault objection = problem_.checker.speaks_testlib()
                                    ? std::nullopt
                                    : jury_.objection(input, test.validator_arguments);
        if (objection) return test.name + " has an invalid input: " + *objection;
        const Blob answer =
            test.answer.empty() ? jury_.solve(input) : Blob::of_test_file(test.answer);
        const Assessment assessment = jury_.check({input, answer, test.checker_arguments},
                                                  Blob::of(read_file(output.output, gib)));
        if (assessment.verdict != Verdict::je && passes(assessment.verdict) == output.valid)
            return std::nullopt;
        return std::string(trimmed(fmt::format("{} on {} {}", name_of(assessment.verdict).code,
                                               test.name, assessment.message.en)));
    }

    const Jury& jury_;
    const Problem& problem_;
    const Reports& known_;
    const Listener& listener_;
};

}  // namespace

void verify(const Jury& given, const Reports& known, const Listener& listener,
            const std::function<void(const Finding&)>& found) {
    const Problem problem = with_runnable_validators(given);
    const Jury jury(problem, given.toolchain());
    const Verifier verifier(jury, known, listener);
    found(examined("package", [&](Finding& finding) { verifier.completeness(finding); }));
    for (const auto& [part, present] : parts_of(problem)) {
        if (!present && !must_be_whole(problem))
            found(not_run("package", "there is no " + part + ", which this format allows"));
    }
    listener(Progress{text("compiling", "компиляция")});
    jury.build_everything();
    bool sound_tests = false;
    std::optional<TestData> data;
    found(examined("tests", [&](Finding& finding) {
        sound_tests = verifier.tests(data.emplace(jury, problem.tests.size(), listener), finding);
    }));
    for (const fs::path& validator : problem.unsupported_validators)
        found(not_run(validator.filename(),
                      "its language, scripts, constants or arguments are not supported"));
    // A format has no cases of its own, and nor has a problem whose tests are drawn by one.
    if (!problem.format || !problem.validators.empty())
        found(examined("validator", [&](Finding& finding) { verifier.invalid_inputs(finding); }));
    if (data) {
        const Finding outputs =
            examined("checker", [&](Finding& finding) { verifier.outputs(*data, finding); });
        if (!outputs.skipped || !problem.draws_its_tests()) found(outputs);
    }
    for (const Text& unread : problem.unread_cases) found(not_run("cases", unread.en));
    if (sound_tests) {
        verifier.solutions(found);
    } else if (!problem.solutions.empty()) {
        found(not_run("solutions", "they would take the blame for the tests"));
    }
}

}  // namespace olymp
