#include "judge/validation.hpp"

#include <algorithm>
#include <span>

#include "base/digest.hpp"

namespace olymp {
namespace {

using Object = std::function<std::optional<std::string>(std::size_t)>;

// `key` covers all but the tests.
Objections cached_objections(Digest& key, const Jury& jury, std::size_t count,
                             const Listener& listener, const Object& object) {
    key.add(TestData::version(jury, count));
    const HeldFolder reasons =
        jury.toolchain().cache().obtain(key.hex(), [&](const fs::path& folder) {
            parallel_for(count, [&](std::size_t i) {
                listener(Progress{text("validating", "проверка тестов"), i, count});
                if (const auto objection = object(i))
                    write_file(folder / std::to_string(i), *objection);
            });
        });
    Objections objections;
    for (const fs::path& file : folder_entries(reasons.path()))
        objections[std::stoul(file.filename())] = read_file(file);
    return objections;
}

Objections objections_with(LineEnds line_ends, const Jury& jury, const TestData& data,
                           std::size_t count, const Listener& listener) {
    const Problem& problem = jury.problem();
    if (problem.validators.empty()) return {};
    Digest key;
    key.add(line_ends == LineEnds::tidy ? "objections to tidy tests" : "objections");
    for (const JuryProgram& validator : problem.validators) key.add(jury.fingerprint(validator));
    return cached_objections(key, jury, count, listener, [&](std::size_t i) {
        return jury.objection(Blob::of_test_file(data.input_file(i), line_ends),
                              problem.tests[i].validator_arguments);
    });
}

void excuse(Assessment& failure, const std::string& reason) {
    failure = {
        Verdict::je,
        text("the package's own validator refuses this test, so {0} on it does not count: {1}",
             "валидатор пакета отвергает этот тест, поэтому {0} на нём не засчитывается: {1}",
             std::string(name_of(failure.verdict).code), reason)};
}

Verdict first_fair_failure(std::span<const TestResult> tests) {
    const auto found = std::ranges::find_if(tests, [](const TestResult& test) {
        return !passes(test.verdict) && test.verdict != Verdict::je;
    });
    return found == tests.end() ? Verdict::je : found->verdict;
}

}  // namespace

Objections objections_to_tests(const Jury& jury, const TestData& data, std::size_t count,
                               const Listener& listener) {
    // The ICPC format prescribes line ends, and other judges pass its tests on as they are.
    const bool is_lax =
        std::ranges::all_of(jury.problem().validators, &JuryProgram::speaks_testlib);
    return objections_with(is_lax ? LineEnds::tidy : LineEnds::strict, jury, data, count, listener);
}

Objections trusted_objections(const Jury& jury, const TestData& data, std::size_t count) {
    try {
        Objections objections = objections_with(LineEnds::tidy, jury, data, count, ignore_events);
        // A validator that refuses everything is likelier to be broken than all the tests are.
        if (count > 1 && objections.size() == count) objections.clear();
        return objections;
    } catch (const std::runtime_error&) {
        return {};  // judging does not need a validator, and verify reports one that fails
    }
}

std::optional<Text> misfit_of_format(const Jury& jury, const TestData& data,
                                     const Listener& listener) {
    const Problem& problem = jury.problem();
    if (!problem.format) return std::nullopt;
    const auto objection_to = [&](std::size_t i) {
        return problem.format->objection(Blob::of_test_file(data.input_file(i)).str());
    };
    Digest key;
    key.add("format").add(problem.format->version());
    const Objections misfits = cached_objections(
        key, jury, problem.tests.size(), listener,
        [&](std::size_t i) { return objection_to(i) ? std::optional("") : std::nullopt; });
    if (misfits.empty()) return std::nullopt;
    const std::size_t first = misfits.begin()->first;
    return text(
        "{0} of the {1} tests do not keep to the format; mend it or them. The first is {2}, {3}",
        "Формату не соответствуют тесты ({0} из {1}); исправьте его или их. Первый из них — {2}, "
        "{3}",
        misfits.size(), problem.tests.size(), problem.tests[first].name,
        objection_to(first).value_or(Text()));
}

void try_out_checker(const Jury& jury, const TestData& data) {
    jury.build_checker();
    if (jury.problem().is_dialogue() || jury.problem().tests.empty()) return;
    const TestCase test = data.load(0);
    const Assessment of_answer = jury.check(test, test.answer);
    if (of_answer.verdict == Verdict::je && jury.check(test, Blob::of("")).verdict == Verdict::je)
        throw JudgeError("the checker fails on the jury's own answer: {}", of_answer.message.en);
}

void excuse_invalid_tests(const Jury& jury, const TestData& data, std::size_t count,
                          Report& report) {
    if (report.verdict == Verdict::je || report.first_failure() == nullptr) return;
    std::map<std::string, std::string> reasons;
    for (const auto& [index, reason] : trusted_objections(jury, data, count))
        reasons[jury.problem().tests[index].name] = reason;
    if (reasons.empty()) return;

    std::span<TestResult> rest = report.tests;
    for (GroupResult& group : report.groups) {
        const std::span<TestResult> tests = rest.first(group.tests_run);
        rest = rest.subspan(group.tests_run);
        for (TestResult& test : tests) {
            if (!passes(test.verdict) && reasons.contains(test.name))
                excuse(test, reasons[test.name]);
        }
        if (!group.skipped && !passes(group.verdict)) group.verdict = first_fair_failure(tests);
    }
    if (!passes(report.verdict)) report.verdict = first_fair_failure(report.tests);
}

}  // namespace olymp
