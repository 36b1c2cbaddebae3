// A format's expressions in LaTeX.
#pragma once

#include "kit/format/model.hpp"

namespace olymp::notation {

// With the index i if it has many values.
std::string symbol_of(const kit::format::Variable& variable, const std::string& index = "i");

// `either` is the word that joins alternatives.
std::string formula_of(const kit::format::Format& format, const kit::format::Expression& expression,
                       const std::string& either);

}  // namespace olymp::notation
