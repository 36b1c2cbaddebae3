#pragma once

#include <map>

#include "judge/test_data.hpp"

namespace olymp {

// The validators' reason for each test that they refuse, by its index.
using Objections = std::map<std::size_t, std::string>;

// Of the problem's first `count` tests. The result is cached until they or the validators change.
Objections objections_to_tests(const Jury& jury, const TestData& data, std::size_t count,
                               const Listener& listener = ignore_events);

// Keeps a solution from being blamed for a test that the package's own validators refuse. They run
// only once a test is failed. Safe to use from many threads.
class InvalidTests {
public:
    // Both must outlive it.
    InvalidTests(const Jury& jury, const TestData& data, std::size_t count);

    // Turns a failure on such a test into JE.
    void excuse(std::size_t index, TestResult& result) const;

private:
    Lazy<Objections> objections_;
};

}  // namespace olymp
