// Finds problems by id or by path.
#pragma once

#include <string>
#include <vector>

#include "problem/problem.hpp"

namespace olymp {

// The problems that ship with olymp, by id.
std::vector<Summary> bundled_problems();
bool is_bundled(const std::string& id);

// A package is a folder or a zip file.
bool is_package(const fs::path& path);
// These two throw a UserError if it is not a package, or a faulty one.
Summary summarize_package(const fs::path& package);
Problem read_package(const fs::path& package, Reading reading = Reading::everything);

// `name` is a bundled id or a package's path. Throws a UserError that suggests a near id.
Problem open_problem(const std::string& name, Reading reading = Reading::everything);

}  // namespace olymp
