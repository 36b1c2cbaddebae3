#pragma once

#include <string>
#include <string_view>

#include "base/files.hpp"

namespace olymp::exporting {

// The body of a statement. Formulas pass as they are, and pictures that LaTeX cannot read go.
std::string markdown_to_latex(std::string_view markdown);

std::string latex_escaped(std::string_view words);
// A name for a picture that LaTeX takes as it is.
std::string latex_file_name(std::string_view name);
bool latex_can_show(const fs::path& picture);

}  // namespace olymp::exporting
