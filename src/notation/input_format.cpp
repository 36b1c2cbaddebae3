#include "notation/input_format.hpp"

#include "base/error.hpp"
#include "kit/format/parser.hpp"
#include "kit/format/reading.hpp"
#include "notation/description.hpp"
#include "notation/drawing.hpp"

namespace olymp::notation {
namespace {

template <typename Parse>
std::shared_ptr<const Format> parsed(const Excerpt& written, Parse parse) {
    try {
        return std::make_shared<const Format>(parse(Notation{written.text, written.first_line}));
    } catch (const Mistake& mistake) {
        refuse_line(written.file, mistake.line, mistake.reason);
    }
}

std::string read_as(kit::Spacing spacing, const Format& format, std::string_view input) {
    kit::Reader reader(input, spacing);
    Reading::read(format, reader);
    reader.end();
    return reader.canonical();
}

// With single spaces between words, none around them, and no blank lines unless they are kept.
std::string tidied(std::string_view input, bool keeps_blank_lines) {
    std::string tidy;
    tidy.reserve(input.size() + 1);
    const auto end_line = [&] {
        if (tidy.ends_with(' ')) tidy.pop_back();
        if (keeps_blank_lines || !(tidy.empty() || tidy.ends_with('\n'))) tidy += '\n';
    };
    for (const char byte : input) {
        if (byte == '\n') {
            end_line();
        } else if (byte != ' ' && byte != '\t' && byte != '\r') {
            tidy += byte;
        } else if (!tidy.empty() && tidy.back() != ' ' && tidy.back() != '\n') {
            tidy += ' ';
        }
    }
    if (!input.ends_with('\n')) end_line();
    return tidy;
}

}  // namespace

void refuse_line(const std::string& file, int line, const Text& reason) {
    throw UserError(text("{0}, line {1}: {2}", "{0}, строка {1}: {2}", file, line, reason));
}

InputFormat::InputFormat(const Excerpt& written)
    : written_(written),
      version_(OLYMP_VERSION + written.text),
      model_(parsed(written, Parser::parse)) {}

InputFormat InputFormat::narrowed(const Excerpt& bounds) const {
    InputFormat narrower = *this;
    narrower.written_ = bounds;
    narrower.version_ += bounds.text;
    narrower.wider_ = model_;
    narrower.model_ = parsed(
        bounds, [this](const Notation& notation) { return Parser::narrowed(*model_, notation); });
    return narrower;
}

std::optional<Text> InputFormat::objection(std::string_view test) const {
    std::string read;
    try {
        read = read_as(kit::Spacing::lenient, *model_, test);
        // A solution may well read line by line.
        if (read != test && tidied(read, false) != tidied(test, false))
            read_as(kit::Spacing::strict, *model_, tidied(test, true));
        return std::nullopt;
    } catch (const kit::Fault& fault) {
        return fault.reason;
    }
}

std::string InputFormat::canonical(std::string_view typed) const {
    try {
        return read_as(kit::Spacing::lenient, *model_, typed);
    } catch (const kit::Fault& fault) {
        throw UserError(fault.reason);
    }
}

std::optional<Drawn> InputFormat::draw(const Draft& draft) const {
    // Where bounds multiply, a middling scale could give a huge input. The largest is bounded too,
    // as a server holds several at once.
    constexpr long long values_at_full_scale = 500'000;
    constexpr long long values_at_half_scale = 20'000;
    const bool is_small = draft.scale <= kit::Random::full_scale / 2;
    return draw_input(*model_, draft,
                      {.most_values = is_small ? values_at_half_scale : values_at_full_scale})
        .drawn;
}

std::string InputFormat::description(Locale locale) const {
    return describe(*model_, locale);
}

std::string InputFormat::further_constraints(Locale locale) const {
    return wider_ ? describe_narrowing(*wider_, *model_, locale) : "";
}

}  // namespace olymp::notation
