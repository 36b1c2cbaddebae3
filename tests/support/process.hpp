// Runs real commands for tests and benchmarks.
#pragma once

#include <sys/types.h>

#include <string>
#include <vector>

#include "base/blob.hpp"

namespace olymp::testing {

using Words = std::vector<std::string>;

struct Finished {
    int status = 0;  // 128 + the signal if it was killed
    std::string out;
    std::string err;
    Duration wall{};
};

// A child in its own process group, which is killed if it is not waited for.
class Process {
public:
    // Leading NAME=value words set the environment, as in a shell.
    explicit Process(const Words& command, const std::string& input = "");
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    pid_t pid() const { return pid_; }
    std::string errors_so_far() const { return err_.str(); }
    Finished wait();

private:
    Blob out_ = Blob::writable();
    Blob err_ = Blob::writable();
    pid_t pid_ = 0;
    std::chrono::steady_clock::time_point started_;
};

inline Finished run(const Words& command, const std::string& input = "") {
    return Process(command, input).wait();
}

inline Words operator+(Words first, const Words& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

// $OLYMP_UNDER_TEST, or the one in this build.
std::string olymp_path();

inline Finished olymp(const Words& arguments, const std::string& input = "") {
    return run(Words{olymp_path()} + arguments, input);
}

}  // namespace olymp::testing
