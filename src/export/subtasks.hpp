// A problem's tree of groups, flattened into a list whose scores add up.
#pragma once

#include <set>
#include <vector>

#include "problem/problem.hpp"

namespace olymp::exporting {

struct Subtask {
    Group group;
    double points = 0;
    bool by_test = false;  // each test earns an equal share; otherwise all or nothing
    // What must pass in full first, directly or not.
    bool needs_samples = false;
    std::set<std::size_t> needs;  // earlier subtasks

    std::size_t size() const { return group.end_test - group.first_test; }
    std::string name() const { return fs::path(group.name).filename(); }
};

// Covers all tests but the samples. Throws a UserError if no such list gives the same scores.
std::vector<Subtask> subtasks_of(const Problem& problem);

double total_points(const std::vector<Subtask>& subtasks);

// File names, without extensions, for a range of tests in one folder.
std::vector<std::string> test_names(const Problem& problem, std::size_t first, std::size_t end);

bool same_arguments(const Test& first, const Test& second);

}  // namespace olymp::exporting
