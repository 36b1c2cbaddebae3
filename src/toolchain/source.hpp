#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "toolchain/language.hpp"

namespace olymp {

constexpr Bytes max_source_size = mib;

// Where the files that a jury's program needs may lie, besides its own folder.
struct Surroundings {
    fs::path package;  // a relative path may lead anywhere within it
    std::vector<fs::path> include_folders;
};

// All that a compiler will see. It sees nothing else, so these bytes decide the build.
struct Source {
    const Language* language = nullptr;
    std::map<std::string, std::string> files;  // by relative path
    std::vector<std::string> compiled;         // the main file is first

    // The same files with olymp's testlib, for when the package's own does not compile here.
    std::map<std::string, std::string> spare_files{};
    std::string standard{};     // of C or C++, such as "c++17", if a package names one
    bool by_jury = false;       // it once compiled somewhere, so every fallback is worth trying
    bool uses_testlib = false;  // and is not timed, so its language's `testlib_options` apply

    bool driven = false;  // a package's included code runs with it, and may start processes

    // A package's own limits on compiling, in place of the usual ones.
    std::optional<Duration> compile_time{};
    std::optional<Bytes> compile_memory{};
    // The problem's memory limit, as arrays with initial values may fill that much of the program.
    std::optional<Bytes> memory_limit{};

    const std::string& main_text() const { return files.at(compiled.front()); }
    // Whether any compiled file has these words.
    bool mentions(std::string_view words) const;

    // Adds a folder's files over its own. One called main becomes the main file, and so does one in
    // Python that imports the solution as one of the `modules`.
    void include(const fs::path& folder, const std::vector<std::string>& modules);

    // A pupil's one file, whatever it was called.
    static Source of_text(const Language& language, std::string text);

    // A jury's file or folder, with the headers, units, classes and jars that it needs.
    static Source of_program(const Languages& languages, const fs::path& program,
                             const Surroundings& surroundings);
};

}  // namespace olymp
