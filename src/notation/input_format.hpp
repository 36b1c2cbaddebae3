// A problem's input format, written in the notation of docs/input-format.md.
#pragma once

#include <memory>
#include <optional>

#include "base/text.hpp"
#include "kit/random.hpp"

namespace kit::format {
struct Format;
}

namespace olymp::notation {

// A piece of a file that a person wrote.
struct Excerpt {
    std::string text;
    std::string file;
    int first_line = 1;
};

// Throws a UserError that names the place.
[[noreturn]] void refuse_line(const std::string& file, int line, const Text& reason);

// Choices to start with. Any others needed are random, or the lowest if the seed is 0.
struct Draft {
    std::vector<kit::Choice> choices;
    std::uint64_t seed = 0;
    int scale = 0;
};

struct Drawn {
    std::vector<kit::Choice> choices;
    std::string input;
};

// Immutable, and cheap to copy.
class InputFormat {
public:
    // These two throw a UserError that gives the line, what was expected and an example.
    explicit InputFormat(const Excerpt& written);
    InputFormat narrowed(const Excerpt& bounds) const;

    const Excerpt& written() const { return written_; }
    // Changes whenever the inputs that it allows or draws would.
    const std::string& version() const { return version_; }

    // Why a test does not keep to it, if it does not. Blanks are forgiven, but not line breaks.
    std::optional<Text> objection(std::string_view test) const;
    // A person's input, spelt as a test. Throws a UserError if it does not keep to the format.
    std::string canonical(std::string_view typed) const;

    // Nothing if the choices lead to a dead end.
    std::optional<Drawn> draw(const Draft& draft) const;

    // The constraints, as Markdown for a statement.
    std::string description(Locale locale) const;
    // Only those that a subtask adds.
    std::string further_constraints(Locale locale) const;

    const kit::format::Format& model() const { return *model_; }

private:
    Excerpt written_;
    std::string version_;
    std::shared_ptr<const kit::format::Format> model_;
    std::shared_ptr<const kit::format::Format> wider_;  // if it is a subtask's
};

}  // namespace olymp::notation
