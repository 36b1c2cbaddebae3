// Finding the headers, units, classes and jars that a jury's program needs.
#pragma once

#include "toolchain/source.hpp"

namespace olymp {

// Adds to `source`, whose files came from the folder `home`, all that they need, directly or not.
// It is looked for in `home`, then in the surroundings, and last in olymp's own jurylib/.
void add_dependencies(Source& source, const fs::path& home, const Surroundings& surroundings);

}  // namespace olymp
