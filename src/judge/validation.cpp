#include "judge/validation.hpp"

#include <algorithm>

#include "base/digest.hpp"

namespace olymp {
namespace {

Objections objections_with(LineEnds line_ends, const Jury& jury, const TestData& data,
                           std::size_t count, const Listener& listener) {
    const Problem& problem = jury.problem();
    if (problem.validators.empty()) return {};
    Digest key;
    key.add(line_ends == LineEnds::tidy ? "objections to tidy tests" : "objections")
        .add(TestData::version(jury, count));
    for (const JuryProgram& validator : problem.validators) key.add(jury.fingerprint(validator));
    const HeldFolder reasons =
        jury.toolchain().cache().obtain(key.hex(), [&](const fs::path& folder) {
            parallel_for(count, [&](std::size_t i) {
                listener(Progress{text("validating", "проверка тестов"), i, count});
                const Blob input = Blob::of_test_file(data.input_file(i), line_ends);
                if (const auto objection =
                        jury.objection(input, problem.tests[i].validator_arguments))
                    write_file(folder / std::to_string(i), *objection);
            });
        });
    Objections objections;
    for (const fs::path& file : folder_entries(reasons.path()))
        objections[std::stoul(file.filename())] = read_file(file);
    return objections;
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

}  // namespace

Objections objections_to_tests(const Jury& jury, const TestData& data, std::size_t count,
                               const Listener& listener) {
    // The ICPC format prescribes line ends, and other judges pass its tests on as they are.
    const bool is_lax =
        std::ranges::all_of(jury.problem().validators, &JuryProgram::speaks_testlib);
    return objections_with(is_lax ? LineEnds::tidy : LineEnds::strict, jury, data, count, listener);
}

InvalidTests::InvalidTests(const Jury& jury, const TestData& data, std::size_t count)
    : objections_([&jury, &data, count] { return trusted_objections(jury, data, count); }) {}

void InvalidTests::excuse(std::size_t index, TestResult& result) const {
    if (passes(result.verdict) || result.verdict == Verdict::je) return;
    const auto objection = objections_.get().find(index);
    if (objection == objections_.get().end()) return;
    static_cast<Assessment&>(result) = {
        Verdict::je,
        text("the package's own validator refuses this test, so {0} on it does not count: {1}",
             "валидатор пакета отвергает этот тест, поэтому {0} на нём не засчитывается: {1}",
             std::string(name_of(result.verdict).code), objection->second)};
}

}  // namespace olymp
