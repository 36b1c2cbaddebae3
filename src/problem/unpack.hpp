// A package is untrusted: nothing in it may lead outside it, or grow without bound.
#pragma once

#include "base/cache.hpp"

namespace olymp {

// All of these throw a UserError that names the entry at fault.

// Unpacks into the cache, once for each version of the file.
HeldFolder unpack_zip(const fs::path& zip);

// A path that a package's own metadata gives.
fs::path path_inside(const fs::path& folder, const std::string& relative);

}  // namespace olymp
