#include "problem/formats/polygon.hpp"

#include <pugixml.hpp>

#include "base/error.hpp"
#include "problem/formats/common.hpp"
#include "problem/formats/extras.hpp"
#include "problem/unpack.hpp"

namespace olymp::polygon {
namespace {

using pugi::xml_node;

// PCMS2 takes problem.xml for its own, and keeps Polygon's under another name.
fs::path descriptor_in(const fs::path& folder) {
    return folder /
           (fs::exists(folder / "problem.xml.polygon") ? "problem.xml.polygon" : "problem.xml");
}

// Empty where the extension tells.
std::string language_of_type(const std::string& type) {
    if (contains(type, "pypy3")) return "pypy";
    if (contains(type, "delphi") || contains(type, "dpr")) return "delphi";
    return type.starts_with("python.2") || contains(type, "pypy2") ? "python2" : "";
}

// From a type such as cpp.gcc11-64-winlibs-g++20.
std::string standard_of_type(const std::string& type) {
    const std::size_t mark = type.rfind("g++");
    const std::string year = mark == std::string::npos ? "" : type.substr(mark + 3, 2);
    return year.size() == 2 && parse_number(year) ? "c++" + year : "";
}

// Without stray blanks, and in lower case.
std::string word_in(pugi::xml_attribute attribute, const char* otherwise = "") {
    return ascii_lower(trimmed(attribute.as_string(otherwise)));
}

class Descriptor {
public:
    explicit Descriptor(fs::path folder) : folder_(std::move(folder)) {
        const std::string bytes = read_file(descriptor_in(folder_));
        if (const auto result = document_.load_buffer(bytes.data(), bytes.size()); !result)
            refuse(text("{0} on line {1}; download the package again",
                        "ошибка XML в строке {1} ({0}); скачайте пакет заново",
                        std::string(result.description()),
                        1 + std::ranges::count(bytes.substr(0, result.offset), '\n')));
    }

    const fs::path& folder() const { return folder_; }
    xml_node at(const char* path) const {
        return document_.child("problem").first_element_by_path(path);
    }
    xml_node testset() const {
        const xml_node usual = at("judging").find_child_by_attribute("testset", "name", "tests");
        const xml_node first = at("judging").child("testset");
        return usual.empty() && first.next_sibling("testset").empty() ? first : usual;
    }
    // Empty if it leads outside the package.
    fs::path path_of(std::string_view written) const {
        try {
            return path_inside(folder_, replaced(std::string(trimmed(written)), "\\", "/"));
        } catch (const UserError&) {
            return {};
        }
    }
    // Its path is empty if the source is missing, and so is any copy of it.
    JuryProgram program_if_present(xml_node entry, Protocol protocol) const {
        const std::string type = word_in(entry.child("source").attribute("type"));
        JuryProgram program{.protocol = protocol,
                            .language = language_of_type(type),
                            .standard = standard_of_type(type)};
        for (const char* version : {"copy", "source"}) {
            const fs::path file = path_of(entry.child(version).attribute("path").value());
            if (fs::exists(fs::symlink_status(file))) program.path = file;
        }
        return program;
    }
    JuryProgram program_of(xml_node entry, Protocol protocol) const {
        if (!entry) return {};
        JuryProgram program = program_if_present(entry, protocol);
        if (program.empty()) refuse(absence_of(entry));
        return program;
    }
    Text absence_of(xml_node program) const {
        const std::string path = program.child("source").attribute("path").value();
        if (path_of(path).empty())
            return text("the path \"{0}\" leads outside its package; move the file into it",
                        "путь «{0}» ведёт за пределы пакета; перенесите файл в пакет", path);
        return text("{0} is missing; download the package again",
                    "нет файла {0}; скачайте пакет заново", path);
    }
    [[noreturn]] void refuse(const Text& reason) const {
        throw UserError(text("{0}: {1}", "{0}: {1}", descriptor_in(folder_).string(), reason));
    }

    double points_of(xml_node test) const {
        const std::string written = word_in(test.attribute("points"));
        const auto points = written.empty() ? 0 : parse_number(written);
        if (!points || *points < 0)
            refuse(text("points must be a number like 2.5, not \"{0}\"",
                        "баллы должны быть числом вида 2.5, а не «{0}»", written));
        return *points;
    }

    // The pattern is like printf's, but is never given to it.
    fs::path numbered(xml_node set, const char* element, std::size_t number) const {
        const std::string pattern =
            replaced(std::string(trimmed(set.child_value(element))), "\\", "/");
        const std::size_t start = pattern.find('%');
        const std::size_t end = pattern.find_first_not_of("0123456789", start + 1);
        if (start == std::string::npos || end == std::string::npos || pattern[end] != 'd' ||
            end > start + 3)
            refuse(text("{0} must be like tests/%02d", "{0} должен иметь вид tests/%02d",
                        std::string(element)));
        return path_inside(folder_, fmt::format("{}{:0{}}{}", pattern.substr(0, start), number,
                                                std::max(1, std::atoi(&pattern[start + 1])),
                                                pattern.substr(end + 1)));
    }

private:
    fs::path folder_;
    pugi::xml_document document_;
};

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

std::string full_name(const std::string& group) {
    return "secret/" + (group.empty() ? "ungrouped" : group);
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

Arguments options_for(const std::string& testset, const std::string& group) {
    Arguments options;
    if (!testset.empty()) options = {"--testset", testset};
    if (!group.empty()) options.insert(options.end(), {"--group", group});
    return options;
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

// Whether the checker asks for a test's group or testset, and can be told. An older testlib takes
// those options only in a validator, and a checker would mistake them for files.
bool takes_group_options(const JuryProgram& checker) {
    if (!fs::is_regular_file(checker.path)) return false;
    std::string own = read_file(checker.path);
    std::string library;
    for (const fs::path& header : folder_entries(checker.path.parent_path())) {
        if (header.extension() == ".h" || header.extension() == ".hpp")
            (header.stem() == "testlib" ? library : own) += read_file(header);
    }
    const bool asks =
        std::ranges::any_of(std::array{"group()", "testset()", "getGroup()", "getTestset()"},
                            [&own](const char* call) { return contains(own, call); });
    const bool is_older =
        contains(library, "validator.setGroup") && !contains(library, "checker.setGroup");
    return contains(own, "\"--group\"") || (asks && contains(library, "\"--group\"") && !is_older);
}

struct Listed {
    Test test;
    std::string group;
    double points = 0;
    bool is_sample = false;
};

void set_generator(Test& test, const Descriptor& xml, xml_node entry) {
    test.generator = split(entry.attribute("cmd").value());
    if (test.generator.empty())
        xml.refuse(text("test {0} is missing from the package; download the full package",
                        "в пакете нет теста {0}; скачайте полный пакет", test.name));
    for (const xml_node executable : xml.at("files/executables").children("executable")) {
        const JuryProgram program = xml.program_if_present(executable, Protocol::testlib);
        if (program.path.stem() == fs::path(test.generator[0]).stem())
            test.generator_program = program;
    }
    if (test.generator_program.empty())
        xml.refuse(
            text("test {0} needs the generator {1}, which is missing; download the full package",
                 "для теста {0} нужен генератор {1}, а его нет; скачайте полный пакет", test.name,
                 test.generator[0]));
    test.generator.erase(test.generator.begin());
    if (const std::string file = entry.attribute("from-file").value(); !file.empty())
        test.generated_file = checked_file_name(file);
}

std::vector<Listed> listed_tests(const Descriptor& xml, const JuryProgram& checker) {
    const bool tells_checker = takes_group_options(checker);
    std::vector<Listed> all;
    for (const xml_node entry : xml.testset().child("tests").children("test")) {
        const std::size_t number = all.size() + 1;
        Listed& listed = all.emplace_back(Listed{{},
                                                 entry.attribute("group").value(),
                                                 xml.points_of(entry),
                                                 entry.attribute("sample").as_bool()});
        Test& test = listed.test;
        test = {.name = fmt::format("{:02}", number),
                .input = if_present(xml.numbered(xml.testset(), "input-path-pattern", number)),
                .answer = if_present(xml.numbered(xml.testset(), "answer-path-pattern", number)),
                .validator_arguments = options_for("tests", listed.group)};
        if (tells_checker) test.checker_arguments = test.validator_arguments;
        if (test.input.empty()) set_generator(test, xml, entry);
    }
    if (all.empty())
        xml.refuse(text("there are no tests; add them in Polygon",
                        "в задаче нет тестов; добавьте их в Polygon"));
    return all;
}

// Lays the tests out group by group, each after those that it depends on.
class Arranger {
public:
    Arranger(Problem& problem, const Descriptor& xml)
        : problem_(problem), xml_(xml), listed_(listed_tests(xml, problem.checker)) {}

    void run() {
        if (problem_.points_are_relative) share_points();
        for (const Listed& listed : listed_) {
            if (listed.is_sample) add_test(listed, "sample");
        }
        problem_.sample_count = problem_.tests.size();
        for (const Listed& listed : listed_) {
            if (problem_.scoring) {
                add_group(listed.group, 0);
            } else if (!listed.is_sample || problem_.sample_count == listed_.size()) {
                add_test(listed, "secret");
            }
        }
        if (problem_.scoring) secret_.rule = Sum{};
        set_groups(problem_, std::move(secret_));
    }

private:
    void share_points() {
        const double worth = 100.0 / listed_.size();
        for (Listed& listed : listed_) listed.points = worth;
        problem_.assumptions.push_back(text(
            "the tests have no points, so each is worth {0}, and the checker's points are measured "
            "against those of the jury's answer; give the tests points in Polygon to change that",
            "у тестов нет баллов, поэтому каждый стоит {0}, а баллы чекера соотносятся с баллами "
            "за ответ жюри; чтобы изменить это, задайте тестам баллы в Polygon",
            describe_score(worth)));
    }

    void add_test(const Listed& listed, const std::string& group) {
        problem_.tests.push_back(listed.test);
        problem_.tests.back().name = group + "/" + listed.test.name;
    }

    void add_group(const std::string& name, std::size_t depth) {
        if (added_.contains(name)) return;
        if (depth > 100)
            xml_.refuse(
                text("the groups depend on each other in a circle; remove one dependency",
                     "группы зависят друг от друга по кругу; уберите одну из зависимостей"));
        const xml_node rules =
            xml_.testset().child("groups").find_child_by_attribute("group", "name", name.c_str());
        Group group{.name = full_name(name),
                    .title = name.empty() ? title_of_group("secret") : verbatim(name),
                    .needed_verdict = Verdict::ac};
        for (const xml_node dependency : rules.child("dependencies").children("dependency")) {
            const std::string needed = dependency.attribute("group").value();
            if (std::ranges::count(listed_, needed, &Listed::group) == 0) {
                problem_.flaws.push_back(
                    text("group {0} depends on group {1}, which has no tests",
                         "группа {0} зависит от группы {1}, в которой нет тестов", name, needed));
                continue;
            }
            add_group(needed, depth + 1);
            group.needs.push_back(full_name(needed));
        }
        const std::string policy = word_in(rules.attribute("points-policy"), "each-test");
        if (policy != "each-test" && policy != "complete-group")
            xml_.refuse(text("points-policy must be each-test or complete-group, not \"{0}\"",
                             "points-policy должно быть each-test или complete-group, а не «{0}»",
                             policy));
        const std::string feedback = word_in(rules.attribute("feedback-policy"), "complete");
        group.feedback = feedback == "complete" ? Feedback::every_test
                         : feedback == "icpc"   ? Feedback::first_error
                                                : Feedback::points;
        group.first_test = problem_.tests.size();
        std::vector<double> points;
        for (const Listed& listed : listed_) {
            if (listed.group != name) continue;
            add_test(listed, group.name);
            group.max_score += listed.points;
            points.push_back(listed.points);
        }
        group.rule = policy == "complete-group" ? Rule(LeastShare{points}) : Sum{points};
        group.end_test = problem_.tests.size();
        secret_.max_score += group.max_score;
        secret_.subgroups.push_back(std::move(group));
        added_.insert(name);
    }

    Problem& problem_;
    const Descriptor& xml_;
    std::vector<Listed> listed_;
    Group secret_;
    std::set<std::string> added_;
};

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
    Arranger(problem, xml).run();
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
