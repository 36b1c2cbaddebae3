#include "problem/formats/plain_programs.hpp"

#include <algorithm>

#include "base/confinement.hpp"
#include "base/error.hpp"
#include "problem/formats/common.hpp"

namespace olymp::plain {
namespace {

std::string lower_stem(const fs::path& file) {
    return ascii_lower(file.stem().native());
}

std::string lower_extension(const fs::path& file) {
    return ascii_lower(file.extension().native());
}

// What lies in the problem's folder, and in those where juries keep their programs.
std::vector<fs::path> program_places(const fs::path& folder) {
    std::vector<fs::path> files = folder_entries(folder);
    const std::vector<fs::path> own = files;
    for (const char* part : {"tests", "src", "files", "test", "jury"}) {
        for (const fs::path& entry : own) {
            if (ascii_lower(entry.filename().native()) == part)
                std::ranges::copy(folder_entries(entry), std::back_inserter(files));
        }
    }
    return files;
}

bool makes_tests(const fs::path& file) {
    const std::string stem = lower_stem(file);
    const std::string extension = lower_extension(file);
    if (is_among(extension, ".hand .manual")) return true;
    if (is_among(extension, ".zip .rar .7z .lst")) return stem.starts_with("test");
    if (!is_source(file)) return false;
    return is_among(stem, "tests doall dotests dorand") ||
           (stem.starts_with("do") && is_digits(stem.substr(2))) || stem.starts_with("gen") ||
           stem.ends_with("gen") || stem.ends_with("generator") || stem.starts_with("split") ||
           stem.starts_with("tests_");
}

// The solutions of a problem called checkers are no checkers.
bool is_named_like_a_checker(const fs::path& file, const std::string& problem_name) {
    std::string stem = lower_stem(file);
    if (stem.starts_with(problem_name)) stem.erase(0, problem_name.size());
    return (is_source(file) || lower_extension(file) == ".exe") &&
           (contains(stem, "check") || contains(stem, "chk"));
}

// Comparing tokens in place of such a program would misjudge.
void adopt_or_refuse_checker(Problem& problem) {
    const std::string name = ascii_lower(problem.folder.filename().native());
    std::vector<fs::path> likely = folder_entries(problem.folder);
    std::erase_if(likely,
                  [&](const fs::path& file) { return !is_named_like_a_checker(file, name); });
    if (likely.empty()) return;
    std::vector<fs::path> sure = likely;
    std::erase_if(sure, [](const fs::path& file) {
        return !is_source(file) || !contains(ascii_lower(read_start(file, 64 * kib)), "testlib");
    });
    if (sure.size() != 1) {
        throw UserError(text(
            "{0} looks like a checker; call it check{1}, or write \"compare: exact\" in olymp.yaml "
            "to compare tokens",
            "{0} похож на чекер: назовите его check{1} или напишите в olymp.yaml строку «compare: "
            "exact», чтобы сравнивать ответы по словам",
            likely[0].string(), likely[0].extension().string()));
    }
    problem.checker = {sure[0], Protocol::testlib};
    problem.assumptions.push_back(
        text("{0} is taken for the checker", "Чекером считается {0}", sure[0].filename().string()));
}

void refuse_graders(const fs::path& folder) {
    for (const fs::path& file : folder_entries(folder)) {
        const std::string stem = lower_stem(file);
        const bool is_grader =
            stem == "grader" && (is_source(file) || lower_extension(file) == ".exe");
        const bool is_unit =
            (stem == "unit" || stem.starts_with("unit-")) && fs::is_directory(file);
        if (!is_grader && !is_unit) continue;
        throw UserError(text(
            "{0}: graders that are compiled with a solution are not supported in a plain folder; "
            "remove it if solutions read the tests themselves",
            "{0}: модули жюри, которые компилируются вместе с решением, в обычной папке не "
            "поддерживаются. Если решения читают тесты сами, удалите этот модуль",
            file.string()));
    }
}

// The nearest lib/ comes first.
void add_libraries(Problem& problem, const Location& location) {
    problem.include_folders = {location.folder, location.folder / "files"};
    for (fs::path above = location.folder;
         is_under(above, location.boundary) && above.has_filename(); above = above.parent_path()) {
        std::vector<fs::path> files = folder_entries(above / "lib");
        std::erase_if(files, [](const fs::path& file) {
            return !is_among(lower_extension(file), ".h .hpp .pas .pp .inc .jar");
        });
        if (!files.empty()) problem.include_folders.push_back(above / "lib");
        if (above != location.folder)
            std::ranges::copy(files, std::back_inserter(problem.outside_files));
    }
}

}  // namespace

bool is_source(const fs::path& file) {
    return is_among(lower_extension(file),
                    ".dpr .pas .pp .java .py .c .cpp .cc .cxx .go .cs .kt .pl .bas .vb .d .rs .rb "
                    ".js .hs .php");
}

fs::path find_named(const fs::path& folder, std::string_view stems) {
    const auto rank = [](const fs::path& file) {
        const std::vector<std::string> best_last = split(".jar .exe .dpr .pas .java .py .c .cpp");
        const auto place = std::ranges::find(best_last, lower_extension(file));
        return place == best_last.end() ? 0 : place - best_last.begin() + 1;
    };
    fs::path found;
    for (const fs::path& file : program_places(folder)) {
        // A check.cmd runs a solution on every test.
        if (is_among(lower_stem(file), stems) &&
            !is_among(lower_extension(file), ".cmd .bat .txt") &&
            (found.empty() || rank(file) > rank(found)))
            found = file;
    }
    return found;
}

fs::path find_checker(const fs::path& folder) {
    return find_named(folder, "check checker");
}

std::vector<fs::path> find_test_makers(const fs::path& folder) {
    const std::string name = ascii_lower(folder.filename().native());
    std::vector<fs::path> files = program_places(folder);
    std::erase_if(files, [&](const fs::path& file) {
        // The solutions of a problem called genome are no generators.
        const std::string stem = lower_stem(file);
        return !makes_tests(file) || (stem.starts_with(name) && !stem.ends_with("_gen"));
    });
    return files;
}

void add_jury_programs(Problem& problem, const Location& location, const Yaml& extras) {
    const fs::path& folder = location.folder;
    refuse_graders(folder);
    if (problem.interactor.empty())
        problem.interactor = {find_named(folder, "interactor interact"), Protocol::testlib};
    if (problem.checker.empty()) problem.checker = {find_checker(folder), Protocol::testlib};
    if (problem.checker.empty() && !extras["compare"]) adopt_or_refuse_checker(problem);
    if (const fs::path validator = find_named(folder, "validate validator"); !validator.empty())
        problem.validators = {{validator, Protocol::testlib}};
    add_libraries(problem, location);
}

}  // namespace olymp::plain
