#pragma once

#include "base/files.hpp"

namespace olymp {

// Throws a JudgeError unless a few more files, of this size in all, fit into the folder.
void expect_room(const fs::path& folder, Bytes size);

}  // namespace olymp
