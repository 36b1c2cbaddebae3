// testlib programs in an ICPC package. templates/testlib/ has the adapters.
#pragma once

#include "toolchain/source.hpp"

namespace olymp::exporting {

bool can_adapt(const Source& program);

// By its text. If that misleads, the adapter makes a partial result a judge error.
bool gives_points(const Source& checker);

// With one more file, which has it speak the ICPC protocol. `role` is "checker" or "validator".
Source adapted(Source program, const std::string& role);

}  // namespace olymp::exporting
