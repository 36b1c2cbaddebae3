#pragma once

#include <map>

#include "judge/test_data.hpp"

namespace olymp {

// The validators' reason for each test that they refuse, by its index.
using Objections = std::map<std::size_t, std::string>;

// Of the problem's first `count` tests. The result is cached until they or the validators change.
Objections objections_to_tests(const Jury& jury, const TestData& data, std::size_t count,
                               const Listener& listener = ignore_events);

// Keeps a solution from being blamed for a test that the package's own validators refuse: each such
// failure becomes JE, and so does the verdict unless a valid test is failed too. The points stay.
void excuse_invalid_tests(const Jury& jury, const TestData& data, std::size_t count,
                          Report& report);

}  // namespace olymp
