#include "problem/archive.hpp"

#include "base/confinement.hpp"
#include "base/error.hpp"
#include "problem/formats/ejudge.hpp"
#include "problem/formats/icpc.hpp"
#include "problem/formats/plain.hpp"
#include "problem/formats/polygon.hpp"
#include "problem/links.hpp"
#include "problem/unpack.hpp"

namespace olymp {
namespace {

fs::path bundled_folder() {
    return shared_folder() / "problems";
}

struct Format {
    bool (*recognizes)(const Location&);
    Summary (*summarize)(const Location&);
    Problem (*read)(const Location&, Reading);
};

constexpr std::array formats{
    Format{icpc::recognizes, icpc::read_summary, icpc::read_problem},
    Format{ejudge::recognizes, ejudge::read_summary, ejudge::read_problem},
    Format{polygon::recognizes, polygon::read_summary, polygon::read_problem},
    Format{plain::recognizes, plain::read_summary, plain::read_problem}};

const Format* format_of(const Location& location) {
    const auto* found = std::ranges::find_if(
        formats, [&location](const Format& format) { return format.recognizes(location); });
    return found == formats.end() ? nullptr : found;
}

// A zip may wrap its package in folders, with stray files beside them.
fs::path package_under(fs::path folder) {
    const fs::path boundary = folder;
    while (format_of({boundary, folder}) == nullptr) {
        std::vector<fs::path> inner = folder_entries(folder);
        std::erase_if(inner, [](const fs::path& entry) {
            return !fs::is_directory(fs::symlink_status(entry));
        });
        if (inner.size() != 1) break;
        folder = inner[0];
    }
    return folder;
}

// Calls `read(format, folder)` on the package's folder, unpacked if need be.
template <typename Read>
auto with_package(const fs::path& package, Read read) {
    std::shared_ptr<const HeldFolder> unpacked;
    Location location{package, package};
    if (!fs::is_directory(package)) {
        unpacked = std::make_shared<HeldFolder>(unpack_zip(package));
        location.boundary = fs::canonical(unpacked->path());
        location.folder = package_under(location.boundary);
    } else {
        location.boundary = location.folder = fs::canonical(package);
        if (package.parent_path() != bundled_folder())
            location.boundary = boundary_around(location.folder);
    }
    const Format* format = format_of(location);
    if (format == nullptr)
        throw UserError(
            "{} is not a problem package, which has a problem.yaml, a problem.xml or tests named "
            "like 01, 1.in or 1.dat; a zip may hold only one",
            package.string());
    const Confinement confinement(location.boundary);
    decltype(read(*format, location)) problem;
    try {
        problem = read(*format, location);
    } catch (const UserError&) {
        expect_unneeded(confinement.withheld(), location.folder);
        throw;
    }
    problem.boundary = location.boundary;
    if constexpr (std::is_same_v<decltype(problem), Problem>) {
        if (package.parent_path() != bundled_folder()) shed_strays(problem, confinement.withheld());
    }
    problem.package = package;
    problem.unpacked = unpacked;
    // Polygon's downloads are called like name-7$linux.zip.
    if (unpacked) problem.id = package.stem().string().substr(0, package.stem().string().find('$'));
    if (problem.title.en.empty() && problem.title.ru.empty()) problem.title = verbatim(problem.id);
    return problem;
}

}  // namespace

std::vector<Summary> bundled_problems() {
    std::vector<Summary> problems;
    for (const fs::path& folder : folder_entries(bundled_folder()))
        problems.push_back(summarize_package(folder));
    return problems;
}

bool is_bundled(const std::string& id) {
    return !id.empty() && id.find_first_of("./") == std::string::npos &&
           fs::exists(bundled_folder() / id);
}

bool is_package(const fs::path& path) {
    const std::string extension = ascii_lower(path.extension().string());
    return fs::is_directory(path)
               ? format_of({boundary_around(fs::canonical(path)), fs::canonical(path)}) != nullptr
               : extension == ".zip" || extension == ".kpp";
}

Summary summarize_package(const fs::path& package) {
    return with_package(package, [](const Format& format, const Location& location) {
        return format.summarize(location);
    });
}

Problem read_package(const fs::path& package, Reading reading) {
    return with_package(package, [&](const Format& format, const Location& location) {
        return format.read(location, reading);
    });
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
