// A format in words, as Markdown with formulas.
#pragma once

#include "base/text.hpp"
#include "kit/format/model.hpp"

namespace olymp::notation {

// A list, with an item for each line of the input.
std::string describe(const kit::format::Format& format, Locale locale);

// One line: what `narrow` demands and `wide` does not.
std::string describe_narrowing(const kit::format::Format& wide, const kit::format::Format& narrow,
                               Locale locale);

}  // namespace olymp::notation
