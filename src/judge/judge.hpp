#pragma once

#include <optional>

#include "judge/test_data.hpp"

namespace olymp {

enum class Coverage {
    by_the_rules,  // stops where the problem's rules stop
    thorough,      // goes on past failures, except slow ones
    samples,       // all the samples and nothing else; earns no score
};

// What a judging may use.
struct Allotment {
    // Asked from the judging thread before each test, and every so often during it. At 0 the
    // judging ends its current test, and calls `wait_for_turn` with nothing running.
    std::function<int()> cores = core_count;
    std::function<void()> wait_for_turn = [] {};
    Bytes data = 64 * mib;  // for each of a DataAllowance's kinds
};

// A failure of the judge or of a jury program is the verdict JE; a package that cannot be read
// throws a UserError.
Report judge(const Jury& jury, const Source& source, Coverage coverage, const Listener& listener,
             const Allotment& allotment);

inline Report judge(const Jury& jury, const Source& source,
                    Coverage coverage = Coverage::by_the_rules,
                    const Listener& listener = ignore_events,
                    const std::function<int()>& cores = core_count) {
    return judge(jury, source, coverage, listener, Allotment{.cores = cores});
}

struct OwnInputReport {
    Report report;               // has one test, unless the solution did not compile
    std::optional<Blob> output;  // whole, where the report has only its start
};

OwnInputReport judge_on_input(const Jury& jury, const Source& source, const TestCase& test,
                              const Listener& listener = ignore_events);

}  // namespace olymp
