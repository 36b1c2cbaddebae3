#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "toolchain/language.hpp"

namespace olymp {

constexpr Bytes max_source_size = mib;

// All that a compiler will see. It sees nothing else, so these bytes decide the build.
struct Source {
    const Language* language = nullptr;
    std::map<std::string, std::string> files;  // by relative path
    std::vector<std::string> compiled;         // the main file is first

    bool driven = false;  // a package's included code runs with it, and may start processes

    // A package's own limits on compiling, in place of the usual ones.
    std::optional<Duration> compile_time{};
    std::optional<Bytes> compile_memory{};
    // The problem's memory limit, as arrays with initial values may fill that much of the program.
    std::optional<Bytes> memory_limit{};

    const std::string& main_text() const { return files.at(compiled.front()); }
    // Whether any compiled file has these words.
    bool mentions(std::string_view words) const;

    // Adds a folder's files over its own. One called main becomes the main file.
    void include(const fs::path& folder);

    // A pupil's one file, whatever it was called.
    static Source of_text(const Language& language, std::string text);

    // A jury's file or folder, with the headers that it includes, directly or not, from beside it
    // or from `include_folders`.
    static Source of_program(const Languages& languages, const fs::path& program,
                             const std::vector<fs::path>& include_folders);
};

}  // namespace olymp
