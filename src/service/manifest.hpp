#pragma once

#include <map>

#include "problem/problem.hpp"

namespace olymp::service {

// A package's files by path, each as the hash of its content. Links count as what they lead to.
struct Manifest {
    // From the root: the lowest folder that holds the package and its outside files.
    std::map<std::string, std::string> files;
    // The root's name, and the way from it to the package's folder.
    fs::path home;

    static Manifest of(const Problem& problem);
    // A text without a home is that of a package whose folder is called `id`.
    static Manifest parse(std::string_view text, const std::string& id);

    fs::path root_of(const Problem& problem) const;
    std::string text(const std::string& id) const;
    // The package's hash, which the name of a self-contained one has no part in.
    std::string hash() const;
};

std::string hash_of_file(const fs::path& file);

}  // namespace olymp::service
