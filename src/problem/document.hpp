#pragma once

#include <optional>

#include "problem/problem.hpp"

namespace olymp {

// A statement or an editorial as Markdown. LaTeX becomes readable text with its formulas kept.
// Nothing for PDF and HTML, which are shown as they are.
std::optional<std::string> document_markdown(const LocalizedFile& document, Locale wanted);

}  // namespace olymp
