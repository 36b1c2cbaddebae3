#include "problem/archive.hpp"

#include "base/confinement.hpp"
#include "base/error.hpp"
#include "problem/collection.hpp"
#include "problem/formats/ejudge.hpp"
#include "problem/formats/icpc.hpp"
#include "problem/formats/one_file.hpp"
#include "problem/formats/pcms.hpp"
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
    Format{one_file::recognizes, one_file::read_summary, one_file::read_problem},
    Format{icpc::recognizes, icpc::read_summary, icpc::read_problem},
    Format{ejudge::recognizes, ejudge::read_summary, ejudge::read_problem},
    Format{pcms::recognizes, pcms::read_summary, pcms::read_problem},
    Format{polygon::recognizes, polygon::read_summary, polygon::read_problem},
    Format{plain::recognizes, plain::read_summary, plain::read_problem}};

const Format* format_of(const Location& location) {
    const auto* found = std::ranges::find_if(
        formats, [&location](const Format& format) { return format.recognizes(location); });
    return found == formats.end() ? nullptr : found;
}

PackagePlace bundled_place(const std::string& id) {
    const fs::path folder = bundled_folder() / id;
    return {folder, {folder, folder}};
}

// They are verified before every release, and must open at once.
bool is_trusted(const PackagePlace& place) {
    return place.package.parent_path() == bundled_folder();
}

// A zip may wrap its package or its collection in folders, with stray files beside them.
fs::path below_wrappers(const fs::path& root) {
    const Confinement confinement(root);
    fs::path collection;
    fs::path folder = root;
    while (format_of({root, folder}) == nullptr) {
        std::vector<fs::path> inner = folder_entries(folder);
        const bool has_packed = std::ranges::any_of(inner, is_packed);
        std::erase_if(inner, [](const fs::path& entry) {
            return !fs::is_directory(fs::symlink_status(entry));
        });
        const bool branches = has_packed || inner.size() != 1;
        if (collection.empty() && (branches || is_marked_as_collection(folder)))
            collection = folder;
        if (branches) return collection;
        folder = inner[0];
    }
    return folder;
}

// Calls `read(format)`, which sees nothing beyond the package's boundary.
template <typename Read>
auto with_package(const PackagePlace& place, Read read) {
    const Confinement confinement(is_trusted(place) ? "" : place.location.boundary);
    try {
        const Format* format = format_of(place.location);
        if (format == nullptr) throw UserError(not_a_package(place.package));
        auto problem = read(*format);
        problem.boundary = place.location.boundary;
        problem.package = place.package;
        problem.unpacked = place.unpacked;
        problem.is_proven = is_trusted(place);
        problem.id = own_name(place.package);
        if (problem.title.en.empty() && problem.title.ru.empty())
            problem.title = verbatim(problem.id);
        if constexpr (std::is_same_v<decltype(problem), Problem>) {
            if (!is_trusted(place)) shed_strays(problem, confinement.withheld());
        }
        return problem;
    } catch (const fs::filesystem_error& error) {
        throw UserError(unreadable(error.path1(), error.code()));
    } catch (const UserError&) {
        expect_unneeded(confinement.withheld(), place.location.folder);  // the likelier cause
        throw;
    }
}

// The package at a path, or else an error that says what to choose there.
Problem read_sole_package(const fs::path& path, Reading reading) {
    const PackagePlace place = locate(fs::weakly_canonical(fs::absolute(path)));
    const Recognition recognition = recognition_of(place.location);
    if (recognition == Recognition::by_settings) return read_package(place, reading);
    const std::vector<Member> members = open_collection({path}).members;
    if (members.size() == 1 && members[0].summary.package == place.package)
        return read_package(place, reading);
    constexpr std::size_t most_shown = 30;
    std::string choices;
    for (std::size_t i = 0; i < std::min(members.size(), most_shown); ++i) {
        const fs::path inner = members[i].summary.package.lexically_relative(place.package);
        choices += fmt::format("\n  {}{}{}", members[i].letter,
                               members[i].letter.empty() ? "" : "  ", (path / inner).string());
    }
    throw UserError("{} is a collection of problems; choose one:{}{}", path.string(), choices,
                    members.size() > most_shown
                        ? fmt::format("\n`olymp list` shows all {}", members.size())
                        : "");
}

}  // namespace

std::vector<Summary> bundled_problems() {
    std::vector<Summary> problems;
    for (const fs::path& folder : folder_entries(bundled_folder()))
        problems.push_back(summarize_package(bundled_place(folder.filename())));
    return problems;
}

bool is_bundled(const std::string& id) {
    std::error_code too_long;
    return !id.empty() && id.find_first_of("./") == std::string::npos &&
           fs::exists(bundled_folder() / id, too_long);
}

PackagePlace locate(const fs::path& package) {
    std::error_code error;
    if (const fs::path real = fs::canonical(package, error); !error) {
        return fs::is_directory(real) ? PackagePlace{package, {boundary_around(real), real}}
                                      : unpacked({package, {real, real}});
    }
    if (error != std::errc::not_a_directory) throw UserError(unreadable(package, error));
    PackagePlace place = locate(package.parent_path());
    place.package = package;
    fs::path& folder = place.location.folder;
    folder = fs::canonical(folder / package.filename(), error);
    if (error) throw UserError(unreadable(package, error));
    if (!is_under(folder, place.location.boundary)) throw UserError(not_a_package(package));
    return fs::is_directory(folder) ? place : unpacked(place);
}

bool is_packed(const fs::path& file) {
    return is_named_like_zip(file) || one_file::is_problem(file);
}

PackagePlace unpacked(const PackagePlace& packed) {
    const fs::path& file = packed.location.folder;
    PackagePlace place{.package = packed.package,
                       .unpacked = std::make_shared<HeldFolder>(one_file::is_named_like_one(file)
                                                                    ? one_file::unpack(file)
                                                                    : unpack_zip(file))};
    Location& location = place.location;
    location.boundary = fs::canonical(fs::directory_iterator(place.unpacked->path())->path());
    location.folder = below_wrappers(location.boundary);
    return place;
}

Recognition recognition_of(const Location& location) {
    const Confinement confinement(location.boundary);
    const Format* format = format_of(location);
    if (format == nullptr) return Recognition::none;
    return format == &formats.back() ? Recognition::by_tests : Recognition::by_settings;
}

Summary summarize_package(const PackagePlace& place) {
    return with_package(place,
                        [&](const Format& format) { return format.summarize(place.location); });
}

Problem read_package(const PackagePlace& place, Reading reading) {
    return with_package(place,
                        [&](const Format& format) { return format.read(place.location, reading); });
}

Problem read_in_full(const Summary& summary) {
    Problem problem = read_package(
        summary.unpacked ? locate(summary.package)
                         : PackagePlace{summary.package, {summary.boundary, summary.folder}});
    problem.id = summary.id;
    problem.origin = summary.origin;
    return problem;
}

std::string own_name(const fs::path& package) {
    std::error_code inside_zip;
    const bool is_file = is_named_like_zip(package) ? !fs::is_directory(package, inside_zip)
                                                    : fs::is_regular_file(package, inside_zip);
    return is_file ? name_of_packed(package) : package.filename().string();
}

Text not_a_package(const fs::path& path) {
    return text(
        "{0} is not a problem package: it has no problem.yaml, no problem.xml and no tests that "
        "olymp knows. Put the tests into tests/, named like 01 and 01.a, or 1.in and 1.out",
        "{0} — не пакет задачи: там нет ни problem.yaml, ни problem.xml, ни тестов с привычными "
        "именами. Положите тесты в папку tests/ и назовите их 01 и 01.a либо 1.in и 1.out",
        path.string());
}

Text unreadable(const fs::path& path, const std::error_code& error) {
    if (error == std::errc::no_such_file_or_directory) {
        return text(
            "{0} is not there. If it was renamed or moved, put it back or give its new path",
            "{0}: такой папки или файла нет. Если их переименовали или перенесли, верните "
            "их на место или укажите новый путь",
            path.string());
    }
    return text("cannot read {0}: {1}. Let the user who runs olymp read it",
                "Не удаётся прочитать {0}: {1}. Дайте право на чтение пользователю, от имени "
                "которого работает olymp",
                path.string(), error.message());
}

bool is_on_disk(const fs::path& path) {
    std::error_code error;
    return fs::exists(fs::status(path, error)) || error == std::errc::not_a_directory;
}

Problem open_problem(const std::string& name, Reading reading) {
    if (is_bundled(name)) return read_package(bundled_place(name), reading);
    if (is_on_disk(name)) return read_sole_package(name, reading);
    if (contains(name, "/") || one_file::is_named_like_one(name))
        throw UserError("there is no package at {}", name);
    std::vector<std::string> ids;
    for (const fs::path& folder : folder_entries(bundled_folder()))
        ids.push_back(folder.filename());
    const std::string meant = closest(name, ids);
    if (!meant.empty()) throw UserError("unknown problem \"{}\"; did you mean {}?", name, meant);
    throw UserError("unknown problem \"{}\"; the bundled ones are {}", name, fmt::join(ids, ", "));
}

}  // namespace olymp
