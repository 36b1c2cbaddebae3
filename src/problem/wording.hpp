// A problem's rules in words, for wherever a statement is shown.
#pragma once

#include "problem/problem.hpp"

namespace olymp {

struct Fact {
    Text label;
    Text value;
};

// The time limit first; then memory, files, source, difficulty and, unless they would be a hint,
// topics.
std::vector<Fact> facts_of(const Problem& problem, bool with_topics = true);

// The subtasks as a Markdown table; empty if the problem is pass or fail.
std::string subtask_table(const Problem& problem, Locale locale);

}  // namespace olymp
