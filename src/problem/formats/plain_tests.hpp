// Pairs the inputs and answers in a folder, under the names that people give them.
#pragma once

#include "problem/problem.hpp"

namespace olymp::plain {

struct FoundTests {
    fs::path place;           // the folder that holds them
    std::vector<Test> tests;  // in the order of their numbers; some may have no answer
    std::vector<Text> doubts;

    // Whether some test has both a number and an answer, which scratch files seldom do.
    bool are_convincing() const;
    // Whether several are called just 01, 02 and so on.
    bool are_numbered() const;
};

// In a problem's folder.
FoundTests find_tests(const fs::path& folder);
// In a folder that is known to hold tests, and below it.
FoundTests tests_under(const fs::path& place);

// Such as tests or testdata.
bool is_name_for_tests(const fs::path& folder);

}  // namespace olymp::plain
