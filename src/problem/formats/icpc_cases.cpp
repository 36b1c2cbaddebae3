#include "problem/formats/icpc_cases.hpp"

#include <algorithm>

#include "problem/formats/icpc_groups.hpp"
#include "problem/formats/icpc_tests.hpp"

namespace olymp::icpc {
namespace {

std::size_t inputs_under(const fs::path& entry) {
    if (entry.extension() == ".in") return 1;
    std::size_t count = 0;
    for (const fs::path& part : parts_in_order(package_entries(entry))) count += inputs_under(part);
    return count;
}

void note_unread(Problem& problem, const std::string& name, std::size_t count, const Text& why) {
    if (count > 0)
        problem.unread_cases.push_back(text("data/{0}: {1} not run, as {2}",
                                            "data/{0}: не запущено тестов — {1}, так как {2}", name,
                                            count, why));
}

// Earlier versions have the folders' names in the plural, and before them all kinds lay in bad/.
void read_folder_of_cases(Problem& problem, const fs::path& folder, const Test& defaults) {
    const std::string name = folder.filename();
    const std::string kind = name.ends_with('s') ? name.substr(0, name.size() - 1) : name;
    if (!contains(" invalid_input invalid_answer invalid_output valid_output bad ",
                  " " + kind + " "))
        return note_unread(problem, name, inputs_under(folder),
                           text("the format has no tests there", "в формате там нет тестов"));
    std::size_t answers = 0;
    std::size_t dialogues = 0;
    for (const Test& test : tests_under(
             problem, name, configured(problem, defaults, Yaml::load(folder / "testdata.yaml")))) {
        const fs::path output = problem.folder / "data" / (test.name + ".out");
        const bool is_output = kind.ends_with("output") || (kind == "bad" && fs::exists(output));
        if (is_output && problem.is_dialogue()) {
            ++dialogues;
        } else if (is_output) {
            problem.output_cases.push_back({test, output, kind == "valid_output"});
        } else if (kind == "invalid_input" || (kind == "bad" && test.answer.empty())) {
            problem.invalid_inputs.push_back(test);
        } else {
            ++answers;
        }
    }
    note_unread(
        problem, name, answers,
        text("answer validators are not supported", "валидаторы ответов не поддерживаются"));
    note_unread(problem, name, dialogues,
                text("a dialogue has no one output", "у диалога нет единственного вывода"));
}

// At least how many tests an entry of BAPCtools' generators.yaml makes.
std::size_t recipes_in(const Yaml& entry) {
    if (!entry.is_map()) return entry && !entry.is_list() ? 1 : 0;
    if (entry["generate"] || entry["copy"] || entry["in"]) return 1;
    std::size_t count = 0;
    for (const Yaml& item : entry["data"].items()) {
        for (const auto& [name, inner] : item.entries()) count += recipes_in(inner);
    }
    return count;
}

void note_ungenerated(Problem& problem) {
    const Yaml recipes = Yaml::load(problem.folder / "generators/generators.yaml")["data"];
    for (const auto& [name, entry] : recipes.entries()) {
        if (contains(name, "/") || name.starts_with('.')) continue;
        const std::size_t listed = recipes_in(entry);
        const std::size_t present = inputs_under(problem.folder / "data" / name);
        if (present >= listed) continue;
        // A problem that lacks some of its tests would otherwise pass for a whole, easier one.
        (name == "secret" ? problem.flaws : problem.unread_cases)
            .push_back(text("data/{0} lacks {1} of the cases in generators.yaml; make them with "
                            "BAPCtools' `bt generate`",
                            "в data/{0} нет части тестов из generators.yaml ({1}); создайте их "
                            "командой `bt generate` из BAPCtools",
                            name, listed - present));
    }
}

void add_sample_outputs(Problem& problem) {
    for (std::size_t i = 0; i < problem.sample_count && !problem.is_dialogue(); ++i) {
        const Test& test = problem.tests[i];
        if (const fs::path shown = problem.folder / "data" / (test.name + ".out");
            fs::exists(shown)) {
            problem.output_cases.push_back({test, shown, true});
        } else if (!test.answer.empty() && !problem.root.is_scored_by<Grading>()) {
            problem.output_cases.push_back({test, test.answer, true});
        }
    }
}

}  // namespace

void read_validation_cases(Problem& problem) {
    const fs::path data = problem.folder / "data";
    Test defaults;
    for (const char* settings : {"testdata.yaml", "test_group.yaml"})
        defaults = configured(problem, std::move(defaults), Yaml::load(data / settings));
    for (const fs::path& entry : parts_in_order(package_entries(data))) {
        if (entry.filename() != "sample" && entry.filename() != "secret")
            read_or_note(problem.flaws, [&] { read_folder_of_cases(problem, entry, defaults); });
    }
    add_sample_outputs(problem);
    read_or_note(problem.unread_cases, [&problem] { note_ungenerated(problem); });
    if (!package_entries(problem.folder / "answer_validators").empty())
        problem.unread_cases.push_back(
            text("answer_validators/: not run, as they are not supported",
                 "answer_validators/: не запущены, так как валидаторы "
                 "ответов не поддерживаются"));
}

}  // namespace olymp::icpc
