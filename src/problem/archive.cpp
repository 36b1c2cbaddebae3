#include "problem/archive.hpp"

#include "base/error.hpp"
#include "problem/formats/icpc.hpp"

namespace olymp {
namespace {

fs::path bundled_folder() {
    return shared_folder() / "problems";
}

const fs::path& expect_package(const fs::path& folder) {
    if (!is_package(folder))
        throw UserError("{} is not a problem package: it has no problem.yaml", folder.string());
    return folder;
}

}  // namespace

std::vector<Summary> bundled_problems() {
    std::vector<Summary> problems;
    for (const fs::path& folder : folder_entries(bundled_folder()))
        problems.push_back(icpc::read_summary(folder));
    return problems;
}

bool is_bundled(const std::string& id) {
    return !id.empty() && id.find_first_of("./") == std::string::npos &&
           fs::exists(bundled_folder() / id);
}

bool is_package(const fs::path& folder) {
    return fs::exists(folder / "problem.yaml");
}

Summary summarize_package(const fs::path& folder) {
    return icpc::read_summary(expect_package(folder));
}

Problem read_package(const fs::path& folder, Reading reading) {
    return icpc::read_problem(expect_package(folder), reading);
}

Problem open_problem(const std::string& name, Reading reading) {
    if (is_bundled(name)) return read_package(bundled_folder() / name, reading);
    if (fs::exists(name)) return read_package(fs::canonical(name), reading);
    if (contains(name, "/")) throw UserError("there is no package at {}", name);
    std::vector<std::string> ids;
    for (const fs::path& folder : folder_entries(bundled_folder()))
        ids.push_back(folder.filename());
    const std::string meant = closest(name, ids);
    if (!meant.empty()) throw UserError("unknown problem \"{}\"; did you mean {}?", name, meant);
    throw UserError("unknown problem \"{}\"; the bundled ones are {}", name, fmt::join(ids, ", "));
}

}  // namespace olymp
