#pragma once

#include <string>
#include <vector>

#include "base/files.hpp"

namespace olymp {

using Arguments = std::vector<std::string>;

// How a program is called and understood.
enum class Protocol {
    solution,  // as a pupil's is
    icpc,
    kit,  // ICPC's, with the further options of kit/, and messages that are meant for pupils
    // The rest are testlib's and its dialects.
    testlib,
    testlib_percent,  // its points are per cent of a test's worth
    ejudge,           // testlib's call, with either's exit statuses
    ejudge_scoring,   // it prints its points
};

struct JuryProgram {
    fs::path path;  // a file or a folder; empty if the package has no such program
    Protocol protocol = Protocol::solution;
    std::string language;     // empty to go by the extension
    std::string entry_point;  // its main file or class, if the package names one
    std::string standard;     // of C or C++, such as "c++17", if the package names one

    bool empty() const { return path.empty(); }
    bool speaks_testlib() const { return !empty() && protocol >= Protocol::testlib; }
    bool operator==(const JuryProgram&) const = default;
};

}  // namespace olymp
