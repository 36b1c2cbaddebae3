// Whole-file input and output. C streams keep jury programs quick to compile and to start.
#pragma once

#include <array>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <string_view>

namespace kit {

// Ends a jury program with a status that no judge takes for a verdict.
[[noreturn]] inline void give_up(const std::string& reason) {
    std::fprintf(stderr, "%s\n", reason.c_str());
    std::exit(1);
}

inline std::string read_all(std::FILE* file) {
    std::string bytes;
    bytes.reserve(1 << 20);  // untouched pages cost nothing, while growing touches them twice
    std::array<char, 1 << 14> block;
    while (const std::size_t count = std::fread(block.data(), 1, block.size(), file)) {
        bytes.append(block.data(), count);
    }
    return bytes;
}

inline std::string read_file(const std::string& path) {
    std::FILE* file = std::fopen(path.c_str(), "rb");
    if (file == nullptr) give_up("cannot read " + path);
    std::string bytes = read_all(file);
    std::fclose(file);
    return bytes;
}

inline void write_all(std::FILE* file, std::string_view bytes) {
    std::fwrite(bytes.data(), 1, bytes.size(), file);
}

inline void write_file(const std::string& path, std::string_view bytes) {
    std::FILE* file = std::fopen(path.c_str(), "wb");
    if (file == nullptr) give_up("cannot write " + path);
    write_all(file, bytes);
    std::fclose(file);
}

// The ICPC package format's exit statuses for validators and checkers.
constexpr int exit_accepted = 42;
constexpr int exit_rejected = 43;

}  // namespace kit
