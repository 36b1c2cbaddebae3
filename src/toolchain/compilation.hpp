// Running a language's scripts: their limits, and what a failure means.
#pragma once

#include "sandbox/sandbox.hpp"
#include "toolchain/source.hpp"

namespace olymp {

// Where a build finds what `prepare` made.
constexpr auto prepared_link = "prepared";

constexpr sandbox::Limits prepare_limits{.cpu = std::chrono::minutes(30),
                                         .wall = std::chrono::minutes(30),
                                         .memory = 4 * gib,
                                         .stack = 64 * mib,
                                         .output = gib};
sandbox::Limits compile_limits(const Source& source);

// One way to compile a source. The script gets these as $OPTIONS and $STANDARD.
struct Attempt {
    std::string options;
    std::string standard;
};

// The way to compile a source whose failure is the one to report.
Attempt usual_attempt(const Source& source);
// What is left to try when that one has failed with this log.
std::vector<Attempt> fallbacks_for(const Source& source, std::string_view log);

sandbox::Outcome run_script(const sandbox::Sandbox& sandbox, const Language& language,
                            const std::string& script, const std::vector<std::string>& arguments,
                            const fs::path& folder, const sandbox::Limits& limits,
                            const Attempt& attempt = {});

// The tools' own words, or else the limit that they reached, which they would report as a crash.
std::string failure_log(const sandbox::Outcome& outcome, const sandbox::Limits& limits);
// Whether the tools complain of the disk, in words that they are not quoting from the source.
bool tells_of_full_disk(const sandbox::Outcome& outcome, const Source& source);

}  // namespace olymp
