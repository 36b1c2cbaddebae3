#pragma once

#include "base/blob.hpp"
#include "judge/report.hpp"

namespace olymp {

// The ICPC format's default checker, with its flags: compares tokens, ignoring ASCII case. Takes
// constant memory. The further flag `lines` keeps each token to its line, and the flags may name
// one of ejudge's standard checkers instead. Throws a UserError on any other flag.
Assessment compare_tokens(const Blob& answer, const Blob& output, const Arguments& flags);

}  // namespace olymp
