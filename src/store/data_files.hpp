// What root makes in a data folder belongs to the folder's owner, so that a server can open what
// was made under sudo.
#pragma once

#include "base/files.hpp"

namespace olymp::store {

// With any missing parents. A failure shows when the folder is used.
void create_data_folder(const fs::path& folder);
// A new file that only its owner can read: the data has password hashes and pupils' work. On
// failure there is no descriptor, and errno says why.
Fd create_data_file(const fs::path& file);

}  // namespace olymp::store
