#pragma once

#include <map>
#include <mutex>

#include "toolchain/toolchain.hpp"

namespace olymp::service {

// The languages that this machine should leave to others. A broken machine fails quickest, so
// without this it would turn most of the queue into judge errors. Safe to use from many threads.
class Fitness {
public:
    explicit Fitness(const Toolchain& toolchain) : toolchain_(toolchain) {}

    // Those not installed, and those found broken within the last minute.
    std::vector<std::string> languages_lacked() const;
    // After a judge error: tries this language, and the C++ that packages are written in.
    bool finds_fault_with(const std::string& language);

private:
    const Toolchain& toolchain_;
    mutable std::mutex mutex_;
    std::map<std::string, std::chrono::steady_clock::time_point> unfit_until_;
};

}  // namespace olymp::service
