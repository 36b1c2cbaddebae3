#include "problem/search.hpp"

#include <algorithm>

#include "base/confinement.hpp"
#include "base/error.hpp"
#include "problem/formats/bapctools.hpp"
#include "problem/formats/common.hpp"
#include "problem/formats/ejudge.hpp"
#include "problem/formats/polygon.hpp"
#include "problem/links.hpp"
#include "problem/unpack.hpp"

namespace olymp {
namespace {

constexpr std::size_t most_searched_folders = 100'000;
constexpr std::size_t deepest_search = 32;

bool is_one_of(const std::string& name, std::string_view names) {
    return is_among(ascii_lower(name), names);
}

// Tools keep their own files there, some of which are named like tests.
bool belongs_to_a_tool(const fs::path& folder) {
    return is_one_of(folder.filename(),
                     "node_modules __pycache__ __macosx venv cvs testdata_tools var lost+found");
}

bool is_named_like_test(const fs::path& file) {
    const std::string name = ascii_lower(file.filename().string());
    const std::size_t digit = name.find_first_of("0123456789");
    return is_one_of(file.extension(), ".ans .out") ||
           (digit != std::string::npos &&
            is_one_of(name.substr(0, digit), "in input input. input_ test test_"));
}

struct Contents {
    std::vector<fs::directory_entry> inner;  // folders, zips and one-file problems
    bool has_checker = false;
    bool has_problem_parts = false;  // of which a contest may have some too
    bool has_test_like_files = false;
};

Contents contents_of(const fs::path& folder) {
    Contents contents;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
        if (entry.path().filename().native().starts_with('.')) continue;
        std::error_code dangling;
        const bool is_folder = entry.is_directory(dangling);
        if (is_folder || is_packed(entry)) contents.inner.push_back(entry);
        contents.has_checker |=
            !is_folder && is_one_of(entry.path().stem(), "check checker interactor");
        contents.has_test_like_files |= !is_folder && is_named_like_test(entry);
        contents.has_problem_parts |= is_one_of(
            entry.path().filename(),
            "tests tests.zip submissions solutions problem_statement olymp.yaml problem.yaml "
            "problem.yml problem.xml problem.cfg statement.xml domjudge-problem.ini input.txt");
    }
    std::ranges::sort(contents.inner);
    return contents;
}

bool has_an_answer(const PackagePlace& place) {
    try {
        return std::ranges::any_of(read_package(place).tests,
                                   [](const Test& test) { return !test.answer.empty(); });
    } catch (const UserError&) {
        return false;
    }
}

class Search {
public:
    Sightings run(const fs::path& root) {
        guarded({{root}}, [&] {
            const PackagePlace place = locate(root);
            root_ = place.location.folder;
            for (fs::path above = root_.parent_path(); is_under(above, place.location.boundary);
                 above = above.parent_path())
                note_set({place.location.boundary, above});
            visit({place});
        });
        if (found_.packages.empty()) refuse({{root}}, not_a_package(root));
        return std::move(found_);
    }

private:
    void refuse(Sighting at, Text reason) {
        at.refusal = std::move(reason);
        found_.packages.push_back(std::move(at));
    }

    template <typename Step>
    void guarded(const Sighting& at, Step step) {
        try {
            step();
        } catch (const fs::filesystem_error& error) {
            refuse(at, unreadable(at.place.package, error.code()));
        } catch (const std::runtime_error& error) {
            refuse(at, Error::wording_of(error));
        }
    }

    bool note_set(const Location& location) {
        const Confinement confinement(location.boundary);
        for (const auto read :
             {ejudge::problem_set, polygon::problem_set, bapctools::problem_set}) {
            if (auto set = read(location.folder)) {
                if (localized(set->title, Locale::en).empty())
                    set->title = verbatim(location.folder.filename());
                found_.sets.push_back(std::move(*set));
                return true;
            }
        }
        return false;
    }

    void visit(const Sighting& at) {
        const Location& location = at.place.location;
        if (note_set(location)) return visit_contest(at, ProblemSet(found_.sets.back()));
        const Recognition recognition = recognition_of(location);
        if (recognition == Recognition::by_settings) return found_.packages.push_back(at);

        const Contents contents = contents_of(location.folder);
        const bool looks_like_problem = contents.has_checker || contents.has_problem_parts;
        // A stray notes.dat or Makefile.in must not hide the problems beside it.
        if (recognition == Recognition::by_tests &&
            (looks_like_problem || contents.inner.empty() || has_an_answer(at.place)))
            return found_.packages.push_back(at);
        const std::size_t before = found_.packages.size();
        if (!belongs_to_a_tool(location.folder) || at.trail.empty()) descend(at, contents);
        if (contents.has_checker) forget_bare_tests(before);
        if (found_.packages.size() > before) return;
        if (recognition == Recognition::by_tests) return found_.packages.push_back(at);
        if (looks_like_problem || contents.has_test_like_files)
            refuse(at, not_a_package(at.place.package));
    }

    // Judged without the checker that lies above them, they would give wrong verdicts.
    void forget_bare_tests(std::size_t first) {
        const auto are_bare = [](const Sighting& each) {
            if (each.refusal) return true;
            const Contents contents = contents_of(each.place.location.folder);
            return !contents.has_checker && !contents.has_problem_parts;
        };
        const auto rest =
            std::remove_if(found_.packages.begin() + first, found_.packages.end(), are_bare);
        found_.packages.erase(rest, found_.packages.end());
    }

    void visit_contest(const Sighting& at, const ProblemSet& set) {
        const std::size_t before = found_.packages.size();
        descend(at, contents_of(at.place.location.folder));
        std::set<fs::path> present;
        for (std::size_t i = before; i < found_.packages.size(); ++i)
            present.insert(found_.packages[i].place.location.folder);
        for (const auto& [letter, folder] : set.entries) {
            std::error_code absent;
            if (present.contains(folder) || present.contains(fs::canonical(folder, absent)))
                continue;
            Sighting listed = at;
            for (const fs::path& name : folder.lexically_relative(at.place.location.folder))
                listed = below(listed, name);
            refuse(listed, text("The contest lists this as problem {0}, but there are no tests in "
                                "{1}. Put the problem's package there",
                                "В турнире это задача {0}, но в {1} нет тестов. Положите туда "
                                "пакет задачи",
                                letter, listed.place.package.string()));
        }
    }

    static Sighting below(Sighting at, const fs::path& name) {
        at.place.package /= name;
        at.place.location.folder /= name;
        at.trail.push_back(name);
        return at;
    }

    void descend(const Sighting& at, const Contents& contents) {
        for (const fs::directory_entry& entry : contents.inner) {
            if (++folders_ > most_searched_folders + 1) return;
            Sighting next = below(at, entry.path().filename());
            guarded(next, [&] {
                expect_within_bounds(next);
                if (entry.is_symlink() && !follow(next)) return;
                entry.is_directory() ? visit(next) : visit_packed(next);
            });
        }
    }

    void expect_within_bounds(const Sighting& at) const {
        if (folders_ <= most_searched_folders && at.trail.size() <= deepest_search) return;
        throw UserError(
            text("{0}: the search stops here, as it takes at most {1} folders, {2} deep. Point "
                 "olymp at a smaller folder",
                 "{0}: здесь поиск остановлен, он ограничен {1} папками и {2} уровнями. Укажите "
                 "папку поменьше",
                 at.place.package.string(), most_searched_folders, deepest_search));
    }

    // Returns whether there is anything new behind the link.
    bool follow(Sighting& at) {
        Location& location = at.place.location;
        const fs::path target = fs::canonical(location.folder);
        // Linking a package into the folder that is served is a way of pointing at it.
        if (at.trail.size() == 1 && !at.place.unpacked && !is_under(root_, target)) {
            Location linked = is_under(target, location.boundary)
                                  ? Location{location.boundary, target}
                                  : Location{boundary_around(target), target};
            if (!fs::is_directory(target) || recognition_of(linked) != Recognition::none) {
                location = std::move(linked);
                return true;
            }
        }
        if (!is_under(target, location.boundary)) {
            throw UserError(
                text("{0} is a link that leads outside the folder that olymp was given. Give it "
                     "that place too, or put a copy here",
                     "{0} — ссылка за пределы указанной папки. Укажите и то место, куда она ведёт, "
                     "или положите сюда копию",
                     at.place.package.string()));
        }
        location.folder = target;
        return !is_under(target, root_) && !is_under(root_, target) &&
               followed_.insert(target).second;
    }

    void visit_packed(Sighting at) {
        if (!at.place.unpacked) room_for_inner_zips_ = largest_unpacked;
        if (at.place.unpacked && is_named_like_zip(at.place.package)) take_room(at.place);
        at.trail.back() = name_of_packed(at.trail.back());
        at.place = unpacked(at.place);
        const std::size_t before = found_.packages.size();
        visit(at);
        if (found_.packages.size() == before && at.trail.size() == 1)
            refuse(at, not_a_package(at.place.package));
    }

    // The zips within one zip share a bound, or else each could be a bomb of its own.
    void take_room(const PackagePlace& zip) {
        const Bytes size = unpacked_size(zip.location.folder);
        if (size > room_for_inner_zips_) throw UserError(too_large_to_unpack(zip.package));
        room_for_inner_zips_ -= size;
    }

    fs::path root_;
    Sightings found_;
    std::set<fs::path> followed_;
    std::size_t folders_ = 0;
    Bytes room_for_inner_zips_ = largest_unpacked;
};

}  // namespace

Sightings search_for_packages(const fs::path& root) {
    return Search().run(root);
}

}  // namespace olymp
