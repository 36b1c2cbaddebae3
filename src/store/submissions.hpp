#pragma once

#include "base/units.hpp"
#include "store/connection.hpp"

namespace olymp::store {

// Only the first is an attempt; the others are trial runs, kept for a day.
namespace mode {
constexpr std::string_view submit = "submit";
constexpr std::string_view samples = "samples";
constexpr std::string_view input = "input";
}  // namespace mode

// What lists and standings need of a judging.
struct Outcome {
    std::string verdict;  // empty until the first judging
    double score = 0;
    Duration time{};
    Bytes memory = 0;
};

struct Submission {
    Id id = 0;
    Id user = 0;
    std::string user_name;
    std::string problem;
    std::string mode;
    std::string language;
    std::string filename;
    Moment created = 0;
    Outcome outcome;
};

struct Upload {
    std::string source;
    std::string input;
};

// What a worker needs of a submission. It says nothing of the account.
struct Assignment {
    std::string problem;
    std::string mode;
    std::string language;
    Upload upload;
};

// Never changed once stored; a rejudge adds another.
struct Judging {
    Outcome outcome;
    std::string package;    // a hash
    std::string toolchain;  // likewise
    std::string report;
    Moment finished = 0;
};

// A zero or an empty string matches all.
struct Filter {
    Id user = 0;
    std::string problem;
    std::string verdict;
    Id before = 0;
    std::string_view kind = mode::submit;
};

// Stores it and queues it for judging. It is on disk when this returns.
Id submit(Connection& db, const Submission& submission, const Upload& upload);

std::optional<Submission> submission_with_id(Connection& db, Id id);
Assignment assignment_of(Connection& db, Id submission);
// These three give the newest first.
std::vector<Submission> submissions_matching(Connection& db, const Filter& filter, int most);
std::vector<Submission> judge_errors(Connection& db, int most);             // trial runs too
std::vector<Judging> judgings_of(Connection& db, Id submission, int most);  // without reports

// The newest judging's. Precondition: there is one.
std::string report_of(Connection& db, Id submission);
std::optional<std::string> explanation_of(Connection& db, Id submission);

}  // namespace olymp::store
