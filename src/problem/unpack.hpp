// A package is untrusted: nothing in it may lead outside it, or grow without bound.
#pragma once

#include "base/cache.hpp"
#include "base/text.hpp"

namespace olymp {

constexpr Bytes largest_unpacked = 4 * gib;

bool is_named_like_zip(const fs::path& file);
std::string name_of_packed(const fs::path& file);
Text too_large_to_unpack(const fs::path& zip);

// The rest throw a UserError that names the entry at fault.

// Unpacks into the cache, once for each version of the file. The result holds one folder, named
// after the zip, as readers take a problem's name from its folder.
HeldFolder unpack_zip(const fs::path& zip);
Bytes unpacked_size(const fs::path& zip);

// A path that a package's own metadata gives.
fs::path path_inside(const fs::path& folder, const std::string& relative);

}  // namespace olymp
