#pragma once

#include "base/files.hpp"

namespace olymp::store {

// Copies every row of a data folder into an unused PostgreSQL database, all or nothing, and returns
// their number. The folder keeps its data. Throws a UserError if a server is using it.
std::size_t move_to_postgres(const fs::path& data_folder, const std::string& url);

}  // namespace olymp::store
