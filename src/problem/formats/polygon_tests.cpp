#include "problem/formats/polygon_tests.hpp"

#include "base/error.hpp"
#include "problem/formats/common.hpp"

namespace olymp::polygon {
namespace {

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

std::string full_name(const std::string& group) {
    return "secret/" + (group.empty() ? "ungrouped" : group);
}

Arguments options_for(const std::string& testset, const std::string& group) {
    Arguments options;
    if (!testset.empty()) options = {"--testset", testset};
    if (!group.empty()) options.insert(options.end(), {"--group", group});
    return options;
}

void arrange_tests(Problem& problem, const Descriptor& xml) {
    Arranger(problem, xml).run();
}

}  // namespace olymp::polygon
