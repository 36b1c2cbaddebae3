#include "judge/report.hpp"

#include <algorithm>

namespace olymp {

const TestResult* Report::first_failure() const {
    const auto found =
        std::ranges::find_if(tests, [](const TestResult& test) { return !passes(test.verdict); });
    return found == tests.end() ? nullptr : &*found;
}

Duration Report::longest_time() const {
    return tests.empty() ? Duration()
                         : std::ranges::max_element(tests, {}, &TestResult::time)->time;
}

Bytes Report::peak_memory() const {
    return tests.empty() ? 0 : std::ranges::max_element(tests, {}, &TestResult::memory)->memory;
}

Text describe(Verdict verdict) {
    return text(name_of(verdict).en, name_of(verdict).ru);
}

}  // namespace olymp
