// The tree of test groups, and the rules by which each earns its points.
#pragma once

#include <set>
#include <variant>

#include "base/text.hpp"
#include "problem/jury_program.hpp"
#include "problem/verdict.hpp"

namespace olymp {

struct Mark {
    Verdict verdict = Verdict::ac;
    double score = 0;
};

// Stops at the first failure.
struct AllOrNothing {
    std::vector<double> test_points;  // what each must earn, if a checker may give points
};

// The score of a solution that passes exactly these tests, by their places in the group.
struct SetScore {
    std::set<std::size_t> passed;
    double score = 0;
    bool or_fewer = false;
};

struct Sum {
    std::vector<double> test_points;   // empty if the tests share the group's points equally
    std::vector<SetScore> set_scores;  // the last that applies replaces the sum
};

// The least score of a test or a subgroup.
struct Least {};

// The group's points, times the least share of its own worth that a test earns.
struct LeastShare {
    std::vector<double> test_points;
};

// The legacy ICPC format's graders.
struct Grading {
    bool stops = true;  // at the first rejection
    bool custom = false;
    Arguments flags;
    double accept_score = 1;
    double reject_score = 0;

    bool says(const char* flag) const;
    Mark by_default_grader(const std::vector<Mark>& marks) const;
};

using Rule = std::variant<AllOrNothing, Sum, Least, LeastShare, Grading>;

// What a server tells a pupil of a group's tests. `full` shows their data too, as for samples.
enum class Feedback { every_test, first_error, points, full };
inline const std::vector<std::string> feedback_names{"every_test", "first_error", "points", "full"};

// Holds either subgroups or tests.
struct Group {
    std::string name;
    Text title;
    Text constraints;
    std::vector<Group> subgroups;
    std::size_t first_test = 0;  // its range in Problem::tests, subgroups included
    std::size_t end_test = 0;
    Rule rule;
    double max_score = 0;
    std::vector<std::string> needs;        // earlier groups or tests, without which it is skipped
    Verdict needed_verdict = Verdict::pc;  // AC if they must earn full marks, and not just pass
    Feedback feedback = Feedback::first_error;
    std::optional<std::size_t> enough_tests;  // passing so many satisfies the groups that need it

    std::size_t size() const { return end_test - first_test; }
    template <typename Kind>
    bool is_scored_by() const {
        return std::holds_alternative<Kind>(rule);
    }
    // The groups that hold tests, in order.
    std::vector<const Group*> leaves() const;
};

}  // namespace olymp
