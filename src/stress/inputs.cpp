#include "stress/inputs.hpp"

#include <future>

#include "base/digest.hpp"
#include "judge/validation.hpp"
#include "problem/document.hpp"

namespace olymp::stress {
namespace {

Text with_format_as_remedy(const Text& reason) {
    return text(
        "{0} Describe the input in a few lines under `format:` in olymp.yaml.",
        "{0} Опишите входные данные в нескольких строках под ключом `format:` в olymp.yaml.",
        reason);
}

// The validators' answers to questions that are the same for every solution. The first to ask them
// stores them all in the cache.
class Hearing {
public:
    explicit Hearing(const Jury& jury) : jury_(jury) {}

    void hold(const std::vector<std::string>& samples, const std::function<void()>& question) {
        Digest key;
        key.add("hearing " OLYMP_VERSION);
        for (const JuryProgram& validator : jury_.problem().validators)
            key.add(jury_.fingerprint(validator));
        for (const std::string& sample : samples) key.add(sample);
        bool has_asked = false;
        const HeldFolder stored =
            jury_.toolchain().cache().obtain(key.hex(), [&](const fs::path& folder) {
                question();
                has_asked = true;
                std::string lines;
                for (const auto& [hash, is_valid] : answers_)
                    lines += fmt::format("{:d}{}\n", is_valid, hash);
                write_file(folder / "answers", lines);
            });
        if (has_asked) return;
        for (const std::string& line : split(read_file(stored.path() / "answers")))
            answers_[std::stoull(line.substr(1))] = line[0] == '1';
        question();
    }

    bool is_valid(const std::string& input, const Arguments& arguments) {
        return ask(
            input, [&input] { return input; }, arguments);
    }

    bool ask(const std::string& question, const std::function<std::string()>& input,
             const Arguments& arguments) {
        const std::size_t hash =
            std::hash<std::string>()(fmt::format("{}\n{}", fmt::join(arguments, " "), question));
        if (const std::lock_guard lock(mutex_); answers_.contains(hash)) return answers_.at(hash);
        const bool answer = !jury_.objection(Blob::of(input()), arguments, hasty_limits);
        const std::lock_guard lock(mutex_);
        return answers_[hash] = answer;
    }

private:
    const Jury& jury_;
    std::mutex mutex_;
    std::map<std::size_t, bool> answers_;
};

// The last group tends to have the statement's own bounds, but need not take in the samples.
Test test_like(const Problem& problem, const std::vector<std::string>& samples, Hearing& hearing) {
    std::set<Arguments> tried;
    const Test* best = &problem.tests.back();
    long most_taken = 0;
    for (auto test = problem.tests.rbegin();
         test != problem.tests.rend() && most_taken == 0 && tried.size() < 12; ++test) {
        if (!tried.insert(test->validator_arguments).second) continue;
        most_taken = std::ranges::count_if(samples, [&](const std::string& sample) {
            return hearing.is_valid(sample, test->validator_arguments);
        });
        if (most_taken > 0) best = &*test;
    }
    return *best;
}

void question_validator(const Problem& problem, std::vector<std::string> samples, Hearing& hearing,
                        Inputs& inputs) {
    inputs.like = test_like(problem, samples, hearing);
    const IsValid is_valid = [&](const std::string& input) {
        return hearing.is_valid(input, inputs.like.validator_arguments);
    };
    const std::string junk = "? -1 junk\n\n0.5 ~\n";
    inputs.are_checked = !is_valid("") || !is_valid(junk);
    const bool had_samples = !samples.empty();
    std::erase_if(samples, [&](const std::string& sample) {
        return trimmed(sample).empty() || !is_valid(sample);
    });
    const Ask ask = [&](const std::string& question, const std::function<std::string()>& input) {
        return hearing.ask(question, input, inputs.like.validator_arguments);
    };
    inputs.families = inputs.are_checked ? study(samples, ask) : std::vector<Family>();
    inputs.lack =
        !inputs.are_checked
            ? text("Its validator accepts any text.", "Её валидатор принимает любой текст.")
        : had_samples
            ? text("Its validator refuses its samples.", "Её валидатор отвергает примеры.")
            : text("It has no samples to start from.",
                   "В ней нет примеров, с которых можно начать.");
}

bool gives_inputs(const Space& space, const Oracle& oracle) {
    constexpr std::uint64_t tries = 12;
    for (std::uint64_t seed = 1; seed <= tries; ++seed) {
        const std::optional<Specimen> specimen = space({{}, seed, static_cast<int>(seed)});
        if (specimen && oracle.is_valid(Blob::of(specimen->input))) return true;
    }
    return false;
}

void add_inputs_by_validator(const Jury& jury, Inputs& inputs) {
    constexpr Bytes longest_sample = 16 * kib;
    std::vector<std::string> samples = sample_inputs(jury.problem());
    std::erase_if(samples,
                  [](const std::string& sample) { return sample.size() > longest_sample; });
    auto building = std::async(std::launch::async, [&jury] { return backwards_space(jury, {}); });
    Hearing hearing(jury);
    hearing.hold(samples, [&] { question_validator(jury.problem(), samples, hearing, inputs); });
    if (!building.get() || !inputs.are_checked) return;
    const Space backwards = backwards_space(jury, inputs.like.validator_arguments);
    if (!inputs.families.empty() || gives_inputs(backwards, Oracle(jury, inputs.like)))
        inputs.spaces.push_back(backwards);
}

Inputs find_inputs(const Jury& jury, const Listener& listener) {
    const Problem& problem = jury.problem();
    Inputs inputs{.lack = evident_lack_of_inputs(problem)};
    if (inputs.lack) return inputs;
    if (!problem.tests.empty()) inputs.like = problem.tests.back();
    if (problem.has_replayable_generator()) {
        // The kit's validators need no arguments to know the statement's own bounds, and a
        // generator beside a format may keep to rules that the format cannot say.
        if (problem.has_lenient_validator()) inputs.like.validator_arguments.clear();
        inputs.are_checked = !problem.validators.empty();
        inputs.spaces = {generator_space(jury)};
        return inputs;
    }
    // Tests that a format draws keep to it.
    std::optional<Text> misfit;
    if (problem.format && !problem.draws_its_tests())
        misfit = misfit_of_format(jury, TestData(jury, problem.tests.size(), listener), listener);
    if (misfit) return {.lack = misfit};
    if (!problem.validators.empty()) add_inputs_by_validator(jury, inputs);
    if (problem.format) {
        inputs.spaces.insert(inputs.spaces.begin(), format_space(jury));
        inputs.are_checked = true;
    }
    inputs.lack = inputs.spaces.empty() && inputs.families.empty()
                      ? std::optional(with_format_as_remedy(*inputs.lack))
                      : std::nullopt;
    return inputs;
}

}  // namespace

std::optional<Text> evident_lack_of_inputs(const Problem& problem) {
    if (problem.model.empty())
        return text(
            "It has no right solution to give the answers. Add one, and name it under `model` in "
            "olymp.yaml.",
            "В ней нет верного решения, которое давало бы ответы. Добавьте его и укажите в "
            "olymp.yaml под ключом `model`.");
    if (problem.has_replayable_generator() || problem.format || !problem.validators.empty())
        return std::nullopt;
    return with_format_as_remedy(text("It has no input validator that olymp can run.",
                                      "В ней нет валидатора, который olymp может запустить."));
}

Inputs inputs_of(const Jury& jury, const Listener& listener) {
    try {
        Inputs inputs = find_inputs(jury, listener);
        if (!inputs.lack) jury.model();
        return inputs;
    } catch (const CacheDamage&) {
        throw;
    } catch (const Error& error) {
        return {.lack = Error::wording_of(error)};
    }
}

}  // namespace olymp::stress
