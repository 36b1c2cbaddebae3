#pragma once

#include <map>

#include "judge/test_data.hpp"

namespace olymp {

// The validators' reason for each test that they refuse, by its index.
using Objections = std::map<std::size_t, std::string>;

// Of the problem's first `count` tests. The result is cached until they or the validators change.
Objections objections_to_tests(const Jury& jury, const TestData& data, std::size_t count,
                               const Listener& listener = ignore_events);

// The same, but none if the validators cannot be run, or refuse everything.
Objections trusted_objections(const Jury& jury, const TestData& data, std::size_t count);

// How the problem's written format and its tests disagree, if they do. `data` has all the tests.
std::optional<Text> misfit_of_format(const Jury& jury, const TestData& data,
                                     const Listener& listener = ignore_events);

// Throws a JudgeError if the checker or the interactor does not build, or if the checker fails on
// the first test whatever the output. An answer need not be a valid output, so one failure is no
// proof.
void try_out_checker(const Jury& jury, const TestData& data);

// Keeps a solution from being blamed for a test that the package's own validators refuse: each such
// failure becomes JE, and so does the verdict unless a valid test is failed too. The points stay.
void excuse_invalid_tests(const Jury& jury, const TestData& data, std::size_t count,
                          Report& report);

}  // namespace olymp
