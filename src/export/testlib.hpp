// testlib programs in an ICPC package. templates/testlib/ has the adapters.
#pragma once

#include "toolchain/source.hpp"

namespace olymp::exporting {

bool can_adapt(const Source& program);

// The first line that gives partial points, if any. Should one be missed, the adapter makes its
// result a judge error.
std::string sign_of_points(const Source& checker);

// With one more file, which has it speak the ICPC protocol. `role` is "checker" or "validator".
Source adapted(Source program, const std::string& role);

}  // namespace olymp::exporting
