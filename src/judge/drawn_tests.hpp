// Inputs that come of a problem's format, or of a generator that replays choices.
#pragma once

#include "judge/jury.hpp"

namespace olymp {

// What a program that speaks kit/generator.hpp's --replay makes of a draft.
Execution replay(const Program& generator, const notation::Draft& draft,
                 const sandbox::Limits& limits = jury_limits, const Arguments& further = {});
notation::Drawn drawn_in(const Blob& reply);

// Spelt as a test. Throws a JudgeError if it does not keep to the format.
Blob in_format(const notation::InputFormat& format, const std::string& generated);

// Precondition: the test has a format.
Blob draw_test(const Jury& jury, const Test& test);

}  // namespace olymp
