// Temporary files and packages for tests and benchmarks.
#pragma once

#include <string>

#include "base/cache.hpp"

namespace olymp::testing {

class Folder {
public:
    Folder() : scratch_(fs::temp_directory_path()) {}

    std::string path(const std::string& name = "") const { return scratch_.path() / name; }
    // Makes the folders on the way, and returns the file's path.
    std::string write(const std::string& name, std::string_view content) const;

private:
    ScratchFolder scratch_;
};

// An A+B package with the default checker. Test number i is "i 1000".
class SumPackage : public Folder {
public:
    explicit SumPackage(int tests = 1, const std::string& limits = "time_limit: 1, memory: 64");
};

constexpr auto sum_in_c = R"(#include <stdio.h>
int main(void) { long long a, b; scanf("%lld %lld", &a, &b); printf("%lld\n", a + b); return 0; }
)";

inline std::string bundled(const std::string& path) {
    return shared_folder() / "problems" / path;
}

}  // namespace olymp::testing
