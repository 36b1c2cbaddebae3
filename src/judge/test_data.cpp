#include "judge/test_data.hpp"

#include <sys/stat.h>

#include <span>

#include <algorithm>

#include "base/digest.hpp"
#include "base/error.hpp"
#include "problem/document.hpp"

namespace olymp {
namespace {

std::string made_name(std::size_t index, const char* extension) {
    return std::to_string(index) + extension;
}

std::vector<std::size_t> incomplete_among(const std::vector<Test>& tests, std::size_t count) {
    std::vector<std::size_t> incomplete;
    for (std::size_t i = 0; i < count; ++i) {
        if (tests[i].input.empty() || tests[i].answer.empty()) incomplete.push_back(i);
    }
    return incomplete;
}

std::string generation_key(const Jury& jury, const std::vector<std::size_t>& incomplete) {
    const Problem& problem = jury.problem();
    Digest key;
    std::set<fs::path> generators;
    key.add("tidy inputs")
        .add(problem.input_file)
        .add(problem.output_file)
        .add(problem.comparison_is_assumed ? "whole"
             : problem.checker.empty()     ? ""
                                           : "checked");
    for (const JuryProgram* program : {&problem.generator, &problem.model, &problem.interactor})
        key.add(jury.fingerprint(*program));
    for (const std::size_t index : incomplete) {
        const Test& test = problem.tests[index];
        key.add(
            fmt::format("{} {} {}", index, test.answer.empty(), fmt::join(test.generator, " ")));
        if (!test.input.empty()) key.add_file(test.input);
        if (test.format) key.add(test.format->version());
        if (generators.insert(test.generator_program.path).second)
            key.add(jury.fingerprint(test.generator_program));
        key.add(test.generator_program.path.filename().string() + "/" + test.generated_file);
    }
    return key.hex();
}

// Right solutions may print a fraction in many ways.
void expect_no_fractions(const Problem& problem, const Blob& answer) {
    for (const std::string& word : split(answer.head(4 * kib))) {
        if (!contains(word, ".") || word.starts_with('.') || word.ends_with('.') ||
            !parse_number(word))
            continue;
        throw UserError(
            text("the answers of {0} have fractions, such as {1}, so say how to compare them. For "
                 "example:\n"
                 "    ```settings\n    compare: float_tolerance 1e-6\n    ```\n`compare: exact` "
                 "wants the very same digits",
                 "в ответах задачи {0} есть дроби, например {1}, поэтому укажите, как их "
                 "сравнивать. Например:\n"
                 "    ```settings\n    compare: float_tolerance 1e-6\n    ```\n`compare: exact` "
                 "требует точного совпадения цифр",
                 problem.id, word));
    }
}

void generate(const Jury& jury, std::size_t index, const fs::path& folder) {
    const Test& test = jury.problem().tests[index];
    const fs::path input = test.input.empty() ? folder / made_name(index, ".in") : test.input;
    try {
        if (test.input.empty()) jury.generate(test).save(input);
        if (!test.answer.empty()) return;
        const Blob answer = jury.solve(Blob::of_test_file(input));
        if (jury.problem().comparison_is_assumed) expect_no_fractions(jury.problem(), answer);
        answer.save(folder / made_name(index, ".ans"));
    } catch (const JudgeError& error) {
        constexpr Bytes shown = 200;
        const bool is_shown = fs::exists(input) && fs::file_size(input) <= shown;
        throw JudgeError(text("cannot make test {0}: {1}{2}", "не удаётся создать тест {0}: {1}{2}",
                              test.name, Error::wording_of(error),
                              is_shown ? text("\nThe input:\n{0}", "\nВвод:\n{0}",
                                              std::string(trimmed(read_file(input))))
                                       : Text()));
    }
}

std::pair<dev_t, ino_t> inode_of(const fs::path& file) {
    struct stat status {};
    if (::stat(file.c_str(), &status) != 0) open_for_reading(file);  // which says why
    return {status.st_dev, status.st_ino};
}

std::map<std::size_t, std::size_t> find_alike(std::span<const Test> tests) {
    std::map<std::pair<dev_t, ino_t>, std::size_t> by_input;
    std::map<std::size_t, std::size_t> alike;
    for (std::size_t i = 0; i < tests.size(); ++i) {
        if (tests[i].input.empty()) continue;
        const std::size_t first = by_input.try_emplace(inode_of(tests[i].input), i).first->second;
        const fs::path& answer = tests[first].answer;
        if (first == i || tests[first].checker_arguments != tests[i].checker_arguments ||
            answer.empty() != tests[i].answer.empty())
            continue;
        if (answer.empty() || inode_of(answer) == inode_of(tests[i].answer))
            alike[i] = alike[first] = first;
    }
    return alike;
}

}  // namespace

TestData::TestData(const Jury& jury, std::size_t count, const Listener& listener)
    : tests_(jury.problem().tests) {
    if (jury.problem().scoring) first_alike_ = find_alike(std::span(tests_).first(count));
    const std::vector<std::size_t> incomplete = incomplete_among(tests_, count);
    if (incomplete.empty()) return;
    const bool needs_generator =
        std::ranges::any_of(incomplete, [this](std::size_t i) { return tests_[i].input.empty(); });
    if (jury.problem().model.empty() && !jury.problem().is_dialogue()) {
        throw UserError("test {} has no answer, and there is no accepted solution to make one",
                        tests_[incomplete[0]].name);
    }
    generated_ = jury.toolchain().cache().obtain(
        generation_key(jury, incomplete), [&](const fs::path& folder) {
            const Text activity = text("generating tests", "генерация тестов");
            listener(Progress{activity});
            if (needs_generator) jury.build_for_generating();
            parallel_for(incomplete.size(), [&](std::size_t i) {
                listener(Progress{activity, i, incomplete.size()});
                generate(jury, incomplete[i], folder);
            });
        });
}

std::vector<std::string> sample_answers(const Jury& jury) {
    const Problem& problem = jury.problem();
    if (!lacks_sample_answers(problem)) return {};
    const TestData data(jury, problem.sample_count, ignore_events);
    std::vector<std::string> answers;
    for (std::size_t i = 0; i < problem.sample_count; ++i)
        answers.push_back(Blob::of_text_file(data.answer_file(i)).head(mib));
    return answers;
}

std::string TestData::version(const Jury& jury, std::size_t count) {
    const std::vector<Test>& tests = jury.problem().tests;
    Digest version;
    for (const Test& test : std::span(tests).first(count)) {
        version.add(fmt::format("{} {} / {}", test.name, fmt::join(test.validator_arguments, " "),
                                fmt::join(test.checker_arguments, " ")));
        for (const fs::path& file : {test.input, test.answer})
            version.add(file.empty() ? "" : file_version(file));
    }
    const std::vector<std::size_t> incomplete = incomplete_among(tests, count);
    return version.add(incomplete.empty() ? "" : generation_key(jury, incomplete)).hex();
}

fs::path TestData::input_file(std::size_t index) const {
    return tests_[index].input.empty() ? generated_->path() / made_name(index, ".in")
                                       : tests_[index].input;
}

fs::path TestData::answer_file(std::size_t index) const {
    return tests_[index].answer.empty() ? generated_->path() / made_name(index, ".ans")
                                        : tests_[index].answer;
}

TestCase TestData::load(std::size_t index) const {
    const Arguments& arguments = tests_[index].checker_arguments;
    // Where blanks count, a right output ends just as the answer does.
    const bool is_exact = std::ranges::count(arguments, "space_change_sensitive") > 0;
    return {Blob::of_test_file(input_file(index)),
            Blob::of_test_file(answer_file(index), is_exact ? LineEnds::strict : LineEnds::tidy),
            arguments};
}

std::optional<std::size_t> TestData::first_alike(std::size_t index) const {
    const auto found = first_alike_.find(index);
    return found == first_alike_.end() ? std::nullopt : std::optional(found->second);
}

}  // namespace olymp
