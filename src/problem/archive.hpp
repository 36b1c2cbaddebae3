// Finds problems by id or by path.
#pragma once

#include <string>
#include <vector>

#include "problem/problem.hpp"

namespace olymp {

// The problems that ship with olymp, by id.
std::vector<Summary> bundled_problems();
bool is_bundled(const std::string& id);

// A folder that may be a package, unpacked if need be.
struct PackagePlace {
    fs::path package;  // as people know it, which may lead into a zip: round.zip/day1/sum
    Location location;
    std::shared_ptr<const HeldFolder> unpacked;
};

// `package` is absolute. Throws a UserError if nothing is there.
PackagePlace locate(const fs::path& package);
// Whether it is a zip or a one-file problem.
bool is_packed(const fs::path& file);
// Its contents, below any folders that only wrap them.
PackagePlace unpacked(const PackagePlace& packed);

enum class Recognition { none, by_tests, by_settings };
Recognition recognition_of(const Location& location);

// These throw a UserError if it is not a package, or a faulty one.
Summary summarize_package(const PackagePlace& place);
Problem read_package(const PackagePlace& place, Reading reading = Reading::everything);
// As it is now, under the id and the origin that its collection gave it.
Problem read_in_full(const Summary& summary);

// That of its folder or its file.
std::string own_name(const fs::path& package);

Text not_a_package(const fs::path& path);
Text unreadable(const fs::path& path, const std::error_code& error);

// Whether the path, or a zip that it leads into, exists.
bool is_on_disk(const fs::path& path);

// `name` is a bundled id or a package's path. Throws a UserError that suggests a near id, or
// lists the problems of a collection.
Problem open_problem(const std::string& name, Reading reading = Reading::everything);

}  // namespace olymp
