#include "problem/formats/polygon.hpp"

#include "base/error.hpp"
#include "problem/formats/common.hpp"
#include "problem/formats/extras.hpp"
#include "problem/formats/polygon_descriptor.hpp"
#include "problem/formats/polygon_tests.hpp"
#include "problem/unpack.hpp"

namespace olymp::polygon {
namespace {

Text title_from(xml_node names) {
    Text title;
    for (const xml_node name : names.children("name")) {
        const std::string language = name.attribute("language").value();
        if (language == "russian" || language == "english" || title.en.empty())
            (language == "russian" ? title.ru : title.en) = name.attribute("value").value();
    }
    return title;
}

bool gives_percent(const Descriptor& xml) {
    return xml.at("judging").attribute("treat-points-from-checker-as-percent").as_bool() ||
           xml.testset().child("treat-points-from-checker-as-percent").text().as_bool();
}

// Whether points are turned on, yet no test has any, and it is the checker that gives them.
bool has_only_checker_points(const Descriptor& xml) {
    bool is_turned_on = gives_percent(xml);
    for (const xml_node test : xml.testset().child("tests").children("test")) {
        if (xml.points_of(test) > 0) return false;
        is_turned_on |= !test.attribute("points").empty();
    }
    const auto gives_points = [&xml](const char* role) {
        const fs::path file = xml.program_if_present(xml.at(role), Protocol::testlib).path;
        const std::string source = fs::is_regular_file(file) ? ascii_lower(read_file(file)) : "";
        return std::ranges::any_of(std::array{"quitp", "_points", "_pc(", "\"points ", "'points "},
                                   [&source](const char* sign) { return contains(source, sign); });
    };
    return is_turned_on && (gives_points("assets/checker") || gives_points("assets/interactor"));
}

Summary summary_of(const Descriptor& xml) {
    Summary summary{.id = xml.folder().filename(),
                    .folder = xml.folder(),
                    .title = title_from(xml.at("names"))};
    for (const xml_node tag : xml.at("tags").children("tag"))
        summary.topics.push_back(verbatim(tag.attribute("value").value()));
    const xml_node testset = xml.testset();
    summary.limits.time = std::chrono::milliseconds(testset.child("time-limit").text().as_int());
    summary.limits.memory = testset.child("memory-limit").text().as_ullong();
    if (summary.limits.time <= Duration() || summary.limits.time > std::chrono::hours(1) ||
        summary.limits.memory < mib || summary.limits.memory > 64 * gib) {
        xml.refuse(text("the testset \"tests\" needs a sensible time-limit and memory-limit",
                        "укажите разумные time-limit и memory-limit для набора тестов «tests»"));
    }
    for (const xml_node test : testset.child("tests").children("test"))
        summary.scoring |= xml.points_of(test) > 0;
    summary.scoring = summary.scoring || has_only_checker_points(xml);
    apply_extras(summary, load_extras(xml.folder()));
    return summary;
}

LocalizedFile best_document(const Descriptor& xml, const char* list) {
    LocalizedFile document;
    for (const std::string_view type : {"application/x-tex", "text/html", "application/pdf"}) {
        for (const xml_node entry : xml.at(list).children()) {
            if (entry.attribute("type").value() != type) continue;
            const fs::path file = xml.path_of(entry.attribute("path").value());
            const std::string language = entry.attribute("language").value();
            if (!fs::is_regular_file(file)) continue;
            if (language == "russian") {
                document.ru = file;
            } else if (language == "english" || document.en.empty()) {
                document.en = file;
            }
        }
    }
    return document;
}

void find_statements(Problem& problem, const Descriptor& xml) {
    problem.tex_style = TexStyle::polygon;
    problem.statement = best_document(xml, "statements");
    problem.editorial = best_document(xml, "tutorials");
    for (const fs::path& folder : folder_entries(xml.folder() / "statements")) {
        for (const fs::path& file : folder_entries(folder)) {
            if (file.stem() == "example" && fs::exists(file.string() + ".a"))
                problem.samples.push_back({file, file.string() + ".a"});
        }
        if (!problem.samples.empty()) break;
    }
}

// A right solution must earn full marks, and one that earns less has given a wrong answer.
Expectation expectation_of_tag(const std::string& tag) {
    using enum Verdict;
    const auto failing_by = [](const std::set<Verdict>& required) {
        Expectation expectation{.permitted = required, .required = required};
        expectation.permitted->insert({ac, pc});
        return expectation;
    };
    if (tag == "main" || tag == "accepted") return {.permitted = {{ac}}};
    if (tag == "rejected") return failing_by({pc, wa, pe, tle, mle, ole, ile, re});
    if (tag == "wrong-answer" || tag == "presentation-error") return failing_by({pc, wa, pe, ole});
    if (tag == "time-limit-exceeded") return failing_by({tle, ile});
    if (tag == "time-limit-exceeded-or-accepted") return {.permitted = {{ac, tle, ile}}};
    if (tag == "memory-limit-exceeded") return failing_by({mle});
    if (tag == "time-limit-exceeded-or-memory-limit-exceeded") return failing_by({tle, ile, mle});
    return {};
}

// Without points, a package's groups are not kept.
std::vector<Expectation> expectations_of(xml_node solution, bool scoring) {
    std::vector<Expectation> all{expectation_of_tag(word_in(solution.attribute("tag")))};
    for (const xml_node extra : solution.child("extra-tags").children("extra-tag")) {
        const std::string group = extra.attribute("group").value();
        if (group.empty() || !scoring) continue;
        all.emplace_back(expectation_of_tag(word_in(extra.attribute("tag")))).scope =
            full_name(group);
    }
    return all;
}

// Older packages have one validator, and no list.
auto validators_in(const Descriptor& xml) {
    const xml_node list = xml.at("assets/validators");
    return (list.empty() ? xml.at("assets") : list).children("validator");
}

void find_programs(Problem& problem, const Descriptor& xml) {
    const Protocol protocol = gives_percent(xml) ? Protocol::testlib_percent : Protocol::testlib;
    problem.include_folders = {xml.folder() / "files"};
    problem.checker = xml.program_of(xml.at("assets/checker"), protocol);
    problem.interactor = xml.program_of(xml.at("assets/interactor"), protocol);
    // Judging can do without the rest.
    const auto spare = [&](xml_node entry, Protocol spoken) {
        JuryProgram program = xml.program_if_present(entry, spoken);
        if (program.empty()) problem.flaws.push_back(xml.absence_of(entry));
        return program;
    };
    for (const xml_node entry : validators_in(xml)) {
        if (const JuryProgram validator = spare(entry, protocol); !validator.empty())
            problem.validators.push_back(validator);
    }
    for (const xml_node entry : xml.at("assets/solutions").children("solution")) {
        const std::string tag = word_in(entry.attribute("tag"));
        if (tag == "do-not-run" || tag == "failed") continue;
        const JuryProgram program = spare(entry, Protocol::solution);
        if (program.empty()) continue;
        problem.solutions.push_back(
            {program.path.filename(), program, expectations_of(entry, problem.scoring)});
        if (tag == "main") problem.model = program;
    }
}

// Offers `take(entry, test, output)` each of the tests that a program has for itself, and notes
// those that it declines.
template <typename Take>
void read_own_cases(Problem& problem, const Descriptor& xml, xml_node program, Take take) {
    const xml_node set = program.child("testset");
    std::size_t number = 0;
    for (const xml_node entry : set.child("tests").children("test")) {
        const std::string name = fmt::format("{}-tests/{:02}", program.name(), ++number);
        const auto file = [&](const char* pattern) -> fs::path {
            try {
                return if_present(xml.numbered(set, pattern, number));
            } catch (const UserError&) {
                return {};
            }
        };
        const Test test{.name = name,
                        .input = file("input-path-pattern"),
                        .answer = file("answer-path-pattern")};
        if (test.input.empty() || !take(entry, test, file("output-path-pattern")))
            problem.unread_cases.push_back(text("{0}, which expects \"{1}\"",
                                                "{0}, где ожидается «{1}»", name,
                                                word_in(entry.attribute("verdict"))));
    }
}

void find_own_cases(Problem& problem, const Descriptor& xml) {
    read_own_cases(problem, xml, xml.at("assets/checker"),
                   [&problem](xml_node entry, const Test& test, const fs::path& output) {
                       const std::string verdict = word_in(entry.attribute("verdict"));
                       const bool is_known = verdict == "ok" || verdict == "wrong-answer" ||
                                             verdict == "presentation-error";
                       if (!is_known || output.empty() || test.answer.empty()) return false;
                       problem.output_cases.push_back({test, output, verdict == "ok"});
                       return true;
                   });
    for (const xml_node validator : validators_in(xml)) {
        read_own_cases(problem, xml, validator,
                       [&problem](xml_node entry, Test test, const fs::path& /*output*/) {
                           if (word_in(entry.attribute("verdict")) != "invalid") return false;
                           test.validator_arguments =
                               options_for(entry.attribute("testset").value(),
                                           entry.attribute("group").value());
                           problem.invalid_inputs.push_back(std::move(test));
                           return true;
                       });
    }
}

}  // namespace

bool recognizes(const Location& location) {
    const fs::path& folder = location.folder;
    const fs::path file = descriptor_in(folder);
    return fs::is_regular_file(file) && contains(read_file(file), "<input-path-pattern");
}

Summary read_summary(const Location& location) {
    const fs::path& folder = location.folder;
    return summary_of(Descriptor(folder));
}

Problem read_problem(const Location& location, Reading /*reading*/) {
    const fs::path& folder = location.folder;
    const Descriptor xml(folder);
    if (xml.at("judging").attribute("run-count").as_int(1) != 1)
        xml.refuse(
            text("run-twice problems are not supported; rewrite it as an ICPC multi-pass problem",
                 "задачи с двойным запуском не поддерживаются; оформите её как задачу ICPC типа "
                 "multi-pass"));
    for (const xml_node resource : xml.at("files/resources").children("file")) {
        if (!resource.child("assets").find_child_by_attribute("name", "solution").empty())
            xml.refuse(
                text("graders that are compiled with a solution are not supported; use the "
                     "standard streams, or an ICPC package with include/",
                     "грейдеры, которые собираются вместе с решением, не поддерживаются; перейдите "
                     "на стандартные потоки или на пакет ICPC с папкой include/"));
    }
    Problem problem{summary_of(xml)};
    for (const auto& [key, name] :
         {std::pair{"input-file", &problem.input_file}, {"output-file", &problem.output_file}}) {
        const std::string given(trimmed(xml.at("judging").attribute(key).value()));
        if (!given.empty() && given != "stdin" && given != "stdout") *name = given;
    }
    find_statements(problem, xml);
    find_programs(problem, xml);
    find_own_cases(problem, xml);
    problem.points_are_relative = has_only_checker_points(xml);
    arrange_tests(problem, xml);
    apply_judging_extras(problem, load_extras(folder));
    return problem;
}

std::optional<ProblemSet> problem_set(const fs::path& folder) {
    const fs::path file = folder / "contest.xml";
    if (!fs::is_regular_file(file) || !lies_within(file, folder) || fs::file_size(file) > mib)
        return std::nullopt;
    pugi::xml_document document;
    if (!document.load_file(file.c_str())) return std::nullopt;
    const xml_node contest = document.child("contest");
    ProblemSet set{title_from(contest.child("names"))};
    for (const xml_node entry : contest.child("problems").children("problem")) {
        const std::vector<std::string> url = split(entry.attribute("url").value(), "/ ");
        if (url.empty() || url.back().starts_with('.')) continue;
        set.entries.push_back({ascii_upper(trimmed(entry.attribute("index").value())),
                               folder / "problems" / url.back()});
    }
    return set.entries.empty() ? std::nullopt : std::optional(set);
}

}  // namespace olymp::polygon
