#include "problem/formats/icpc_submissions.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>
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
        for (const Yaml& word : rules[key].items()) word.choice(verdict_words);
        if (rules[key])
            expectation.*field =
                verdicts_called(fmt::format("{}", fmt::join(rules[key].strings(), " ")));
    }
    if (const std::vector<Yaml> range = rules["score"].items(); !range.empty()) {
        expectation.score = {range.front().number(0, 1e18).value_or(0),
                             range.back().number(0, 1e18).value_or(0)};
    }
    expectation.message = rules["message"].string();
    if (rules["permitted"])
        expectation.bounds_time = !expectation.permitted->contains(Verdict::tle);
    const std::string use = ascii_lower(rules["use_for_time_limit"].string());
    if (use == "false" || use == "lower") expectation.bounds_time = use == "lower";
}

bool is_scope(const std::string& key) {
    return std::ranges::count(split("language entrypoint authors model_solution permitted required "
                                    "score message use_for_time_limit"),
                              key) == 0;
}

void declare(JurySolution& solution, const Yaml& rules, bool replaces_default) {
    amend(replaces_default ? solution.expectations.front() : solution.expectations.emplace_back(),
          rules);
    JuryProgram& program = solution.program;
    program.language = replaced(rules["language"].string(program.language), "python3", "python");
    program.entry_point = rules["entrypoint"].string(program.entry_point);
    // The format asks for this on every pattern that matches, but packages say it once.
    if (ascii_lower(rules["use_for_time_limit"].string()) == "false")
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

}  // namespace

void read_submissions(Problem& problem, bool legacy) {
    const fs::path root = problem.folder / "submissions";
    const auto declarations = Yaml::load(root / "submissions.yaml").entries();
    std::optional<std::size_t> named_model;
    for (const fs::path& folder : package_entries(root)) {
        const std::string kind = folder.filename();
        for (const fs::path& program : package_entries(folder)) {
            JurySolution& solution =
                problem.solutions.emplace_back(undeclared(problem, kind, program, legacy));
            for (const auto& [pattern, rules] : declarations) {
                if (!glob_matches(pattern, solution.name)) continue;
                declare(solution, rules, pattern == kind);
                if (rules["model_solution"].flag()) named_model = problem.solutions.size() - 1;
            }
            if (kind == "accepted" && is_better_model(program, problem.model.path))
                problem.model = solution.program;
        }
    }
    if (named_model) problem.model = problem.solutions[*named_model].program;
    for (const auto& [pattern, rules] : declarations) {
        const auto is_named = [&pattern = pattern](const JurySolution& solution) {
            return glob_matches(pattern, solution.name);
        };
        if (std::ranges::none_of(problem.solutions, is_named))
            problem.flaws.push_back(
                verbatim("submissions.yaml: " + pattern + " matches no solution"));
    }
}

}  // namespace olymp::icpc
