// Writes a problem as a self-contained ICPC package, on which solutions earn the same scores.
#pragma once

#include <string>
#include <vector>

#include "judge/jury.hpp"

namespace olymp::exporting {

enum class Format { legacy, v2025_09 };

// Returns what the package does not carry, a line each. Throws a UserError if the scores could
// not be kept; after any failure, `zip` is as it was.
std::vector<std::string> export_package(const Jury& jury, Format format, const fs::path& zip,
                                        const Listener& listener);

}  // namespace olymp::exporting
