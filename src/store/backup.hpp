#pragma once

#include "base/files.hpp"

namespace olymp::store {

// Neither overwrites anything; both throw a UserError.

// Writes a consistent copy of the data, even while it is being served.
void back_up(const fs::path& data_folder, const fs::path& file);
void restore(const fs::path& file, const fs::path& data_folder);

}  // namespace olymp::store
