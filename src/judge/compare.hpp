#pragma once

#include "base/blob.hpp"
#include "judge/report.hpp"

namespace olymp {

// The ICPC format's default checker, with its flags: compares tokens, ignoring ASCII case. Takes
// constant memory. Throws a UserError on a flag that the format does not have.
Assessment compare_tokens(const Blob& answer, const Blob& output, const Arguments& flags);

}  // namespace olymp
