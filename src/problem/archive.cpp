#include "problem/archive.hpp"

#include "base/error.hpp"
#include "problem/formats/icpc.hpp"

namespace olymp {
namespace {

fs::path bundled_folder() {
    return shared_folder() / "problems";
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

Problem open_problem(const std::string& name, Reading reading) {
    if (is_bundled(name)) return icpc::read_problem(bundled_folder() / name, reading);
    if (fs::exists(fs::path(name) / "problem.yaml"))
        return icpc::read_problem(fs::canonical(name), reading);
    if (fs::exists(name))
        throw UserError("{} is not a problem package: it has no problem.yaml", name);
    if (contains(name, "/")) throw UserError("there is no package at {}", name);
    std::vector<std::string> ids;
    for (const fs::path& folder : folder_entries(bundled_folder()))
        ids.push_back(folder.filename());
    const std::string meant = closest(name, ids);
    if (!meant.empty()) throw UserError("unknown problem \"{}\"; did you mean {}?", name, meant);
    throw UserError("unknown problem \"{}\"; the bundled ones are {}", name, fmt::join(ids, ", "));
}

}  // namespace olymp
