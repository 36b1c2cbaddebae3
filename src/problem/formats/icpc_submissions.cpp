#include "problem/formats/icpc_submissions.hpp"

#include <algorithm>

#include "base/yaml.hpp"

namespace olymp::icpc {
namespace {

const std::vector<std::string> verdict_words{"AC", "WA", "TLE", "RTE"};

// The format has four verdicts where olymp has more.
std::set<Verdict> verdicts_called(const std::vector<std::string>& words) {
    using enum Verdict;
    std::set<Verdict> verdicts;
    for (const std::string& word : words) {
        if (word == "AC") verdicts.insert(ac);
        if (word == "WA") verdicts.insert({wa, pe, ole});
        if (word == "TLE") verdicts.insert({tle, ile});
        if (word == "RTE") verdicts.insert({re, mle, ole});
    }
    return verdicts;
}

Expectation expectation_of_folder(const std::string& folder) {
    const auto rule = [](const char* permitted, const char* required) {
        return Expectation{.permitted = verdicts_called(split(permitted)),
                           .required = verdicts_called(split(required))};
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
        if (rules[key]) expectation.*field = verdicts_called(rules[key].strings());
    }
    if (const std::vector<Yaml> range = rules["score"].items(); !range.empty()) {
        expectation.score = {range.front().number(0, 1e18).value_or(0),
                             range.back().number(0, 1e18).value_or(0)};
    }
    expectation.message = rules["message"].string();
}

bool is_scope(const std::string& key) {
    return std::ranges::count(split("language entrypoint authors model_solution permitted required "
                                    "score message use_for_time_limit"),
                              key) == 0;
}

void declare(JurySolution& solution, const Yaml& rules, bool replaces_default) {
    amend(replaces_default ? solution.expectations.front() : solution.expectations.emplace_back(),
          rules);
    solution.language = rules["language"].string(solution.language);
    for (const auto& [key, scoped] : rules.entries()) {
        if (is_scope(key))
            amend(solution.expectations.emplace_back(Expectation{.scope = key}), scoped);
    }
}

}  // namespace

void read_submissions(Problem& problem) {
    const fs::path root = problem.folder / "submissions";
    const auto declarations = Yaml::load(root / "submissions.yaml").entries();
    for (const fs::path& folder : folder_entries(root)) {
        const std::string kind = folder.filename();
        for (const fs::path& program : folder_entries(folder)) {
            JurySolution& solution = problem.solutions.emplace_back();
            solution.name = kind + "/" + program.filename().string();
            solution.program = program;
            solution.expectations = {expectation_of_folder(kind)};
            if (kind == "accepted" && problem.model.empty()) problem.model = program;
            for (const auto& [pattern, rules] : declarations) {
                if (!glob_matches(pattern, solution.name)) continue;
                declare(solution, rules, pattern == kind);
                if (rules["model_solution"].flag()) problem.model = program;
            }
        }
    }
    for (const auto& [pattern, rules] : declarations) {
        const auto is_named = [&pattern = pattern](const JurySolution& solution) {
            return glob_matches(pattern, solution.name);
        };
        if (std::ranges::none_of(problem.solutions, is_named))
            problem.flaws.push_back("submissions.yaml: " + pattern + " matches no solution");
    }
}

}  // namespace olymp::icpc
