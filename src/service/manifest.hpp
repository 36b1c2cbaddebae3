#pragma once

#include <map>

#include "base/files.hpp"

namespace olymp::service {

// A package's files by path, each as the hash of its content. Links count as what they lead to.
struct Manifest {
    std::map<std::string, std::string> files;

    // Precondition: the folder's links stay inside it, and none loops.
    static Manifest of(const fs::path& folder);
    static Manifest parse(std::string_view text);

    std::string text() const;
    // The package's hash: that of a file that holds `text`.
    std::string hash() const;
};

std::string hash_of_file(const fs::path& file);

}  // namespace olymp::service
