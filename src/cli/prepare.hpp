#pragma once

#include "toolchain/language.hpp"

namespace olymp::cli {

// Starts `olymp prepare` at the lowest priority, and does not wait. A failure only costs speed.
void prepare_in_background(const Language& language, bool no_sandbox) noexcept;

}  // namespace olymp::cli
