#include "problem/formats/plain.hpp"

#include <algorithm>

#include "base/confinement.hpp"
#include "problem/formats/common.hpp"
#include "problem/formats/extras.hpp"
#include "problem/formats/plain_checks.hpp"
#include "problem/formats/plain_programs.hpp"
#include "problem/formats/plain_solutions.hpp"
#include "problem/formats/plain_tests.hpp"

namespace olymp::plain {
namespace {

// ejudge keeps tests and pupils' runs in a contest's own folders.
bool is_part_of_ejudge(const Location& location) {
    for (fs::path above = location.folder;
         is_under(above, location.boundary) && above.has_filename(); above = above.parent_path()) {
        if (fs::exists(above / "conf/serve.cfg"))
            return location.folder.parent_path() != above / "problems";
    }
    return false;
}

// Such as the tests/ of a problem, whose checker lies above it.
bool is_part_of_a_problem(const Location& location) {
    const std::string name = ascii_lower(location.folder.filename().native());
    return location.folder != location.boundary &&
           (is_name_for_tests(location.folder) ||
            is_among(name, "preliminary samples examples src")) &&
           find_checker(location.folder).empty() &&
           recognizes({location.boundary, location.folder.parent_path()});
}

// tests/A, tests/B and so on are a contest's problems, and not one problem's groups.
bool belong_to_several_problems(const FoundTests& found) {
    std::set<std::string> folders;
    for (const Test& test : found.tests) {
        const fs::path relative = test.input.lexically_relative(found.place);
        const std::string name = folded(relative.begin()->native());
        const bool is_letter = name.size() == 1 && !is_digits(name);
        const bool is_named_so =
            name.starts_with("problem") || name.starts_with("task") || name.starts_with("задача");
        const bool has_own_tests = is_name_for_tests(relative.parent_path());
        if (!relative.has_parent_path() || !(is_letter || is_named_so || has_own_tests))
            return false;
        folders.insert(name);
    }
    return folders.size() > 1;
}

// Pupils keep a sum.in and a sum.out beside their sum.pas.
bool are_scratch_files(const FoundTests& found, const Location& location) {
    if (found.are_numbered() && std::ranges::any_of(folder_entries(location.folder), is_source))
        return false;
    if (std::ranges::all_of(found.tests, [](const Test& test) { return test.answer.empty(); }))
        return true;
    if (location.folder == location.boundary) return false;
    const std::vector<fs::path> files = folder_entries(location.folder);
    const auto has_own_program = [&files](const Test& test) {
        return std::ranges::any_of(files, [&test](const fs::path& file) {
            return is_source(file) && file.stem() == test.input.stem();
        });
    };
    if (found.are_convincing()) return std::ranges::all_of(found.tests, has_own_program);
    return std::ranges::any_of(files, is_source);
}

bool awaits_tests(const fs::path& folder) {
    const std::vector<fs::path> makers = find_test_makers(folder);
    if (makers.empty()) return false;
    const auto is_in_tests = [](const fs::path& file) {
        return is_name_for_tests(file.parent_path());
    };
    const auto is_solution = [start = folder.filename().string() + "_"](const fs::path& file) {
        return is_source(file) && file.filename().native().starts_with(start);
    };
    return !find_checker(folder).empty() ||
           (std::ranges::any_of(makers, is_in_tests) &&
            std::ranges::any_of(folder_entries(folder), is_solution));
}

// They may hold limits or points.
void note_unread_settings(Problem& problem, const Location& location) {
    std::vector<fs::path> files = folder_entries(location.folder);
    if (const fs::path conf = location.folder.parent_path().parent_path() / "conf";
        is_under(conf, location.boundary))
        std::ranges::copy(folder_entries(conf), std::back_inserter(files));
    for (const fs::path& file : files) {
        if (!is_among(ascii_lower(file.filename().native()),
                      "problem.xml problem.cfg serve.cfg task.cfg score.txt"))
            continue;
        problem.assumptions.push_back(
            text("{0} has no settings for this problem that olymp can read; if it gives limits, "
                 "repeat them in olymp.yaml",
                 "В {0} нет понятных olymp настроек этой задачи; если там заданы ограничения, "
                 "повторите их в olymp.yaml",
                 file.string()));
    }
}

void name_files(Problem& problem, const TexStatement& tex) {
    if (!tex.input_file.empty()) problem.input_file = tex.input_file;
    if (!tex.output_file.empty()) problem.output_file = tex.output_file;
}

// They are what was run, so they outweigh a statement.
void follow_solutions(Problem& problem, const Yaml& extras) {
    const std::optional<FilesInUse> files = files_in_use(problem);
    if (!files || extras["input_file"] || extras["output_file"] ||
        (files->input == problem.input_file && files->output == problem.output_file))
        return;
    problem.input_file = files->input;
    problem.output_file = files->output;
    problem.assumptions.push_back(
        text("the files are {0} and {1}, as in the jury's solutions; standard streams work too",
             "Файлы называются {0} и {1}, как в решениях жюри; стандартные потоки тоже работают",
             files->input, files->output));
}

}  // namespace

bool recognizes(const Location& location) {
    const fs::path& folder = location.folder;
    const FoundTests found = find_tests(folder);

    const auto is_declared = [&] {
        return fs::exists(folder / "olymp.yaml") || !find_checker(folder).empty();
    };
    bool is_problem = false;
    if (found.tests.empty()) {
        // Reading it tells the coach that the tests are yet to be made.
        is_problem = awaits_tests(folder);
    } else if (found.place == folder) {
        is_problem = !are_scratch_files(found, location) || is_declared();
    } else {
        is_problem = !belong_to_several_problems(found) || location.folder == location.boundary ||
                     is_declared();
    }
    return is_problem && !is_part_of_ejudge(location) && !is_part_of_a_problem(location);
}

Summary summary_from(const Location& location, const TexStatement& tex) {
    Summary summary{.id = location.folder.filename(),
                    .folder = location.folder,
                    .title = verbatim(tex.title),
                    .limits = {.time = std::chrono::seconds(2),
                               .memory = 256 * mib,
                               .time_assumed = true,
                               .memory_assumed = true}};
    if (tex.time) summary.limits.set_time(*tex.time);
    if (tex.memory) summary.limits.set_memory(*tex.memory);
    return summary;
}

Summary read_summary(const Location& location) {
    Summary summary = summary_from(location, find_tex_statement(location));
    apply_extras(summary, load_extras(location.folder));
    return summary;
}

Problem read_problem(const Location& location, Reading /*reading*/) {
    const Yaml extras = load_extras(location.folder);
    const TexStatement tex = find_tex_statement(location);
    Problem problem{summary_from(location, tex)};
    apply_extras(problem, extras);
    FoundTests found = find_tests(location.folder);
    problem.tests = std::move(found.tests);
    problem.flaws = std::move(found.doubts);
    set_groups(problem, {});

    name_files(problem, tex);
    add_statement(problem, tex);
    add_solutions(problem);
    follow_solutions(problem, extras);
    add_jury_programs(problem, location, extras);
    apply_judging_extras(problem, extras);

    expect_all_tests(problem, extras);
    note_gap_in_numbers(problem);
    note_unread_settings(problem, location);
    expect_answers(problem, extras);
    expect_tolerance(problem, extras);
    return problem;
}

}  // namespace olymp::plain
