// The results of judging, and the events that announce them. The terminal, JSON and anything else
// that shows a judging consume only these.
#pragma once

#include <functional>
#include <string>
#include <variant>
#include <vector>

#include "problem/problem.hpp"

namespace olymp {

// What a checker gives an output that passes.
struct Award {
    enum class Kind {
        share,          // of the test's worth
        points,         // more than the test is worth is the checker's mistake
        capped_points,  // more than the test is worth counts as all of it
    };

    Kind kind = Kind::share;
    double value = 1;
};

// A checker's word on one output.
struct Assessment {
    Verdict verdict = Verdict::ac;
    Text message;
    Award award;
    std::optional<Text> pupil_message;  // if `message` is for the jury alone
};

struct TestResult : Assessment {
    std::string name;
    Duration time{};  // the time that the verdict rests on: CPU time, or waiting time for ILE
    Bytes memory = 0;
    // The start of each, kept for failed tests and those with full feedback.
    std::string errors;
    std::string output;
    std::string input;
    std::string answer;
};

struct GroupResult {
    std::string name;
    Text title;
    Feedback feedback = Feedback::first_error;
    bool skipped = false;           // a group that it needs, or an earlier one, failed
    Verdict verdict = Verdict::ac;  // if skipped, that group's
    double score = 0;
    double max_score = 0;
    std::size_t tests_run = 0;
};

struct Report {
    Verdict verdict =
        Verdict::ac;  // of the first failing test; PC if none fails yet marks are lost
    bool scoring = false;
    double score = 0;
    double max_score = 0;
    Duration time_limit{};  // as applied to the solution's language
    Bytes memory_limit = 0;
    std::vector<GroupResult> groups;  // those that hold tests
    std::vector<TestResult> tests;    // those that ran
    std::string log;                  // the compiler's for CE, the judge's for JE
    std::vector<Text> hints;
    std::vector<Text> source_hints;        // those of them that rest on the source alone
    Verdict graded_verdict = Verdict::ac;  // a legacy grader may accept despite failures

    const TestResult* first_failure() const;
    Duration longest_time() const;
    Bytes peak_memory() const;
};

struct Progress {
    Text activity;
    std::size_t done = 0;
    std::size_t total = 0;  // 0 if unknown
};

// Results come in judging order, from the judging thread. Progress may come from any thread.
using Event = std::variant<Progress, TestResult, GroupResult>;
using Listener = std::function<void(const Event&)>;

inline void ignore_events(const Event& /*event*/) {}

Text describe(Verdict verdict);

}  // namespace olymp
