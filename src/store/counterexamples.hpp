// What teachers allow of counterexamples, and what searches for them have found amiss in problems.
#pragma once

#include "store/connection.hpp"

namespace olymp::store {

// Whether pupils may get counterexamples that were shrunk from the problem's hidden tests.
bool are_tests_open(Connection& db, const std::string& problem);
void set_tests_open(Connection& db, const std::string& problem, bool open);

// A problem keeps only its newest, until a teacher dismisses it.
struct Dispute {
    std::string problem;
    std::string record;
};

void report_dispute(Connection& db, const Dispute& dispute);
std::vector<Dispute> disputes(Connection& db, int most);
void dismiss_dispute(Connection& db, const std::string& problem);

}  // namespace olymp::store
