#include "problem/formats/ejudge_groups.hpp"

#include <algorithm>
#include <numeric>

#include "problem/formats/common.hpp"
#include "problem/formats/ejudge_valuer.hpp"

namespace olymp::ejudge {
namespace {

std::optional<std::size_t> whole_in(std::string_view word) {
    const auto value = parse_number(trimmed(word));
    if (!value || *value < 0 || *value > 1e9) return std::nullopt;
    return static_cast<std::size_t>(*value);
}

Feedback feedback_called(const std::string& visibility, Feedback usual) {
    if (visibility == "full") return Feedback::full;
    if (visibility == "normal") return usual;
    if (visibility == "icpc") return Feedback::first_error;
    return visibility == "brief" || visibility == "fullifmarked" || visibility == "checker"
               ? Feedback::every_test
               : Feedback::points;
}

// For each test, from a list such as "1-2:full, 3-20:brief". What cannot be read opens nothing.
std::vector<Feedback> visibility_of(const Settings& settings, std::size_t count) {
    const Feedback usual = is_scored(settings) ? Feedback::every_test : Feedback::first_error;
    std::vector<Feedback> all(count, usual);
    std::string list = fmt::format("{}", fmt::join(split(settings.string("open_tests")), " "));
    for (const char* spaced : {" -", "- ", " :", ": "})
        list = replaced(list, spaced, trimmed(spaced));
    for (const std::string& entry : split(ascii_lower(list), ", ")) {
        const std::vector<std::string> parts = split(entry, ":");
        const std::vector<std::string> ends = split(parts.empty() ? "" : parts[0], "-");
        if (ends.empty()) continue;
        const std::size_t first = whole_in(ends.front()).value_or(0);
        const std::size_t last = std::min(count, whole_in(ends.back()).value_or(0));
        if (first == 0 || first > last) continue;
        std::fill(all.begin() + first - 1, all.begin() + last,
                  feedback_called(parts.size() > 1 ? parts[1] : "full", usual));
    }
    return all;
}

// From a list such as "0 0 5 [10] 20", where a number in brackets jumps to that test.
std::vector<double> listed_points(const Settings& settings, std::size_t count) {
    std::vector<double> points(count, settings.number("test_score").value_or(1));
    std::size_t test = 1;
    const std::string list = settings.string("test_score_list");
    const std::vector<std::string> words = split(replaced(replaced(list, "[", " "), "]", " ] "));
    for (std::size_t i = 0; i < words.size(); ++i) {
        const auto value = whole_in(words[i]);
        if (!value)
            settings.refuse("test_score_list", text("write whole numbers, not \"{0}\"",
                                                    "нужны целые числа, а не «{0}»", words[i]));
        if (i + 1 < words.size() && words[i + 1] == "]") {
            test = *value;
            ++i;
        } else if (++test - 2 < count) {
            points[test - 2] = *value;
        }
    }
    return points;
}

std::vector<SetScore> listed_sets(const Settings& settings, double full_score) {
    std::vector<SetScore> sets;
    for (const std::string& line : settings.strings("test_sets")) {
        const auto number = [&](std::string_view word) {
            const auto value = whole_in(word);
            if (!value || !contains(line, "="))
                settings.refuse("test_sets", text("write it like \"1 2 3 = 20\"",
                                                  "запишите набор в виде «1 2 3 = 20»"));
            return *value;
        };
        const std::size_t sign = line.find('=');
        SetScore& set = sets.emplace_back();
        set.score = std::min<double>(full_score, number(line.substr(sign + 1)));
        for (const std::string& test : split(line.substr(0, sign)))
            set.passed.insert(number(test) - 1);
    }
    return sets;
}

SetScore for_all_tests(std::size_t count, double score) {
    SetScore all{.score = score};
    for (std::size_t place = 0; place < count; ++place) all.passed.insert(place);
    return all;
}

// gvaluer looks at these sets only when a group's last test fails.
std::vector<SetScore> zeroed_sets(const ValuerGroup& rules) {
    std::vector<SetScore> sets;
    const auto add = [&](const std::set<std::size_t>& tests, bool or_fewer) {
        SetScore& set = sets.emplace_back(SetScore{.or_fewer = or_fewer});
        for (const std::size_t test : tests) {
            if (test != rules.last) set.passed.insert(test - rules.first);
        }
    };
    for (const auto& tests : rules.zero_if) {
        if (!tests.contains(rules.last)) add(tests, false);
    }
    for (const auto& tests : rules.zero_if_subset) add(tests, true);
    return sets;
}

class Grouper {
public:
    Grouper(Problem& problem, const Settings& settings, const std::vector<Test>& tests)
        : problem_(problem),
          settings_(settings),
          tests_(tests),
          visibility_(visibility_of(settings, tests.size())) {}

    void run(std::size_t sample_count) {
        problem_.sample_count = sample_count;
        Group samples{.name = "sample"};
        add_tests(samples, 0, sample_count);
        Group secret{.name = "secret"};
        if (!problem_.scoring) {
            add_tests(secret, sample_count < tests_.size() ? sample_count : 0, tests_.size());
        } else if (has_valuer()) {
            add_valuer_groups(secret);
        } else {
            add_tests(secret, 0, tests_.size());
            score_by_tests(secret);
        }
        set_groups(problem_, std::move(secret));
    }

private:
    fs::path valuer_file() const { return settings_.folder() / "valuer.cfg"; }

    bool has_valuer() const {
        const std::string valuer = settings_.string("valuer_cmd");
        const bool has_groups = fs::is_regular_file(valuer_file());
        if (!valuer.empty() && !has_groups)
            settings_.refuse(
                "valuer_cmd",
                text("{0} scores the tests, and there is no valuer.cfg; describe the "
                     "groups in one, as for gvaluer",
                     "баллы считает {0}, а файла valuer.cfg нет; опишите в нём группы, "
                     "как для gvaluer",
                     valuer));
        if (has_groups && valuer.empty() && settings_.has_contest())
            problem_.assumptions.push_back(
                text("valuer.cfg is not used, as in ejudge, because valuer_cmd is not set",
                     "valuer.cfg не используется, как и в ejudge, поскольку не задан valuer_cmd"));
        return has_groups && (!valuer.empty() || !settings_.has_contest());
    }

    // A group shows no more than the most hidden of its tests may.
    void add_tests(Group& group, std::size_t first, std::size_t end) {
        group.first_test = problem_.tests.size();
        group.feedback = Feedback::full;
        for (std::size_t i = first; i < end; ++i) {
            problem_.tests.push_back(tests_[i]);
            problem_.tests.back().name = group.name + "/" + tests_[i].name;
            const Feedback allowed = i < problem_.sample_count ? Feedback::full : visibility_[i];
            if (allowed == Feedback::full) continue;
            group.feedback =
                group.feedback == Feedback::full ? allowed : std::max(group.feedback, allowed);
        }
        group.end_test = problem_.tests.size();
    }

    void score_by_tests(Group& group) const {
        Sum rule{listed_points(settings_, tests_.size())};
        const double total = std::accumulate(rule.test_points.begin(), rule.test_points.end(), 0.0);
        const double full_score = settings_.number("full_score").value_or(100);
        if (total > full_score)
            problem_.flaws.push_back(text("the tests are worth {0}, but full_score is {1}",
                                          "тесты стоят {0} в сумме, а full_score равен {1}",
                                          describe_score(total), describe_score(full_score)));
        group.max_score =
            settings_.flag("variable_full_score") ? total : std::max(total, full_score);
        rule.set_scores = listed_sets(settings_, group.max_score);
        if (total < group.max_score || !rule.set_scores.empty())
            rule.set_scores.push_back(for_all_tests(group.size(), group.max_score));
        group.rule = std::move(rule);
    }

    void score_as_gvaluer(Group& group, const ValuerGroup& rules) const {
        group.enough_tests = rules.pass_if_count;
        group.max_score = rules.test_score.value_or(rules.score);
        if (rules.use_lowest_test_score) {
            group.rule = Least{};
        } else if (rules.test_score) {
            group.max_score *= group.size();
            group.rule = Sum{.set_scores = zeroed_sets(rules)};
        } else if (rules.test_all && rules.pass_if_count) {
            group.rule = Sum{std::vector<double>(group.size()),
                             {for_all_tests(group.size(), group.max_score)}};
        } else if (settings_.flag("scoring_checker")) {
            const std::vector<double> points = listed_points(settings_, rules.last);
            group.rule = AllOrNothing{{points.begin() + rules.first - 1, points.end()}};
        }
    }

    void add_valuer_groups(Group& secret) {
        const std::vector<ValuerGroup> all =
            parse_valuer(read_file(valuer_file(), mib), valuer_file());
        if (all.back().last != tests_.size())
            refuse_at(valuer_file(), 0,
                      text("its groups hold {0} tests, but there are {1}; add the missing tests or "
                           "mend the groups",
                           "тестов в группах: {0}, а в папке: {1}; добавьте недостающие тесты или "
                           "исправьте группы",
                           all.back().last, tests_.size()));
        secret.rule = Sum{};
        std::set<std::string> skipped;
        for (const ValuerGroup& rules : all) {
            const auto is_skipped = [&skipped](const auto& name) { return skipped.contains(name); };
            if (rules.skip || std::ranges::any_of(rules.needs, is_skipped)) {
                skipped.insert(rules.name);
                problem_.assumptions.push_back(
                    text("group {0} is left out, as valuer.cfg says",
                         "группа {0} пропущена, как указано в valuer.cfg", rules.name));
                continue;
            }
            Group group{.name = "secret/" + rules.name,
                        .title = verbatim(rules.name),
                        .needed_verdict = Verdict::ac};
            for (const std::string& need : rules.needs) group.needs.push_back("secret/" + need);
            add_tests(group, rules.first - 1, rules.last);
            if (rules.offline) group.feedback = Feedback::points;
            score_as_gvaluer(group, rules);
            secret.max_score += group.max_score;
            secret.subgroups.push_back(std::move(group));
        }
        if (secret.subgroups.empty())
            refuse_at(
                valuer_file(), 0,
                text("every group is skipped; remove skip", "пропущены все группы; уберите skip"));
        if (std::ranges::any_of(all, &ValuerGroup::offline))
            problem_.assumptions.push_back(
                text("offline groups are judged at once, and show only their points",
                     "offline-группы проверяются сразу, и по ним сообщаются только баллы"));
    }

    Problem& problem_;
    const Settings& settings_;
    const std::vector<Test>& tests_;
    std::vector<Feedback> visibility_;
};

}  // namespace

bool is_scored(const Settings& settings) {
    if (!settings.has_contest())
        return fs::exists(settings.folder() / "valuer.cfg") ||
               !settings.string("test_score_list").empty();
    const std::string system = ascii_lower(settings.string("score_system", "acm"));
    if (system == "kirov" || system == "olympiad") return true;
    if (system != "acm" && (system != "moscow" || !settings.string("score_tests").empty()))
        settings.refuse(
            "score_system",
            text("\"{0}\" is not supported; choose acm, kirov or olympiad",
                 "система «{0}» не поддерживается; выберите acm, kirov или olympiad", system));
    return false;
}

std::size_t open_examples(const Settings& settings, std::size_t test_count) {
    constexpr std::size_t most = 10;
    const std::vector<Feedback> shown = visibility_of(settings, test_count);
    std::size_t count = 0;
    while (count < test_count && shown[count] == Feedback::full) ++count;
    return count <= most && count < test_count ? count : 0;
}

void arrange_tests(Problem& problem, const Settings& settings, const std::vector<Test>& tests,
                   std::size_t sample_count) {
    Grouper(problem, settings, tests).run(sample_count);
}

}  // namespace olymp::ejudge
