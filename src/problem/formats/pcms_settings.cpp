#include "problem/formats/pcms_settings.hpp"

#include <algorithm>
#include <numeric>
#include <pugixml.hpp>

#include "base/confinement.hpp"
#include "base/encoding.hpp"
#include "base/error.hpp"
#include "problem/formats/common.hpp"
#include "problem/formats/quantities.hpp"

namespace olymp::pcms {
namespace {

using pugi::xml_node;

constexpr Bytes largest_descriptor = mib;
constexpr double most_tests = 100'000;

std::vector<xml_node> children_called(xml_node parent, std::string_view name) {
    std::vector<xml_node> found;
    for (const xml_node child : parent.children()) {
        if (ascii_lower(child.name()) == name) found.push_back(child);
    }
    return found;
}

xml_node child_called(xml_node parent, std::string_view name) {
    const std::vector<xml_node> found = children_called(parent, name);
    return found.empty() ? xml_node() : found[0];
}

// Of the first attribute that has one of the `names`.
std::string value_of(xml_node node, std::string_view names) {
    for (const pugi::xml_attribute attribute : node.attributes()) {
        if (is_among(ascii_lower(attribute.name()), names))
            return std::string(trimmed(attribute.value()));
    }
    return "";
}

// Such as "ioi" for "%IOI".
std::string word_of(xml_node node, std::string_view names) {
    return replaced(ascii_lower(value_of(node, names)), "%", "");
}

std::string path_of(xml_node node, std::string_view names) {
    return replaced(value_of(node, names), "\\", "/");
}

Feedback feedback_called(const std::string& word) {
    if (is_among(word, "hide none group-score")) return Feedback::points;
    return word == "group-score-and-test" ? Feedback::first_error : Feedback::every_test;
}

class SettingsReader {
public:
    explicit SettingsReader(const Location& location) : location_(location) {
        settings_.file = location.folder / "problem.xml";
        const std::string bytes = xml_in_utf8(read_file(settings_.file, largest_descriptor));
        const auto parsed = document_.load_buffer(bytes.data(), bytes.size(), pugi::parse_default,
                                                  pugi::encoding_utf8);
        if (parsed) return;
        settings_.refuse(text("{0} on line {1}; mend the XML there",
                              "ошибка в строке {1} ({0}); исправьте XML",
                              std::string(parsed.description()),
                              1 + std::ranges::count(bytes.substr(0, parsed.offset), '\n')));
    }

    Settings read() {
        const xml_node problem = child_called(document_, "problem");
        const xml_node script = chosen_script(child_called(problem, "judging"));
        const xml_node testset = main_testset(script);
        settings_.title = value_of(child_called(problem, "name"), "value");
        expect_no_slips(testset);
        read_limits(script);
        read_limits(testset);
        read_files(testset, child_called(script, "files"));
        read_programs(script);
        settings_.test_count = number(value_of(testset, "test-count"), "test-count", most_tests);
        read_groups(testset);
        if (word_of(script, "type script-id") != "ioi" || total_points() == 0) {
            settings_.groups.clear();
        } else {
            refuse_other_scoring(script);
        }
        return std::move(settings_);
    }

private:
    [[noreturn]] void refuse_value(const std::string& key, const std::string& value,
                                   const char* example) const {
        settings_.refuse(text("{0} cannot be \"{1}\"; write it like {2}",
                              "{0} не может быть равно «{1}»; напишите, например, {2}", key, value,
                              std::string(example)));
    }

    [[noreturn]] void refuse_feature(xml_node node) const {
        settings_.refuse(text(
            "this <{0}> is not supported, and verdicts would be wrong without it; remove it if the "
            "problem does not need it",
            "такой элемент <{0}> не поддерживается, а без него вердикты были бы неверны; удалите "
            "его, если он не нужен задаче",
            std::string(node.name())));
    }

    // In a testset, its groups and their tests.
    void expect_no_slips(xml_node node, int depth = 0) const {
        static const std::vector<std::string> weighty = split(
            "points score scoring group-bonus require-groups time-limit memory-limit test-count "
            "input-name output-name input-href answer-href");
        for (const pugi::xml_attribute attribute : node.attributes()) {
            if (const std::string meant = slip_for(ascii_lower(attribute.name()), weighty);
                !meant.empty())
                settings_.refuse(describe_slip(attribute.name(), meant));
        }
        if (depth == 2) return;
        for (const xml_node child : node.children()) expect_no_slips(child, depth + 1);
    }

    double number(const std::string& value, const char* key, double most = 1e6) const {
        const std::optional<double> parsed = value.empty() ? 0 : parse_number(value);
        if (!parsed || *parsed < 0 || *parsed > most) refuse_value(key, value, "10");
        return *parsed;
    }

    double total_points() const {
        double total = 0;
        for (const TestGroup& group : settings_.groups) total += group.worth();
        return total;
    }

    // Polygon's importer writes both scripts, and the contest's challenge.xml picks one.
    std::string contest_scoring() {
        const fs::path above = location_.folder.parent_path();
        for (const fs::path& folder : {above, above.parent_path()}) {
            const fs::path file = folder / "challenge.xml";
            if (!is_under(folder, location_.boundary) || !fs::is_regular_file(file)) continue;
            const std::string bytes = read_start(file, largest_descriptor);
            pugi::xml_document challenge;
            challenge.load_buffer(bytes.data(), bytes.size());
            settings_.outside_files.push_back(file);
            std::string model = word_of(challenge.document_element(), "scoring-model");
            if (is_among(model, "icpc ioi")) return model;
        }
        // The importer shares out points even where the authors gave none.
        const std::string polygon =
            read_start(location_.folder / "problem.xml.polygon", largest_descriptor);
        if (!polygon.empty())
            return contains(polygon, " points=\"") || contains(polygon, " group=\"") ? "ioi"
                                                                                     : "icpc";
        settings_.assumptions.push_back(
            text("problem.xml has both ICPC and IOI rules and no challenge.xml chooses, so IOI's "
                 "are used",
                 "В problem.xml есть правила и ICPC, и IOI, а challenge.xml не выбирает из них, "
                 "поэтому взяты правила IOI"));
        return "ioi";
    }

    xml_node chosen_script(xml_node judging) {
        const std::vector<xml_node> scripts = children_called(judging, "script");
        if (scripts.empty()) return judging;
        const std::string wanted = scripts.size() > 1 ? contest_scoring() : "";
        const auto found = std::ranges::find(
            scripts, wanted, [](xml_node script) { return word_of(script, "type"); });
        const xml_node script = found == scripts.end() ? scripts[0] : *found;
        if (!is_among(word_of(script, "type"), "icpc acm ioi") && !value_of(script, "type").empty())
            refuse_value("script type", value_of(script, "type"), "%icpc, %ioi");
        return script;
    }

    // The preliminary one repeats the statement's examples.
    xml_node main_testset(xml_node script) const {
        std::vector<xml_node> testsets = children_called(script, "testset");
        if (testsets.size() > 1) {
            std::erase_if(testsets, [](xml_node testset) {
                return is_among(word_of(testset, "name"), "preliminary pretests samples");
            });
        }
        if (testsets.size() == 1) return testsets[0];
        settings_.refuse(
            text("expected one <testset> besides the preliminary one, found {0}; put all the tests "
                 "in one",
                 "кроме предварительного, нужен ровно один <testset>, а найдено {0}; соберите все "
                 "тесты в один",
                 testsets.size()));
    }

    void read_limits(xml_node node) {
        if (const std::string time = value_of(node, "time-limit"); !time.empty()) {
            settings_.time = time_limit_in(time);
            if (!settings_.time) refuse_value("time-limit", time, "2s");
        }
        if (const std::string memory = value_of(node, "memory-limit"); !memory.empty()) {
            settings_.memory = memory_limit_in(memory);
            if (!settings_.memory) refuse_value("memory-limit", memory, "256M");
        }
    }

    void read_files(xml_node testset, xml_node files) {
        const auto either = [&](const char* key, const char* element, const char* older_key) {
            return files.empty() ? path_of(testset, key)
                                 : path_of(child_called(files, element), older_key);
        };
        // A star or a word stands for a standard stream.
        const auto file_name = [](const std::string& name) {
            return contains(name, ".") ? name : "";
        };
        settings_.input_file = file_name(either("input-name", "input", "filename"));
        settings_.output_file = file_name(either("output-name", "output", "filename"));
        settings_.input_pattern = either("input-href", "input", "href");
        settings_.answer_pattern = either("answer-href", "answer", "href");
    }

    std::string executable_of(xml_node program) const {
        const std::string type = word_of(program, "type verifier-id");
        if (!type.empty() && !contains(type, "testlib")) refuse_feature(program);
        const xml_node binary = child_called(program, "binary");
        return path_of(binary.empty() ? program : binary, "file href");
    }

    void read_programs(xml_node script) {
        settings_.checker = executable_of(child_called(script, "verifier"));
        settings_.interactor = executable_of(child_called(script, "interactor"));
        // It is compiled with the solution.
        if (const xml_node grader = child_called(script, "attachment")) refuse_feature(grader);
        if (number(value_of(script, "run-count"), "run-count") > 1) refuse_feature(script);
    }

    void refuse_other_scoring(xml_node script) const {
        for (const char* name : {"evaluator", "scorer"}) {
            const xml_node scorer = child_called(script, name);
            const std::string type = word_of(scorer, "type evaluator-id");
            if (!type.empty() && !is_among(type, "default sum")) refuse_feature(scorer);
        }
    }

    // `numbered` has the place of each <test-group> so far. PCMS2 counts them from 1.
    TestGroup group_of(xml_node node, const std::vector<std::size_t>& numbered) const {
        const std::string scoring = word_of(node, "scoring");
        if (!scoring.empty() && !is_among(scoring, "sum group"))
            refuse_value("scoring", scoring, "sum, group");
        TestGroup group{.bonus = number(value_of(node, "group-bonus"), "group-bonus"),
                        .all_or_nothing = scoring == "group",
                        .feedback = feedback_called(word_of(node, "feedback"))};
        for (const xml_node test : children_called(node, "test"))
            group.test_points.push_back(number(value_of(test, "points"), "points"));
        if (group.test_points.empty()) refuse_feature(node);
        for (const std::string& need : split(value_of(node, "require-groups"), " ,;")) {
            const auto place = static_cast<std::size_t>(number(need, "require-groups"));
            if (place < 1 || place > numbered.size()) {
                settings_.refuse(text(
                    "group {0} requires group {1}; name only earlier groups, counting from 1",
                    "группа {0} требует группу {1}; укажите только предыдущие группы, считая с 1",
                    numbered.size() + 1, need));
            }
            group.needs.push_back(numbered[place - 1]);
        }
        return group;
    }

    void read_groups(xml_node testset) {
        std::vector<TestGroup>& groups = settings_.groups;
        std::vector<std::size_t> numbered;
        const auto add_loose_test = [&](const std::string& points) {
            if (groups.empty() || (!numbered.empty() && numbered.back() == groups.size() - 1))
                groups.push_back({.feedback = feedback_called(word_of(testset, "feedback"))});
            groups.back().test_points.push_back(number(points, "points"));
        };
        for (const std::string& points : split(value_of(testset, "score"))) add_loose_test(points);
        for (const xml_node child : testset.children()) {
            const std::string name = ascii_lower(child.name());
            if (name == "test") add_loose_test(value_of(child, "points"));
            if (name != "test-group") continue;
            groups.push_back(group_of(child, numbered));
            numbered.push_back(groups.size() - 1);
        }
        std::size_t listed = 0;
        for (const TestGroup& group : groups) listed += group.test_points.size();
        if (listed == 0) return;
        if (settings_.test_count != 0 && settings_.test_count != listed) {
            settings_.refuse(
                text("test-count is {0}, but {1} tests are listed; make them agree",
                     "test-count равен {0}, а перечислено тестов: {1}; исправьте одно из двух",
                     settings_.test_count, listed));
        }
        settings_.test_count = listed;
    }

    const Location& location_;
    pugi::xml_document document_;
    Settings settings_;
};

}  // namespace

double TestGroup::worth() const {
    return std::accumulate(test_points.begin(), test_points.end(), bonus);
}

void Settings::refuse(const Text& reason) const {
    throw UserError(text("{0}: {1}", "{0}: {1}", file.string(), reason));
}

Settings read_settings(const Location& location) {
    return SettingsReader(location).read();
}

}  // namespace olymp::pcms
