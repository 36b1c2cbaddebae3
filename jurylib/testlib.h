// For programs whose package lacks its testlib.h. It has testlib's interface, verdicts and random
// numbers, and messages of its own. C++11 is enough.
#ifndef _TESTLIB_H_
#define _TESTLIB_H_

// Programs rely on testlib for all of these.
#include <algorithm>
#include <cctype>
#include <climits>
#include <cmath>
#include <cstdarg>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <functional>
#include <iostream>
#include <iterator>
#include <limits>
#include <map>
#include <set>
#include <sstream>
#include <string>
#include <vector>

#include "testlib/options.h"
#include "testlib/random.h"
#include "testlib/stream.h"

static std::fstream tout;  // what an interactor writes down for the checker

namespace testlib_detail {

// Where the test stands in its package.
struct Placement {
    std::string testset_name = "tests";
    std::string group_name;

    std::string testset() const { return testset_name; }
    std::string group() const { return group_name; }
};

}  // namespace testlib_detail

static testlib_detail::Placement checker, validator;

namespace testlib_detail {

// Returns the arguments that are not options.
static std::vector<std::string> start(Role role, int argc, char** argv) {
    state().role = role;
    std::atexit(expect_proper_end);
    std::vector<std::string> files;
    for (int i = 1; i < argc; ++i) {
        const std::string word = argv[i];
        if (word == "--testset" && i + 1 < argc)
            checker.testset_name = argv[++i];
        else if (word == "--group" && i + 1 < argc)
            checker.group_name = argv[++i];
        else
            files.push_back(word);
    }
    validator = checker;
    return files;
}

}  // namespace testlib_detail

inline void registerTestlibCmd(int argc, char** argv) {
    const auto files = testlib_detail::start(testlib_detail::Role::checker, argc, argv);
    if (files.size() < 3) quit(_fail, "Usage: check INPUT OUTPUT ANSWER");
    inf.init(files[0], _input);
    ouf.init(files[1], _output);
    ans.init(files[2], _answer);
    ouf.skipBom();
}

template <typename... Files>
void registerTestlib(int, Files... files) {
    std::vector<char*> arguments{nullptr, const_cast<char*>(files)...};
    registerTestlibCmd(int(arguments.size()), arguments.data());
}

inline void registerInteraction(int argc, char** argv) {
    const auto files = testlib_detail::start(testlib_detail::Role::interactor, argc, argv);
    if (files.size() < 2) quit(_fail, "Usage: interactor INPUT LOG [ANSWER]");
    inf.init(files[0], _input);
    tout.open(files[1], std::ios::out);
    if (!tout) quit(_fail, "Cannot write to " + files[1]);
    ouf.init(stdin, _output);
    if (files.size() > 2) ans.init(files[2], _answer);
}

inline void registerValidation(int argc = 0, char** argv = nullptr) {
    testlib_detail::start(testlib_detail::Role::validator, argc, argv);
    inf.init(stdin, _input);
    inf.strict = true;
}

inline void registerGen(int argc, char** argv, int version = 0) {
    if (version != 0 && version != 1) quit(_fail, "The generator's version must be 0 or 1");
    testlib_detail::state().random_version = version;
    rnd.setSeed(argc, argv);
    prepareOpts(argc, argv);
}

// Sends a generator's further output to the file named by this number.
inline void startTest(int number) {
    if (!std::freopen(vtos(number).c_str(), "w", stdout)) quit(_fail, "Cannot write a test");
}

inline std::string getTestset() {
    return checker.testset();
}
inline std::string getGroup() {
    return checker.group();
}

// These serve only Polygon's reports.
inline void setName(const char*, ...) {}
inline void addFeature(const std::string&) {}
inline void feature(const std::string&) {}

#endif
