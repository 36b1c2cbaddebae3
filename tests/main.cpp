#include <gtest/gtest.h>

#include <cstdlib>

#include "base/files.hpp"

// Tests share one cache, inside the build, and see none of the user's settings.
int main(int argc, char** argv) {
    const auto home = olymp::installation_prefix() / "test-home";
    ::setenv("XDG_CACHE_HOME", (home / "cache").c_str(), 1);
    ::setenv("XDG_CONFIG_HOME", (home / "config").c_str(), 1);
    ::setenv("LC_ALL", "C.UTF-8", 1);
    ::unsetenv("OLYMP_CACHE_MIB");
    testing::InitGoogleTest(&argc, argv);
    return RUN_ALL_TESTS();
}
