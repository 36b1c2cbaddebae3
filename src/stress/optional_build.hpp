// Builds that a search can do without.
#pragma once

#include "toolchain/toolchain.hpp"

namespace olymp::stress {

// Null if it does not compile. That is remembered under `fingerprint`, as a compiler that fails has
// tried every old standard first.
std::shared_ptr<const Program> build_if_possible(const Toolchain& toolchain,
                                                 const std::string& fingerprint,
                                                 const std::function<Program()>& build);

// Calls `find` only if the cache has no answer under `key`.
bool cached_fact(const Cache& cache, const std::string& key, const std::function<bool()>& find);

}  // namespace olymp::stress
