#include "problem/formats/pcms.hpp"

#include <algorithm>
#include <map>

#include "problem/formats/common.hpp"
#include "problem/formats/extras.hpp"
#include "problem/formats/pcms_settings.hpp"
#include "problem/formats/plain.hpp"
#include "problem/formats/plain_checks.hpp"
#include "problem/formats/plain_programs.hpp"
#include "problem/formats/plain_solutions.hpp"
#include "problem/formats/plain_tests.hpp"
#include "problem/formats/polygon.hpp"
#include "problem/unpack.hpp"

namespace olymp::pcms {
namespace {

// Polygon's descriptor names the sources and the statements. PCMS2's is what the contest ran with.
bool came_from_polygon(const Location& location) {
    return fs::exists(location.folder / "problem.xml.polygon") && polygon::recognizes(location);
}

void apply_settings(Summary& summary, const Settings& settings, const Yaml& extras) {
    if (!settings.title.empty()) summary.title = verbatim(settings.title);
    if (settings.time) summary.limits.set_time(*settings.time);
    if (settings.memory) summary.limits.set_memory(*settings.memory);
    summary.scoring = !settings.groups.empty();
    apply_extras(summary, extras);
}

// Finds what a pattern like tests/## names, in any letter case, as Windows would.
class NumberedFiles {
public:
    explicit NumberedFiles(fs::path folder) : folder_(std::move(folder)) {}

    fs::path wanted(std::string pattern, std::size_t number) const {
        for (std::size_t at = pattern.find('#'); at != std::string::npos; at = pattern.find('#')) {
            const std::size_t width =
                std::min(pattern.find_first_not_of('#', at), pattern.size()) - at;
            pattern.replace(at, width, fmt::format("{:0{}}", number, width));
        }
        return path_inside(folder_, pattern);
    }

    // Empty if there is none.
    fs::path find(const std::string& pattern, std::size_t number) {
        fs::path found = folder_;
        for (const fs::path& part : wanted(pattern, number).lexically_relative(folder_)) {
            const auto [listing, is_new] = listings_.try_emplace(found);
            for (const fs::path& entry : is_new ? folder_entries(found) : std::vector<fs::path>())
                listing->second[ascii_lower(entry.filename().native())] = entry;
            found = listing->second[ascii_lower(part.native())];
            if (found.empty()) break;
        }
        return found;
    }

private:
    fs::path folder_;
    std::map<std::string, std::map<std::string, fs::path>> listings_;
};

// A test that is among the `known` keeps its name and whatever else is known of it.
std::vector<Test> listed_tests(const Settings& settings, const fs::path& folder,
                               const std::vector<Test>& known) {
    if (!contains(settings.input_pattern, "#") || settings.test_count == 0) {
        if (settings.groups.empty() || known.size() == settings.test_count) return known;
        settings.refuse(text("input-href must name the tests, like tests/##",
                             "в input-href нужно указать имена тестов, например tests/##"));
    }
    std::map<std::string, const Test*> by_input;
    for (const Test& test : known) by_input[test.input] = &test;
    NumberedFiles files(folder);
    std::vector<Test> tests;
    for (std::size_t number = 1; number <= settings.test_count; ++number) {
        const fs::path input = files.find(settings.input_pattern, number);
        if (input.empty()) {
            settings.refuse(text(
                "it lists {0} tests, but {1} is missing. Run the jury's scripts that generate the "
                "tests, or copy the tests there",
                "в нём указано тестов: {0}, но файла {1} нет. Запустите скрипты жюри, которые "
                "генерируют тесты, или скопируйте тесты на место",
                settings.test_count,
                files.wanted(settings.input_pattern, number).lexically_relative(folder).string()));
        }
        const Test* same = by_input[input];
        Test& test = tests.emplace_back(
            same != nullptr ? *same
                            : Test{.name = fmt::format("secret/{:02}", number), .input = input});
        if (!settings.answer_pattern.empty()) {
            if (const fs::path answer = files.find(settings.answer_pattern, number);
                !answer.empty())
                test.answer = answer;
        }
    }
    return tests;
}

// A bonus on top of points for each test is a group of its own, which has no tests.
void add_subgroup(Group& secret, const Settings& settings, std::size_t place) {
    const auto name_at = [](std::size_t at) { return fmt::format("secret/{}", at + 1); };
    const TestGroup& given = settings.groups[place];
    const std::size_t first = secret.subgroups.empty() ? 0 : secret.subgroups.back().end_test;
    Group group{.name = name_at(place),
                .title = title_of_group(name_at(place)),
                .first_test = first,
                .end_test = first + given.test_points.size(),
                .rule = Sum{given.test_points},
                .max_score = given.worth(),
                .needed_verdict = Verdict::ac,
                .feedback = given.feedback};
    std::ranges::transform(given.needs, std::back_inserter(group.needs), name_at);
    const bool is_whole = given.all_or_nothing || (given.bonus > 0 && given.bonus == given.worth());
    if (is_whole)
        group.rule = LeastShare{given.test_points};
    else
        group.max_score -= given.bonus;
    secret.subgroups.push_back(group);
    if (is_whole || given.bonus == 0) return;
    secret.subgroups.push_back({.name = group.name + "-bonus",
                                .title = text("{0}, bonus", "{0}, бонус", group.title),
                                .first_test = group.end_test,
                                .end_test = group.end_test,
                                .max_score = given.bonus,
                                .needs = {group.name},
                                .needed_verdict = Verdict::ac,
                                .feedback = Feedback::points});
}

Group secret_group(const Settings& settings) {
    if (settings.groups.empty()) return {};
    Group secret{.rule = Sum{}};
    for (std::size_t place = 0; place < settings.groups.size(); ++place) {
        add_subgroup(secret, settings, place);
        secret.max_score += settings.groups[place].worth();
    }
    return secret.subgroups.size() == 1 ? secret.subgroups[0] : secret;
}

void adopt_settings(Problem& problem, const Settings& settings) {
    if (!settings.input_file.empty()) problem.input_file = settings.input_file;
    if (!settings.output_file.empty()) problem.output_file = settings.output_file;
    std::ranges::copy(settings.assumptions, std::back_inserter(problem.assumptions));
    std::ranges::copy(settings.outside_files, std::back_inserter(problem.outside_files));
}

// The source of what problem.xml names an executable of, or else one with a `usual` name.
JuryProgram program_behind(const std::string& executable, std::string_view usual,
                           const Settings& settings) {
    if (executable.empty()) return {};
    const fs::path named = path_inside(settings.file.parent_path(), executable);
    fs::path found = plain::find_named(named.parent_path(), ascii_lower(named.stem().native()));
    if (!plain::is_source(found)) {
        const fs::path other = plain::find_named(settings.file.parent_path(), usual);
        if (found.empty() || plain::is_source(other)) found = other;
    }
    if (found.empty()) {
        settings.refuse(
            text("it names {0}, which is missing; put that program's source beside it",
                 "в нём указана программа {0}, но её нет; положите рядом её исходный текст",
                 executable));
    }
    return {found, Protocol::testlib};
}

Problem read_import(const Location& location, Reading reading, const Settings& settings,
                    const Yaml& extras) {
    Problem problem = polygon::read_problem(location, reading);
    const bool had_points = problem.scoring;
    apply_settings(problem, settings, extras);
    adopt_settings(problem, settings);
    if (problem.scoring || had_points) {
        problem.tests = listed_tests(settings, location.folder, problem.tests);
        problem.sample_count = 0;
        set_groups(problem, secret_group(settings));
    }
    apply_judging_extras(problem, extras);
    return problem;
}

}  // namespace

bool recognizes(const Location& location) {
    const std::string start = ascii_lower(read_start(location.folder / "problem.xml", 16 * kib));
    // Polygon's limits are elements, and PCMS2's are attributes.
    return contains(start, "<judging") && !contains(start, "<time-limit") &&
           (contains(start, "time-limit") || contains(start, "input-href"));
}

Summary read_summary(const Location& location) {
    Summary summary = came_from_polygon(location)
                          ? polygon::read_summary(location)
                          : plain::summary_from(location, plain::find_tex_statement(location));
    apply_settings(summary, read_settings(location), load_extras(location.folder));
    return summary;
}

Problem read_problem(const Location& location, Reading reading) {
    const Settings settings = read_settings(location);
    const Yaml extras = load_extras(location.folder);
    if (came_from_polygon(location)) return read_import(location, reading, settings, extras);

    const plain::TexStatement tex = plain::find_tex_statement(location);
    Problem problem{plain::summary_from(location, tex)};
    apply_settings(problem, settings, extras);
    adopt_settings(problem, settings);
    const plain::FoundTests found = plain::find_tests(location.folder);
    problem.tests = listed_tests(settings, location.folder, found.tests);
    if (found.tests.size() > problem.tests.size()) {
        problem.flaws.push_back(
            text("problem.xml lists only {0} of the {1} tests, so the rest are not judged",
                 "В problem.xml указана лишь часть тестов ({0} из {1}), остальные не проверяются",
                 problem.tests.size(), found.tests.size()));
    }
    set_groups(problem, secret_group(settings));

    problem.checker = program_behind(settings.checker, "check checker", settings);
    problem.interactor = program_behind(settings.interactor, "interactor interact", settings);
    plain::add_statement(problem, tex);
    plain::add_solutions(problem);
    plain::add_jury_programs(problem, location, extras);
    apply_judging_extras(problem, extras);

    if (settings.test_count == 0 || problem.tests.empty()) plain::expect_all_tests(problem, extras);
    plain::expect_answers(problem, extras);
    plain::expect_tolerance(problem, extras);
    return problem;
}

}  // namespace olymp::pcms
