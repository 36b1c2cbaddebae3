// What olymp knows of a problem, whatever format it came in.
#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "base/cache.hpp"
#include "base/files.hpp"
#include "base/text.hpp"
#include "notation/input_format.hpp"
#include "problem/group.hpp"

namespace olymp {

struct Difficulty {
    int percent = 0;
    std::string by;  // "source" if the problem's home published it, else "author" or "model"
};

// The slowest right solution's time, times `factor`, rounded up to a multiple of `step`.
struct TimeInference {
    double factor = 1;
    Duration step{};
};

// A package's word on the programs around a solution. What it leaves out is up to olymp.
struct Allowance {
    std::optional<Duration> time;
    std::optional<Bytes> memory;
    std::optional<Bytes> output;
};

struct ProblemLimits {
    Duration time{};
    std::optional<Duration> slow_time;  // for interpreted and JVM languages
    Bytes memory = 0;
    std::optional<Bytes> output;
    std::optional<Bytes> code;
    Allowance compiler;
    Allowance checker;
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

// Where a package lies. Both paths are absolute.
struct Location {
    fs::path boundary;  // its repository or contest; nothing outside that may be read
    fs::path folder;
};

// Enough for a list of problems; reading it touches no tests.
struct Summary {
    std::string id;
    fs::path folder;
    fs::path boundary;  // as in Location
    Text title;
    // Paths in a tree, such as "Games / Grundy function".
    std::vector<Text> topics;
    Text origin;
    std::string source;
    std::string source_url;
    std::optional<Difficulty> difficulty;
    ProblemLimits limits;
    bool scoring = false;
    std::vector<std::string> languages;  // by their ICPC names; empty if any will do
    std::chrono::sys_seconds embargo_until{};
    bool python_is_pypy = false;                 // as in the tools that its limits come from
    bool is_proven = false;                      // as the bundled ones are, before every release
    fs::path package;                            // the folder, or the file that it came from
    std::shared_ptr<const HeldFolder> unpacked;  // keeps that file's contents in the cache
};

struct Test {
    std::string name;
    fs::path input;       // empty if generated
    Arguments generator;  // the generator's arguments
    fs::path answer;      // empty if the model solution makes it
    Arguments validator_arguments;
    Arguments checker_arguments;
    JuryProgram generator_program;  // if not the problem's own
    std::string generated_file;     // if the generator writes files instead of printing
    std::shared_ptr<const notation::InputFormat> format;  // if `generator` is a recipe for it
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
    JuryProgram program;
    std::vector<Expectation> expectations;

    bool is_declared_right(const Group& root) const;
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

// They play no part in judging; an export carries them on.
struct Credits {
    std::string uuid;
    std::string license;
    std::string rights_owner;
    std::vector<std::string> authors;
    std::vector<std::string> keywords;
};

// The commands that a statement in LaTeX may use.
enum class TexStyle { icpc, polygon };

struct Problem : Summary {
    Credits credits;
    LocalizedFile statement;
    LocalizedFile editorial;
    TexStyle tex_style = TexStyle::icpc;
    std::vector<Sample> samples;
    std::vector<fs::path> attachments;  // for pupils to download

    std::vector<Test> tests;  // in judging order, samples first
    std::size_t sample_count = 0;
    Group root;
    std::string input_file = "input.txt";
    std::string output_file = "output.txt";

    std::shared_ptr<const notation::InputFormat> format;
    std::vector<JuryProgram> validators;
    std::vector<fs::path> unsupported_validators;
    JuryProgram interactor;  // with a checker too, that gets what the interactor writes down
    JuryProgram checker;
    int most_passes = 1;
    bool tells_pe_from_wa = true;
    bool comparison_is_assumed = false;  // to be exact, which is unfair if answers have fractions
    bool heeds_exit_status = true;       // of a solution
    // The package does not say what a test is worth, so the checker's points are measured against
    // those that it gives the jury's answer.
    bool points_are_relative = false;
    JuryProgram grader;
    JuryProgram generator;
    JuryProgram visualizer;
    JuryProgram model;
    std::vector<fs::path> include_folders;  // where headers, units and jars are looked for
    // The files and folders above its own, yet within the boundary, that reading or building it
    // takes.
    std::vector<fs::path> outside_files;
    // A folder for each language, or `default`, to build with every solution.
    fs::path included_code;

    std::vector<JurySolution> solutions;
    std::vector<Test> invalid_inputs;
    std::vector<OutputCase> output_cases;
    std::string generated_digest;    // pins the generated tests; may be empty
    std::vector<Text> flaws;         // those that do not stop judging; for verify to report
    std::vector<Text> assumptions;   // what the package left to olymp, besides its limits
    std::vector<Text> unread_cases;  // for its validator or checker, which verify cannot run

    bool is_interactive() const { return !interactor.empty(); }
    // Whether a test is more than one input and one output.
    bool is_dialogue() const { return is_interactive() || most_passes > 1; }
    // Whether the generator speaks kit/generator.hpp's --replay.
    bool has_replayable_generator() const { return generator.protocol == Protocol::kit; }
    bool draws_its_tests() const { return !tests.empty() && tests.back().format; }
    // Whether the first validator can tidy a person's input.
    bool has_lenient_validator() const {
        return !validators.empty() && validators[0].protocol == Protocol::kit;
    }
};

// The samples as a group that runs them all. Throws a UserError if there are none.
Group samples_of(const Problem& problem);

// The problems that were set together, in their order.
struct ProblemSet {
    struct Entry {
        std::string letter;
        fs::path folder;
    };

    Text title;
    std::vector<Entry> entries;
};

// Answering one input is quick enough for the listing of tests to show in its time.
enum class Reading { everything, enough_to_solve };

// Whether a glob with * and {a,b} matches `path` or one of its parents.
bool glob_matches(const std::string& pattern, const std::string& path);

}  // namespace olymp
