#pragma once

#include <string>
#include <string_view>

namespace olymp::cli {

// Wraps paragraphs, lines up tables, and spells simple formulas in Unicode.
std::string render_markdown(std::string_view markdown, std::size_t width);

}  // namespace olymp::cli
