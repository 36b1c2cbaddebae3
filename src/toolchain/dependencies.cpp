#include "toolchain/dependencies.hpp"

#include <algorithm>
#include <deque>

#include "toolchain/references.hpp"

namespace olymp {
namespace {

const fs::path& jurylib() {
    static const fs::path folder = (shared_folder() / "jurylib").lexically_normal();
    return folder;
}

bool leads_outside(const fs::path& name) {
    return name.empty() || name.is_absolute() || *name.begin() == ".." ||
           name.begin()->string().ends_with(':');
}

bool is_under(const fs::path& file, const fs::path& folder) {
    return !leads_outside(file.lexically_relative(folder));
}

bool is_file(const fs::path& path) {
    std::error_code ignored;  // a name may be too long
    return fs::is_regular_file(path, ignored);
}

// `path` as Windows would find it, or empty. Its part that is `root` is spelt rightly.
fs::path in_any_case(const fs::path& root, const fs::path& path) {
    fs::path found = root;
    for (const fs::path& part : path.lexically_relative(root)) {
        if (!fs::is_directory(found)) return {};
        const std::vector<fs::path> entries = folder_entries(found);
        const auto entry = std::ranges::find_if(entries, [&part](const fs::path& candidate) {
            return ascii_lower(candidate.filename().string()) == ascii_lower(part.string());
        });
        if (entry == entries.end()) return {};
        found = *entry;
    }
    return found;
}

// Whose copy is taken, where there are two.
enum class Preference { package, jurylib };

class Gatherer {
public:
    // Only files under the folders or under `package` are read.
    Gatherer(Source& source, std::vector<fs::path> folders, const fs::path& package,
             Preference preference)
        : source_(source), folders_(std::move(folders)), roots_(folders_), preference_(preference) {
        if (!package.empty()) roots_.push_back(fs::absolute(package).lexically_normal());
    }

    void gather(const fs::path& home) {
        for (const auto& [name, text] : source_.files) {
            origins_[name] = home / name;
            unread_.push_back(name);
        }
        for (; !unread_.empty(); unread_.pop_front()) {
            const std::string& name = unread_.front();
            const std::string& family = source_.language->icpc_name;
            if (family == "pascal")
                gather_for_pascal(name);
            else if (family == "java")
                gather_for_java(name);
            else
                include(name, c_inclusions(source_.files.at(name)));
        }
    }

    // Whether the package has its own copy of something that olymp could have supplied.
    bool passed_over_jurylib() const {
        return std::ranges::any_of(origins_, [](const auto& entry) {
            const std::string name = ascii_lower(entry.second.filename().string());
            return !is_under(entry.second, jurylib()) && is_file(jurylib() / name);
        });
    }

private:
    // The first of the paths that is a file, in this letter case or else in another.
    fs::path first_of(std::vector<fs::path> paths) const {
        for (fs::path& path : paths) path = path.lexically_normal();
        for (const bool exactly : {true, false}) {
            for (const fs::path& path : paths) {
                const auto root = std::ranges::find_if(
                    roots_, [&path](const fs::path& folder) { return is_under(path, folder); });
                if (root == roots_.end()) continue;
                fs::path found = exactly ? path : in_any_case(*root, path);
                if (is_file(found)) return found;
            }
        }
        return {};
    }

    // Looks for each name beside the file `asking` and in the folders, then in jurylib/.
    fs::path find(const std::vector<fs::path>& names, const std::string& asking) const {
        std::vector<fs::path> theirs;
        std::vector<fs::path> ours;
        for (const fs::path& name : names) {
            theirs.push_back(origins_.at(asking).parent_path() / name);
            for (const fs::path& folder : folders_)
                (folder == jurylib() ? ours : theirs).push_back(folder / name);
        }
        if (preference_ == Preference::jurylib) std::swap(theirs, ours);
        const fs::path found = first_of(theirs);
        return found.empty() ? first_of(ours) : found;
    }

    // Returns the file's name in the source: `wanted`, unless it has one or that is taken.
    std::string add(const fs::path& file, fs::path wanted) {
        for (const auto& [name, origin] : origins_) {
            if (origin == file) return name;
        }
        while (source_.files.contains(wanted))
            wanted.replace_filename("_" + wanted.filename().string());
        source_.files[wanted] = read_file(file);
        origins_[wanted] = file;
        unread_.push_back(wanted);
        return wanted;
    }

    fs::path find_included(const fs::path& name, bool bracketed, const std::string& asking) const {
        const bool is_well_known = is_file(jurylib() / ascii_lower(name.filename().string()));
        if (bracketed && !is_well_known &&
            (!name.has_extension() || is_file(fs::path("/usr/include") / name)))
            return {};
        std::vector<fs::path> names{name};
        // The folders around a package are seldom laid out as they were on its author's machine.
        if (leads_outside(name) || is_well_known) names.push_back(name.filename());
        if (source_.language->icpc_name == "pascal" && !name.has_extension())
            names.insert(names.end(), {name.string() + ".pas", name.string() + ".inc"});
        return find(names, asking);
    }

    // A directive is respelt where the compiler would not find its file otherwise.
    void include(const std::string& asking, const std::vector<Inclusion>& inclusions) {
        for (std::size_t left = inclusions.size(); left > 0; --left) {
            const Inclusion& inclusion = inclusions[left - 1];
            const fs::path name = fs::path(replaced(inclusion.name, "\\", "/")).lexically_normal();
            const fs::path file = find_included(name, inclusion.bracketed, asking);
            if (file.empty()) continue;
            const fs::path beside = (fs::path(asking).parent_path() / name).lexically_normal();
            const bool is_beside =
                file == (origins_.at(asking).parent_path() / name).lexically_normal();
            const bool is_as_named = file.string().ends_with("/" + name.string());
            const std::string place =
                add(file, is_beside && !leads_outside(beside)   ? beside
                          : is_as_named && !leads_outside(name) ? name
                                                                : file.filename());
            const bool is_found = place == name || (place == beside && !inclusion.bracketed);
            if (!is_found || name != inclusion.name)
                source_.files.at(asking).replace(inclusion.offset, inclusion.name.size(), place);
        }
    }

    void gather_for_pascal(const std::string& asking) {
        include(asking, pascal_inclusions(source_.files.at(asking)));
        for (const std::string& unit : pascal_units(source_.files.at(asking))) {
            if (source_.files.contains(unit + ".pas")) continue;
            const fs::path file = find({unit + ".pas", unit + ".pp"}, asking);
            // A solution may be named like a standard unit, as math.pas is.
            if (!file.empty() && is_pascal_unit(read_file(file))) add(file, unit + ".pas");
        }
    }

    void gather_for_java(const std::string& asking) {
        if (asking.ends_with(".jar")) {
            // A checker's jar may lack the library that runs it.
            if (asking == source_.compiled.front()) add_java_package("ru/ifmo/testlib");
            return;
        }
        const JavaNames names = java_names(source_.files.at(asking));
        for (const std::string& package : names.packages) add_java_package(package);
        for (const std::string& name : names.classes) {
            const fs::path file = origins_.at(asking).parent_path() / (name + ".java");
            // A solution A.java is no part of another that has an array A.
            if (is_file(file) && !contains(read_file(file), "void main"))
                compile_too(file, fs::path(asking).replace_filename(name + ".java"));
        }
    }

    // Takes it from the first folder that has its sources, or a jar with its classes.
    void add_java_package(const std::string& package) {
        // A zip does not compress its names.
        const auto holds_it = [&package](std::string_view jar) {
            return contains(jar, package + "/");
        };
        for (const auto& [name, content] : source_.files) {
            if (name.ends_with(".jar") ? holds_it(content) : name.starts_with(package + "/"))
                return;
        }
        for (const fs::path& folder : folders_) {
            const std::vector<fs::path> sources = files_in(folder / package, ".java");
            for (const fs::path& file : sources) compile_too(file, package / file.filename());
            if (!sources.empty()) return;
            for (const fs::path& jar : files_in(folder, ".jar")) {
                if (fs::file_size(jar) > largest_jar || !holds_it(read_file(jar))) continue;
                compile_too(jar, jar.filename());
                return;
            }
        }
    }

    // Libraries come before the built programs that lie among them.
    static std::vector<fs::path> files_in(const fs::path& folder, std::string_view extension) {
        if (!fs::is_directory(folder)) return {};
        std::vector<fs::path> files = folder_entries(folder);
        std::erase_if(files, [extension](const fs::path& file) {
            return file.extension() != extension || !is_file(file);
        });
        std::stable_partition(files.begin(), files.end(), [](const fs::path& file) {
            return contains(file.filename().string(), "lib");
        });
        return files;
    }

    void compile_too(const fs::path& file, const fs::path& wanted) {
        const std::string name = add(file, wanted);
        if (std::ranges::count(source_.compiled, name) == 0) source_.compiled.push_back(name);
    }

    static constexpr Bytes largest_jar = 16 * mib;

    Source& source_;
    std::vector<fs::path> folders_;
    std::vector<fs::path> roots_;
    Preference preference_;
    std::map<std::string, fs::path> origins_;  // of each file in the source
    std::deque<std::string> unread_;
};

}  // namespace

void add_dependencies(Source& source, const fs::path& home, const Surroundings& surroundings) {
    std::vector<fs::path> folders{home};
    folders.insert(folders.end(), surroundings.include_folders.begin(),
                   surroundings.include_folders.end());
    for (fs::path& folder : folders) folder = fs::absolute(folder / "").lexically_normal();
    const fs::path start = folders.front();
    folders.push_back(jurylib());

    Source spare = source;
    Gatherer gatherer(source, folders, surroundings.package, Preference::package);
    gatherer.gather(start);
    // Old versions of testlib drew other numbers, and so would make other tests.
    if (!gatherer.passed_over_jurylib() || source.mentions("rnd.")) return;
    Gatherer(spare, folders, surroundings.package, Preference::jurylib).gather(start);
    source.spare_files = std::move(spare.files);
}

}  // namespace olymp
