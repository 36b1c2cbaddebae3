// A plain folder declares nothing, so what would be misjudged must be told from its files. Each of
// these throws a UserError with the cause and the remedy.
#pragma once

#include "base/yaml.hpp"
#include "problem/problem.hpp"

namespace olymp::plain {

// A few tests made by hand must not pass for the whole problem.
void expect_all_tests(const Problem& problem, const Yaml& extras);
// Answers that are missing need a model solution.
void expect_answers(Problem& problem, const Yaml& extras);
// Fractional answers need a checker, a tolerance, or the coach's word that they are exact.
void expect_tolerance(const Problem& problem, const Yaml& extras);
void note_gap_in_numbers(Problem& problem);

}  // namespace olymp::plain
