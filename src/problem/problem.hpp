// What olymp knows of a problem, whatever format it came in.
#pragma once

#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "base/cache.hpp"
#include "base/files.hpp"
#include "base/text.hpp"
#include "problem/verdict.hpp"

namespace olymp {

using Arguments = std::vector<std::string>;

struct Difficulty {
    int percent = 0;
    std::string by;  // "source" if the problem's home published it, else "author" or "model"
};

// The slowest right solution's time, times `factor`, rounded up to a multiple of `step`.
struct TimeInference {
    double factor = 1;
    Duration step{};
};

struct ProblemLimits {
    Duration time{};
    std::optional<Duration> slow_time;  // for interpreted and JVM languages
    Bytes memory = 0;
    std::optional<Bytes> output;
    std::optional<TimeInference> inference;  // if `time` is yet to be measured
    // Users are told of a limit that the package did not give.
    bool time_inferred = false;
    bool time_assumed = false;
    bool memory_assumed = false;

    void set_time(Duration limit) {
        time = limit;
        inference.reset();
        time_assumed = false;
    }
    void set_memory(Bytes limit) {
        memory = limit;
        memory_assumed = false;
    }
};

// Enough for a list of problems; reading it touches no tests.
struct Summary {
    std::string id;
    fs::path folder;
    Text title;
    // Paths in a tree, such as "Games / Grundy function".
    std::vector<Text> topics;
    Text origin;
    std::string source;
    std::string source_url;
    std::optional<Difficulty> difficulty;
    ProblemLimits limits;
    bool scoring = false;
    bool python_is_pypy = false;                 // as in the tools that its limits come from
    fs::path package;                            // the folder, or the zip that it came from
    std::shared_ptr<const HeldFolder> unpacked;  // keeps a zip's files in the cache
};

struct Test {
    std::string name;
    fs::path input;       // empty if generated
    Arguments generator;  // the generator's arguments
    fs::path answer;      // empty if the model solution makes it
    Arguments validator_arguments;
    Arguments checker_arguments;
    fs::path generator_program;  // if not the problem's own
    std::string generated_file;  // if the generator writes files instead of printing
};

enum class Aggregation {
    pass_fail,  // all the points or none; stops at the first failure
    sum,
    min,
    complete,  // the sum, but only if every test passes
};

struct Mark {
    Verdict verdict = Verdict::ac;
    double score = 0;
};

// How the legacy ICPC format scores a group, in place of an Aggregation.
struct Grading {
    bool stops = true;  // at the first rejection
    bool custom = false;
    Arguments flags;
    double accept_score = 1;
    double reject_score = 0;

    bool ignores_sample() const;
    Mark by_default_grader(const std::vector<Mark>& marks) const;
};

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
    Aggregation aggregation = Aggregation::pass_fail;
    double max_score = 0;
    std::vector<std::string> needs;  // earlier groups that must pass in full
    Feedback feedback = Feedback::first_error;
    std::vector<double> test_points;  // empty if the tests share max_score equally
    std::optional<Grading> grading;

    // The groups that hold tests, in order.
    std::vector<const Group*> leaves() const;
};

// What a statement shows. The output may be for display only, and a dialogue has none.
struct Sample {
    fs::path input;
    fs::path output;
};

// What a jury solution is declared to earn, on the tests that `scope` matches.
struct Expectation {
    std::string scope;  // a glob; empty for all
    std::optional<std::set<Verdict>> permitted;
    std::optional<std::set<Verdict>> required;
    std::optional<std::pair<double, double>> score;
    std::string message;
    std::optional<std::set<Verdict>> overall;  // the verdict that the package's graders give
    bool bounds_time = false;  // an inferred time limit must leave room for it on these tests

    bool covers(const std::string& test) const;
};

struct JurySolution {
    std::string name;
    fs::path program;
    std::string language;  // empty to go by the extension
    std::vector<Expectation> expectations;

    std::string entry_point;  // its main file, if the package names one
};

// An output that the checker must accept or must reject.
struct OutputCase {
    Test test;
    fs::path output;
    bool valid = false;
};

struct LocalizedFile {
    fs::path en;
    fs::path ru;

    // Falls back on the other language; empty if there is neither.
    const fs::path& in(Locale locale) const;
};

struct Problem : Summary {
    LocalizedFile statement;
    LocalizedFile editorial;
    std::vector<Sample> samples;

    std::vector<Test> tests;  // in judging order, samples first
    std::size_t sample_count = 0;
    Group root;
    std::string input_file = "input.txt";
    std::string output_file = "output.txt";

    // Jury programs: each a file or a folder, and empty if the package has none.
    std::vector<fs::path> validators;
    bool lenient_validator = false;  // the first validator speaks kit/validator.hpp's options
    std::vector<fs::path> unsupported_validators;
    fs::path checker;
    fs::path interactor;  // in the ICPC protocol the checker does this job
    fs::path grader;
    bool testlib = false;  // the programs' protocol, if not ICPC's
    bool points_are_percent = false;
    bool interactive = false;
    int most_passes = 1;
    fs::path generator;
    bool replayable_generator = false;  // it speaks kit/generator.hpp's --replay
    fs::path visualizer;
    fs::path model;
    std::vector<fs::path> include_folders;
    fs::path
        included_code;  // a folder for each language, or `default`, to build with every solution

    std::vector<JurySolution> solutions;
    std::vector<Test> invalid_inputs;
    std::vector<OutputCase> output_cases;
    std::string generated_digest;    // pins the generated tests; may be empty
    std::vector<std::string> flaws;  // those that do not stop judging; for verify to report

    // Whether a test is more than one input and one output.
    bool is_dialogue() const { return interactive || most_passes > 1; }
};

// The samples as a group that runs them all. Throws a UserError if there are none.
Group samples_of(const Problem& problem);

// Answering one input is quick enough for the listing of tests to show in its time.
enum class Reading { everything, enough_to_solve };

// Whether a glob with * and {a,b} matches `path` or one of its parents.
bool glob_matches(const std::string& pattern, const std::string& path);

}  // namespace olymp
