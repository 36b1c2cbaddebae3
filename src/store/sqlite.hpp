#pragma once

#include "base/files.hpp"
#include "store/backend.hpp"

namespace olymp::store {

inline fs::path sqlite_file_in(const fs::path& folder) {
    return folder / "olymp.sqlite";
}

// Makes the folder and the database if they are missing, and keeps every other olymp from holding
// them: two servers would take each other's jobs. Throws a UserError if it cannot.
std::unique_ptr<Backend> sqlite_in(const fs::path& folder);
// The same for a folder that has one.
std::unique_ptr<Backend> sqlite_held_alone(const fs::path& folder);
// Serving or backing up an old copy would lose work unseen, so a marked folder is refused.
void mark_as_moved(const fs::path& folder, const std::string& new_place);
void refuse_if_moved(const fs::path& folder);

// A file as it is, such as a backup.
std::unique_ptr<Backend> sqlite_at(const fs::path& file);

}  // namespace olymp::store
