#include "problem/formats/common.hpp"

#include <algorithm>

#include "base/error.hpp"

namespace olymp {

void check_keys(Problem& problem, const Yaml& settings, std::string_view known) {
    for (const Text& remark : settings.unknown_keys(split(known)))
        problem.flaws.push_back(remark);
}

Arguments words_in(const Yaml& setting) {
    return split(fmt::format("{}", fmt::join(setting.strings(), " ")));
}

void check_words(const Yaml& setting, std::string_view known) {
    const std::vector<std::string> choices = split(known);
    for (const std::string& word : words_in(setting)) {
        if (std::ranges::count(choices, word) == 0)
            setting.refuse(
                fmt::format("expected one of {}, found \"{}\"", fmt::join(choices, ", "), word));
    }
}

std::string checked_file_name(const std::string& name) {
    if (name.empty() || name.starts_with('.') || contains(name, "/") || name.size() > 100)
        throw UserError("\"{}\" is not a plain file name", name);
    return name;
}

Text title_of_group(const std::string& name) {
    if (name == "sample") return text("Samples", "Примеры");
    return name == "secret" ? text("Tests", "Тесты") : verbatim(name.substr(name.find('/') + 1));
}

Group samples_group(std::size_t count) {
    return {.name = "sample",
            .title = title_of_group("sample"),
            .end_test = count,
            .feedback = Feedback::full};
}

void add_needs(Group& group, const Yaml& names, const std::set<std::string>& earlier) {
    for (const Yaml& need : names.items()) {
        if (!earlier.contains(need.string()))
            need.refuse(need.string() + " is not an earlier test group");
        if (std::ranges::count(group.needs, need.string()) == 0)
            group.needs.push_back(need.string());
    }
}

void set_groups(Problem& problem, Group secret) {
    secret.name = "secret";
    secret.title = title_of_group(secret.name);
    secret.first_test = problem.sample_count;
    secret.end_test = problem.tests.size();
    problem.root = {.end_test = secret.end_test,
                    .rule = problem.scoring ? Rule(Sum{}) : AllOrNothing{},
                    .max_score = secret.max_score};
    if (problem.sample_count > 0)
        problem.root.subgroups.push_back(samples_group(problem.sample_count));
    problem.root.subgroups.push_back(std::move(secret));
}

std::set<Verdict> verdicts_called(const std::string& words) {
    using enum Verdict;
    std::set<Verdict> verdicts;
    for (const std::string& word : split(words)) {
        if (word == "AC") verdicts.insert({ac, pc});
        if (word == "WA") verdicts.insert({wa, pe, ole});
        if (word == "TLE") verdicts.insert({tle, ile});
        if (word == "RTE") verdicts.insert({re, mle, ole});
    }
    return verdicts;
}

Expectation expect_verdicts(const std::string& permitted, const std::string& required) {
    return {.permitted = verdicts_called(permitted), .required = verdicts_called(required)};
}

fs::path if_present(const fs::path& path) {
    return fs::exists(path) ? path : fs::path();
}

}  // namespace olymp
