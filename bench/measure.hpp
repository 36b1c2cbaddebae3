// Times things side by side, and prints Markdown tables.
#pragma once

#include <fmt/format.h>

#include <functional>

#include "tests/support/folder.hpp"
#include "tests/support/process.hpp"

namespace olymp::bench {

using namespace olymp::testing;

// Does the work once, and returns how long the part that counts took.
using Timed = std::function<Duration()>;

// The median of each in milliseconds. They take turns, so that a drifting machine affects all
// alike.
std::vector<double> race(int rounds, const std::vector<Timed>& contenders);
double median(std::vector<double> values);

// Throws unless the command succeeds: a quick failure must not pass for speed.
Finished must_run(const Words& command, const std::string& input = "");
Timed command(const Words& words, const std::string& input = "");

// Builds a static program with plain g++, and returns its path.
std::string compile_static(const Folder& folder, const std::string& source);

void heading(const std::string& title, const Words& columns);
void row(const Words& cells);
std::string ms(double milliseconds);
std::string times(double ratio);

// A table whose rows are timed in turns, each shown against the first.
class Comparison {
public:
    void add(const std::string& name, const Timed& work);
    void print(const std::string& title, int rounds) const;

private:
    Words names_;
    std::vector<Timed> contenders_;
};

bool on_path(const std::string& tool);

constexpr auto sum_in_cpp =
    "#include <bits/stdc++.h>\nusing namespace std;\nint main() { long long a, b; cin >> a >> b; "
    "cout << a + b << endl; }\n";
constexpr auto sum_checker =
    "#include <cstdio>\nint main(int, char** argv) { long long found, expected; return "
    "scanf(\"%lld\", &found) == 1 && fscanf(fopen(argv[2], \"r\"), \"%lld\", &expected) == 1 && "
    "found == expected ? 42 : 43; }\n";

void solutions();
void judging();
void packages();
void verifying();
void queue();
void commands();
void counterexamples();
void unseen_counterexamples();

}  // namespace olymp::bench
