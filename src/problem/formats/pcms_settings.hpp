// What PCMS2's problem.xml says, in either of its dialects: today's has a <script> for each way of
// scoring, and the older one keeps the limits in <judging> and the points in one list.
#pragma once

#include "problem/problem.hpp"

namespace olymp::pcms {

struct TestGroup {
    std::vector<double> test_points;
    double bonus = 0;                // for passing every test
    bool all_or_nothing = false;     // or else each test earns its own points
    std::vector<std::size_t> needs;  // earlier groups, by their places
    Feedback feedback = Feedback::every_test;

    double worth() const;
};

// What the file does not say is empty.
struct Settings {
    fs::path file;
    std::string title;
    std::optional<Duration> time;
    std::optional<Bytes> memory;
    std::string input_file;
    std::string output_file;
    std::string input_pattern;  // such as tests/##
    std::string answer_pattern;
    std::size_t test_count = 0;
    std::vector<TestGroup> groups;  // of all the tests, in order; none unless they have points
    std::string checker;            // the path of its executable
    std::string interactor;
    std::vector<Text> assumptions;
    std::vector<fs::path> outside_files;

    [[noreturn]] void refuse(const Text& reason) const;
};

// Throws a UserError if it is faulty, or asks for what is not supported.
Settings read_settings(const Location& location);

}  // namespace olymp::pcms
