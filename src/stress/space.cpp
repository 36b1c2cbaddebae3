#include "stress/space.hpp"

#include <charconv>

#include "kit/choices.hpp"

namespace olymp::stress {
namespace {

// In a text, a choice's site is what comes before it. A negative value is a character.
enum Gap : long long { line_break, space, glued };

std::optional<long long> plain_number(std::string_view word) {
    long long value = -1;
    std::from_chars(word.begin(), word.end(), value);
    return value >= 0 && std::to_string(value) == word ? std::optional(value) : std::nullopt;
}

}  // namespace

Specimen::Specimen(Choices made, std::string text)
    : choices(std::move(made)), input(std::move(text)) {
    complexity.bytes = input.size();
    double number = 0;
    char previous = ' ';
    for (const char byte : input) {
        if (byte > ' ' && previous <= ' ') ++complexity.tokens;
        number = '0' <= byte && byte <= '9' ? 10 * number + (byte - '0')
                                            : (complexity.magnitude += number, 0);
        previous = byte;
    }
}

Space generator_space(const Jury& jury) {
    const auto realize = [&jury](const Draft& draft) {
        const std::string reply =
            jury.generate({"--replay", std::to_string(draft.seed), std::to_string(draft.scale)},
                          Blob::of(kit::pack(draft.choices)))
                .str();
        std::string_view rest = reply;
        Choices made = kit::unpack(rest);
        return Specimen(std::move(made), std::string(rest));
    };
    return {realize, [](const Blob&) { return true; }, true};
}

Space text_space(const Jury& jury, const Arguments& validator_arguments) {
    return {
        [](const Draft& draft) { return Specimen(draft.choices, text_of_choices(draft.choices)); },
        [&jury, validator_arguments](const Blob& input) {
            return !jury.objection(input, validator_arguments);
        }};
}

Choices choices_of_text(std::string_view input) {
    Choices choices;
    for (const std::string& line : split(input, "\n")) {
        long long gap = line_break;
        for (const std::string& token : split(line)) {
            std::string_view word = token;
            const auto add = [&](long long value) {
                choices.push_back({value, std::exchange(gap, glued)});
            };
            if (word.starts_with('-')) {
                add(-'-');
                word.remove_prefix(1);
            }
            if (const auto number = plain_number(word)) {
                add(*number);
            } else {
                for (const unsigned char byte : word) add(-byte);
            }
            gap = space;
        }
    }
    return choices;
}

std::string text_of_choices(const Choices& choices) {
    std::string input;
    for (const auto& [value, gap] : choices) {
        if (!input.empty() && gap != glued) input += gap == space ? ' ' : '\n';
        input += value < 0 ? std::string(1, static_cast<char>(-value)) : std::to_string(value);
    }
    return input + "\n";
}

}  // namespace olymp::stress
