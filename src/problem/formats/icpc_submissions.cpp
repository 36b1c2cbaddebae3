#include "problem/formats/icpc_submissions.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>
#include "problem/constants.hpp"
#include "problem/formats/common.hpp"
#include "problem/formats/icpc_tests.hpp"

namespace olymp::icpc {
namespace {

const std::vector<std::string> verdict_words{"AC", "WA", "TLE", "RTE"};

// Legacy folders speak of the graders' verdict, and a comment in the source of each subtask's.
std::vector<Expectation> legacy_expectations(const Problem& problem, const std::string& folder,
                                             const fs::path& program) {
    const std::map<std::string, const char*> verdicts{{"accepted", "AC"},
                                                      {"partially_accepted", "AC"},
                                                      {"wrong_answer", "WA"},
                                                      {"time_limit_exceeded", "TLE"},
                                                      {"run_time_error", "RTE"}};
    if (folder == "compile_error") return {{.overall = {{Verdict::ce}}}};
    if (!verdicts.contains(folder)) return {{}};
    std::vector<Expectation> all{{.overall = verdicts_called(verdicts.at(folder))}};
    if (folder == "accepted") {
        // A grader may accept a solution that fails some tests.
        all[0].permitted = verdicts_called("AC");
        all[0].bounds_time = true;
    }
    if (!problem.scoring || problem.root.subgroups.empty()) return all;
    constexpr double a_little = 1e-3;
    if (folder == "partially_accepted") all[0].score = {-1e18, problem.root.max_score - a_little};

    constexpr std::string_view tag = "@EXPECTED_GRADES@";
    const std::string source = fs::is_regular_file(program) ? read_file(program) : "";
    const std::size_t start = source.find(tag);
    if (start == std::string::npos) return all;
    const std::vector<std::string> grades =
        split(source.substr(start, source.find('\n', start) - start));
    const std::vector<Group>& groups = problem.root.subgroups.back().subgroups;
    for (std::size_t i = 0; i < groups.size() && i + 1 < grades.size(); ++i) {
        all.push_back(expect_verdicts("AC " + grades[i + 1], grades[i + 1]));
        all.back().scope = groups[i].name;
    }
    return all;
}

Expectation expectation_of_folder(const std::string& folder) {
    const auto rule = [](const char* permitted, const char* required) {
        Expectation expectation = expect_verdicts(permitted, required);
        expectation.bounds_time = !contains(permitted, "TLE");
        return expectation;
    };
    if (folder == "accepted") return rule("AC", "AC");
    if (folder == "rejected") return rule("AC WA TLE RTE", "WA TLE RTE");
    if (folder == "wrong_answer") return rule("AC WA", "WA");
    if (folder == "time_limit_exceeded") return rule("AC TLE", "TLE");
    if (folder == "run_time_error") return rule("AC RTE", "RTE");
    if (folder == "brute_force") return rule("AC TLE RTE", "TLE RTE");
    return {};
}

void amend(Expectation& expectation, const Yaml& rules) {
    for (const auto& [key, field] :
         {std::pair{"permitted", &Expectation::permitted}, {"required", &Expectation::required}}) {
        std::string words;
        for (const Yaml& word : rules[key].items())
            words += verdict_words[word.choice(verdict_words).value_or(0)] + " ";
        if (rules[key]) expectation.*field = verdicts_called(words);
    }
    if (const std::vector<Yaml> range = rules["score"].items(); !range.empty()) {
        expectation.score = {range.front().number(0, 1e18).value_or(0),
                             range.back().number(0, 1e18).value_or(0)};
    }
    expectation.message = rules["message"].string();
    if (rules["permitted"])
        expectation.bounds_time = !expectation.permitted->contains(Verdict::tle);
    const std::string use = rules["use_for_time_limit"].word();
    if (use == "false" || use == "lower") expectation.bounds_time = use == "lower";
}

bool is_scope(const std::string& key) {
    return std::ranges::count(split("language entrypoint authors model_solution permitted required "
                                    "score message use_for_time_limit"),
                              ascii_lower(trimmed(key))) == 0;
}

void declare(JurySolution& solution, const Yaml& rules, bool replaces_default) {
    amend(replaces_default ? solution.expectations.front() : solution.expectations.emplace_back(),
          rules);
    JuryProgram& program = solution.program;
    // The extension says as much as `python3` does, and leaves the interpreter to the problem.
    if (const std::string language = rules["language"].word(program.language);
        language != "python3" || program.path.extension() != ".py")
        program.language = replaced(language, "python3", "python");
    program.entry_point = rules["entrypoint"].string(program.entry_point);
    // The format asks for this on every pattern that matches, but packages say it once.
    if (rules["use_for_time_limit"].word() == "false")
        solution.expectations.front().bounds_time = false;
    for (const auto& [key, scoped] : rules.entries()) {
        if (is_scope(key))
            amend(solution.expectations.emplace_back(Expectation{.scope = key}), scoped);
    }
}

// What a solution's folder alone says of it.
JurySolution undeclared(const Problem& problem, const std::string& kind, const fs::path& program,
                        bool legacy) {
    return {.name = kind + "/" + program.filename().string(),
            .program = {program},
            .expectations = legacy ? legacy_expectations(problem, kind, program)
                                   : std::vector{expectation_of_folder(kind)}};
}

// Without a word from the package, the model is in the language likeliest to be at hand.
bool is_better_model(const fs::path& candidate, const fs::path& current) {
    const auto is_cpp = [](const fs::path& file) {
        return file.extension() == ".cpp" || file.extension() == ".cc";
    };
    return current.empty() || (is_cpp(candidate) && !is_cpp(current));
}

void find_solutions(Problem& problem, bool legacy) {
    const Constants constants = Constants::of_package(problem.folder);
    for (const fs::path& folder : package_entries(problem.folder / "submissions")) {
        for (const fs::path& program : package_entries(folder)) {
            JurySolution solution = undeclared(problem, folder.filename(), program, legacy);
            if (constants.are_used_by(program)) {
                problem.unread_cases.push_back(
                    text("{0}: not run, as it uses constants",
                         "{0}: не запущено, так как использует константы", solution.name));
            } else {
                problem.solutions.push_back(std::move(solution));
            }
        }
    }
}

// Returns the last of the solutions that `pattern` matches, if any.
const JurySolution* declare_all(Problem& problem, const std::string& pattern, const Yaml& rules) {
    const JurySolution* last = nullptr;
    for (JurySolution& solution : problem.solutions) {
        if (!glob_matches(pattern, solution.name)) continue;
        declare(solution, rules, solution.name.starts_with(pattern + "/"));
        last = &solution;
    }
    if (last == nullptr)
        problem.flaws.push_back(
            text("submissions.yaml: {0} matches no solution",
                 "submissions.yaml: шаблону {0} не соответствует ни одно решение", pattern));
    return last;
}

}  // namespace

void read_submissions(Problem& problem, bool legacy) {
    find_solutions(problem, legacy);
    const JurySolution* named_model = nullptr;
    const auto read_declarations = [&] {
        for (const auto& [pattern, rules] :
             Yaml::load(problem.folder / "submissions/submissions.yaml").entries()) {
            const JurySolution* last = declare_all(problem, pattern, rules);
            if (last != nullptr && rules["model_solution"].flag()) named_model = last;
        }
    };
    // They bear on a verdict only through the time limit, or the answers that the model makes.
    if (problem.limits.inference || problem.tests.empty() ||
        std::ranges::any_of(problem.tests, &fs::path::empty, &Test::answer)) {
        read_declarations();
    } else {
        read_or_note(problem.flaws, read_declarations);
    }
    for (const JurySolution& solution : problem.solutions) {
        if (solution.name.starts_with("accepted/") &&
            is_better_model(solution.program.path, problem.model.path))
            problem.model = solution.program;
    }
    if (named_model != nullptr) problem.model = named_model->program;
}

}  // namespace olymp::icpc
