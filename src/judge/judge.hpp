#pragma once

#include <optional>

#include "judge/test_data.hpp"

namespace olymp {

enum class Coverage {
    by_the_rules,  // stops where the problem's rules stop
    thorough,      // goes on past failures, except slow ones
    samples,       // all the samples and nothing else; earns no score
};

// Judges a solution on `cores()` cores, a number that may grow as it goes. A failure of the judge
// or of a jury program is the verdict JE; a package that cannot be read throws a UserError.
Report judge(const Jury& jury, const Source& source, Coverage coverage = Coverage::by_the_rules,
             const Listener& listener = ignore_events,
             const std::function<int()>& cores = core_count);

struct OwnInputReport {
    Report report;               // has one test, unless the solution did not compile
    std::optional<Blob> output;  // whole, where the report has only its start
};

OwnInputReport judge_on_input(const Jury& jury, const Source& source, const TestCase& test,
                              const Listener& listener = ignore_events);

}  // namespace olymp
