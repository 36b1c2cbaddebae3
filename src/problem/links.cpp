#include "problem/links.hpp"

#include <algorithm>

#include "base/confinement.hpp"
#include "base/error.hpp"

namespace olymp {
namespace {

constexpr std::size_t most_package_files = 200'000;
constexpr int deepest_package_folder = 32;

bool has_entry(const fs::path& folder, const char* name) {
    std::error_code unreadable;
    return fs::exists(folder / name, unreadable);
}

// Such a folder holds unrelated things, whatever lies in it.
bool is_too_wide(const fs::path& folder) {
    std::error_code absent;
    const char* home = std::getenv("HOME");
    return !folder.has_filename() ||
           (home != nullptr && is_under(fs::canonical(home, absent), folder)) ||
           (fs::status(folder, absent).permissions() & fs::perms::sticky_bit) != fs::perms::none;
}

struct FileWalk {
    const fs::path& boundary;
    const std::function<void(const fs::path&)>& visit;
    std::vector<fs::path> strays;
    std::size_t count = 0;

    void take(const fs::directory_entry& entry, int depth) {
        if (++count > most_package_files || depth > deepest_package_folder) {
            throw UserError(
                text("{0}: a package may have {1} files, in folders {2} deep. Move out what "
                     "judging does not need",
                     "{0}: в пакете может быть не больше {1} файлов и {2} уровней папок. Уберите "
                     "из него то, что не нужно для проверки",
                     entry.path().string(), most_package_files, deepest_package_folder));
        }
        std::error_code dangling;
        const bool is_plain = depth > 0 && !entry.is_symlink(dangling) &&
                              (entry.is_regular_file(dangling) || entry.is_directory(dangling));
        if (!is_plain && !is_safe_within(entry, boundary)) return strays.push_back(entry);
        if (entry.is_regular_file(dangling)) return visit(entry);
        if (!entry.is_directory(dangling)) return;
        for (const fs::directory_entry& inner :
             fs::directory_iterator(entry, fs::directory_options::skip_permission_denied))
            take(inner, depth + 1);
    }
};

Text describe_stray(const fs::path& stray) {
    return text(
        "{0} leads outside its package's repository or round in a circle, or is not an ordinary "
        "file, so olymp does not read it. Put a copy in its place",
        "{0} ведёт за пределы архива или по кругу либо не является обычным файлом, поэтому olymp "
        "его не читает. Положите на это место копию",
        stray.string());
}

bool is_for_people(const fs::path& relative) {
    const std::string name = ascii_lower(relative.begin()->string());
    return !contains(relative.extension().native(), "yaml") &&
           std::ranges::any_of(std::array{"solution", "submissions", "statement", "attachments",
                                          "problem_statement", "input_validators"},
                               [&name](const char* start) { return name.starts_with(start); });
}

// The stray that `path` is, lies in or holds.
const fs::path* stray_at(const fs::path& path, const std::vector<fs::path>& strays) {
    const fs::path normal = path.lexically_normal();
    const auto found = std::ranges::find_if(strays, [&normal](const fs::path& stray) {
        return is_under(normal, stray) || is_under(stray, normal);
    });
    return found == strays.end() ? nullptr : &*found;
}

std::vector<fs::path> needed_to_judge(const Problem& problem) {
    std::vector<fs::path> paths{problem.included_code};
    for (const JuryProgram* program : programs_needed_to_judge(problem))
        paths.push_back(program->path);
    for (const Test& test : problem.tests) paths.insert(paths.end(), {test.input, test.answer});
    return paths;
}

void shed_extras(Problem& problem, const std::vector<fs::path>& strays) {
    const auto is_stray = [&](const fs::path& path) { return stray_at(path, strays) != nullptr; };
    const auto has_stray = [&](const auto& files) {
        return is_stray(files.input) || is_stray(files.answer);
    };
    for (fs::path* path : {&problem.statement.en, &problem.statement.ru, &problem.editorial.en,
                           &problem.editorial.ru, &problem.model.path, &problem.generator.path,
                           &problem.visualizer.path}) {
        if (is_stray(*path)) path->clear();
    }
    std::erase_if(problem.attachments, is_stray);
    std::erase_if(problem.invalid_inputs, has_stray);
    std::erase_if(problem.validators, [&](const auto& each) { return is_stray(each.path); });
    std::erase_if(problem.solutions, [&](const auto& each) { return is_stray(each.program.path); });
    std::erase_if(problem.samples, [&](const Sample& each) {
        return is_stray(each.input) || is_stray(each.output);
    });
    std::erase_if(problem.output_cases, [&](const OutputCase& each) {
        return has_stray(each.test) || is_stray(each.output);
    });
}

}  // namespace

bool is_marked_as_collection(const fs::path& folder) {
    return std::ranges::any_of(
        std::array{".git", "contest.yaml", "problems.yaml", "contest.xml", "conf/serve.cfg",
                   "challenge.xml", "statements/olymp.sty", "lib/testlib.h", "lib/testlib.pas",
                   "lib/testlib.pp", "lib/testlib4j.jar"},
        [&folder](const char* mark) { return has_entry(folder, mark); });
}

fs::path boundary_around(const fs::path& folder) {
    fs::path boundary = folder;
    for (fs::path above = folder; !is_too_wide(above); above = above.parent_path()) {
        if (is_marked_as_collection(above)) boundary = above;
        if (has_entry(above, ".git")) break;
    }
    return boundary;
}

std::vector<fs::path> walk_files(const fs::path& start, const fs::path& boundary,
                                 const std::function<void(const fs::path&)>& visit) {
    FileWalk walk{boundary, visit};
    std::error_code absent;
    walk.take(fs::directory_entry(start, absent), 0);
    return walk.strays;
}

std::vector<const JuryProgram*> programs_needed_to_judge(const Problem& problem) {
    std::vector<const JuryProgram*> programs;
    const auto add = [&programs](const JuryProgram& program) {
        const auto is_same = [&program](const JuryProgram* known) { return *known == program; };
        if (!program.empty() && std::ranges::none_of(programs, is_same))
            programs.push_back(&program);
    };
    add(problem.checker);
    add(problem.interactor);
    add(problem.grader);
    for (const Test& test : problem.tests) {
        if (test.input.empty())
            add(test.generator_program.empty() ? problem.generator : test.generator_program);
        if (test.answer.empty()) add(problem.model);
    }
    return programs;
}

void expect_unneeded(const std::vector<fs::path>& withheld, const fs::path& folder) {
    for (const fs::path& path : withheld) {
        if (!is_for_people(path.lexically_relative(folder))) throw UserError(describe_stray(path));
    }
}

void shed_strays(Problem& problem, const std::vector<fs::path>& withheld) {
    const auto ignore = [](const fs::path&) {};
    std::vector<fs::path> strays = walk_files(problem.folder, problem.boundary, ignore);
    for (const fs::path& outside : problem.outside_files) {
        for (const fs::path& stray : walk_files(outside, problem.boundary, ignore))
            strays.push_back(stray.lexically_normal());
    }
    if (strays.empty()) return expect_unneeded(withheld, problem.folder);
    for (const fs::path& path : needed_to_judge(problem)) {
        if (const fs::path* stray = stray_at(path, strays)) throw UserError(describe_stray(*stray));
    }
    expect_unneeded(withheld, problem.folder);
    shed_extras(problem, strays);
    for (const fs::path& stray : strays) problem.flaws.push_back(describe_stray(stray));
}

}  // namespace olymp
