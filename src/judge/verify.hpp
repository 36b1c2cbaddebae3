#pragma once

#include "judge/jury.hpp"
#include "judge/time_limit.hpp"

namespace olymp {

// One claim about a package, and all that speaks against it.
struct Finding {
    std::string subject;
    std::string summary;
    std::vector<std::string> faults;
    bool skipped = false;  // the summary says what was not run, and why
};

// Proves a package: it is complete, every test is valid, the validators and the checker pass their
// own cases, and every solution earns what it declares. Findings are handed over as they come.
// Solutions with a `known` report are not run again.
void verify(const Jury& given, const Reports& known, const Listener& listener,
            const std::function<void(const Finding&)>& found);

}  // namespace olymp
