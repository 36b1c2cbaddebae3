#include "problem/formats/common.hpp"

#include "base/error.hpp"

namespace olymp {

Yaml load_extras(const fs::path& folder) {
    Yaml extras = Yaml::load(folder / "olymp.yaml");
    extras.allow_only({"title", "topics", "origin", "difficulty", "time_limit", "slow_time_limit",
                       "memory_limit", "input_file", "output_file", "model", "compare",
                       "lenient_validator", "replayable_generator", "groups", "generated",
                       "generated_digest"});
    return extras;
}

void apply_extras(Summary& summary, const Yaml& extras) {
    if (extras["title"]) summary.title = extras["title"].text();
    if (extras["topics"]) summary.topics.clear();
    for (const Yaml& topic : extras["topics"].items()) summary.topics.push_back(topic.text());
    summary.origin = extras["origin"] ? extras["origin"].text() : verbatim(summary.source);
    if (const auto percent = extras["difficulty"]["percent"].number(0, 100)) {
        summary.difficulty = {static_cast<int>(*percent),
                              extras["difficulty"]["by"].string("author")};
    }
    if (const auto time = extras["time_limit"].number(0.001, 3600))
        summary.limits.set_time(from_seconds(*time));
    if (const auto slow = extras["slow_time_limit"].number(0.001, 3600))
        summary.limits.slow_time = from_seconds(*slow);
    if (const auto memory = extras["memory_limit"].number(1, 65536))
        summary.limits.set_memory(*memory * mib);
}

void apply_file_names(Problem& problem, const Yaml& extras) {
    problem.input_file = checked_file_name(extras["input_file"].string(problem.input_file));
    problem.output_file = checked_file_name(extras["output_file"].string(problem.output_file));
}

void check_keys(Problem& problem, const Yaml& settings, std::string_view known) {
    std::ranges::copy(settings.unknown_keys(split(known)), std::back_inserter(problem.flaws));
}

void check_words(const Yaml& setting, std::string_view known) {
    const std::vector<std::string> choices = split(known);
    for (const std::string& word : split(fmt::format("{}", fmt::join(setting.strings(), " ")))) {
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

void set_groups(Problem& problem, Group secret) {
    secret.name = "secret";
    secret.title = title_of_group(secret.name);
    secret.first_test = problem.sample_count;
    secret.end_test = problem.tests.size();
    problem.root = {.end_test = secret.end_test,
                    .aggregation = problem.scoring ? Aggregation::sum : Aggregation::pass_fail,
                    .max_score = secret.max_score};
    if (problem.sample_count > 0)
        problem.root.subgroups.push_back(samples_group(problem.sample_count));
    problem.root.subgroups.push_back(std::move(secret));
}

std::set<Verdict> verdicts_called(const std::string& words) {
    using enum Verdict;
    std::set<Verdict> verdicts;
    for (const std::string& word : split(words)) {
        if (word == "AC") verdicts.insert(ac);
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
