#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "base/fd.hpp"
#include "base/units.hpp"

namespace olymp {

namespace fs = std::filesystem;

// Throws a UserError that names the file.
Fd open_for_reading(const fs::path& file);

// Reads up to `size` bytes; fewer only at the end.
std::size_t read_block(int fd, char* block, std::size_t size);
// The last block is the first that is not full, and may be empty.
void for_each_block(const fs::path& file, const std::function<void(std::string_view)>& take);
void write_all(int fd, std::string_view bytes);

// Throws a UserError if the file is missing or larger than `limit`.
std::string read_file(const fs::path& file, Bytes limit = 16 * mib);
void write_file(const fs::path& file, std::string_view bytes);

// A regular file gets all of `bytes` or stays as it was.
void replace_file(const fs::path& file, std::string_view bytes);

// Changes when the file does: its path, size and date.
std::string file_version(const fs::path& file);

// Sorted by name, without hidden entries. A missing folder has none.
std::vector<fs::path> folder_entries(const fs::path& folder);

// Follows links. Precondition: both exist.
bool lies_within(const fs::path& file, const fs::path& folder);

// The folder above bin/, in the build tree and in an installation alike.
const fs::path& installation_prefix();

// Holds problems/, kit/ and languages/.
inline fs::path shared_folder() {
    return installation_prefix() / "share/olymp";
}

// olymp's folder under an XDG base, such as ("XDG_CACHE_HOME", ".cache").
fs::path user_folder(const char* variable, const char* under_home);

}  // namespace olymp
