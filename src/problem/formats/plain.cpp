#include "problem/formats/plain.hpp"

#include <algorithm>
#include <map>
#include <pugixml.hpp>

#include "base/error.hpp"
#include "problem/formats/common.hpp"
#include "problem/formats/extras.hpp"

namespace olymp::plain {
namespace {

bool is_number(const std::string& name) {
    return !name.empty() && name.find_first_not_of("0123456789") == std::string::npos;
}

// So that 2 comes before 10.
std::string natural_key(const std::string& name) {
    std::string key;
    for (std::size_t at = 0; at < name.size();) {
        const std::size_t digits =
            std::min(name.find_first_not_of("0123456789", at), name.size()) - at;
        key += digits > 0 ? fmt::format("{:0>20}", name.substr(at, digits)) : name.substr(at, 1);
        at += std::max<std::size_t>(digits, 1);
    }
    return key;
}

struct Findings {
    std::vector<Test> tests;
    std::vector<fs::path> lone_answers;
};

void find_tests_in(const fs::path& folder, const std::string& group, bool descends,
                   Findings& found) {
    std::map<std::string, fs::path> by_name;  // Windows ignores case
    for (const fs::path& file : folder_entries(folder))
        by_name[ascii_lower(file.filename().string())] = file;
    std::set<std::string> stems;
    for (const auto& [name, file] : by_name) {
        if (descends && fs::is_directory(file) && !fs::is_symlink(file))
            find_tests_in(file, group + file.filename().string() + "/", true, found);
        if (!(is_number(name) || name.ends_with(".in") || name.ends_with(".dat")) ||
            !fs::is_regular_file(file))
            continue;
        const std::string stem = *stems.insert(fs::path(name).stem()).first;
        Test& test =
            found.tests.emplace_back(Test{.name = group + file.stem().string(), .input = file});
        for (const char* extension : {".out", ".ans", ".a"}) {
            if (const auto answer = by_name.find(stem + extension); answer != by_name.end())
                test.answer = answer->second;
        }
    }
    for (const auto& [name, file] : by_name) {
        const std::string stem = fs::path(name).stem();
        const bool is_answer =
            name.ends_with(".out") || name.ends_with(".ans") || name.ends_with(".a");
        if (is_answer && stem.find_first_of("0123456789") != std::string::npos &&
            !stems.contains(stem))
            found.lone_answers.push_back(file);
    }
}

Findings find_tests(const fs::path& folder) {
    Findings found;
    for (const fs::path& entry : folder_entries(folder)) {
        if (ascii_lower(entry.filename().string()) == "tests")
            find_tests_in(entry, "secret/", true, found);
    }
    if (found.tests.empty()) find_tests_in(folder, "secret/", false, found);
    std::ranges::sort(found.tests, {}, [](const Test& test) { return natural_key(test.name); });
    return found;
}

// Comparing tokens in place of such a program would misjudge.
void refuse_unused_programs(const Problem& problem, const Yaml& extras) {
    const std::vector<std::string> sources = split(".dpr .pas .java .py .c .cpp .cc .exe");
    for (const fs::path& file : folder_entries(problem.folder)) {
        const std::string stem = ascii_lower(file.stem().string());
        if (std::ranges::count(sources, ascii_lower(file.extension().string())) == 0) continue;
        if (stem == "grader")
            throw UserError(
                "{}: graders that are compiled with a solution are not supported in a plain folder",
                file.string());
        if (problem.checker.empty() && !extras["compare"] &&
            (contains(stem, "check") || contains(stem, "chk")))
            throw UserError(
                "{} looks like a checker; call it check{}, or set `compare` in olymp.yaml to "
                "compare tokens",
                file.string(), file.extension().string());
    }
}

// Anything that is named like one counts, so that it can never be passed over in silence.
fs::path find_named(const fs::path& folder, const std::vector<std::string>& stems) {
    fs::path found;
    const auto rank = [](const fs::path& file) {
        const std::vector<std::string> best_last = split(".jar .exe .dpr .pas .java .py .c .cpp");
        const auto place = std::ranges::find(best_last, ascii_lower(file.extension().string()));
        return place == best_last.end() ? 0 : place - best_last.begin() + 1;
    };
    for (const char* part : {"", "tests", "src", "files"}) {
        for (const fs::path& file : folder_entries(folder / part)) {
            if (std::ranges::count(stems, ascii_lower(file.stem().string())) > 0 &&
                (found.empty() || rank(file) > rank(found)))
                found = file;
        }
    }
    return found;
}

// A number with a unit, such as 2s or 256M.
std::optional<double> quantity_in(const std::string& words,
                                  const std::map<std::string, double>& units) {
    const std::size_t end = std::min(words.find_first_not_of("0123456789."), words.size());
    const auto number = parse_number(words.substr(0, end));
    const auto unit = units.find(ascii_lower(trimmed(words.substr(end))));
    if (!number || *number <= 0 || unit == units.end()) return std::nullopt;
    return *number * unit->second;
}

// What the problem.xml of PCMS2 says of the tests, if there is one.
std::map<std::string, std::string> pcms_settings(const fs::path& folder) {
    pugi::xml_document document;
    const fs::path file = folder / "problem.xml";
    if (const auto result = document.load_file(file.c_str()); !result && fs::exists(file))
        throw UserError("{}: {}", file.string(), result.description());
    const pugi::xml_node testset = document.find_node(
        [](pugi::xml_node node) { return !node.attribute("time-limit").empty(); });
    std::map<std::string, std::string> settings{
        {"type", testset.parent().attribute("type").value()}};
    for (const pugi::xml_attribute attribute : testset.attributes())
        settings[attribute.name()] = attribute.value();
    return settings;
}

}  // namespace

bool recognizes(const Location& location) {
    const fs::path& folder = location.folder;
    return !find_tests(folder).tests.empty();
}

Summary read_summary(const Location& location) {
    const fs::path& folder = location.folder;
    Summary summary{.id = folder.filename(),
                    .folder = folder,
                    .limits = {.time = std::chrono::seconds(2),
                               .memory = 256 * mib,
                               .time_assumed = true,
                               .memory_assumed = true}};
    auto pcms = pcms_settings(folder);
    if (const auto seconds = quantity_in(pcms["time-limit"], {{"s", 1}, {"ms", 0.001}});
        seconds && *seconds <= 3600)
        summary.limits.set_time(from_seconds(*seconds));
    if (const auto bytes =
            quantity_in(pcms["memory-limit"], {{"", 1}, {"k", kib}, {"m", mib}, {"g", gib}});
        bytes && *bytes >= mib && *bytes <= 64 * gib)
        summary.limits.set_memory(*bytes);
    apply_extras(summary, load_extras(folder));
    return summary;
}

Problem read_problem(const Location& location, Reading /*reading*/) {
    const fs::path& folder = location.folder;
    const Yaml extras = load_extras(folder);
    Problem problem{read_summary(location)};
    auto pcms = pcms_settings(folder);
    for (const auto& [key, name] :
         {std::pair{"input-name", &problem.input_file}, {"output-name", &problem.output_file}}) {
        if (contains(pcms[key], ".")) *name = pcms[key];
    }
    problem.interactor = {find_named(folder, {"interactor", "interact"}), Protocol::testlib};
    problem.checker = {find_named(folder, {"check", "checker"}), Protocol::testlib};
    if (const fs::path validator = find_named(folder, {"validate", "validator"});
        !validator.empty())
        problem.validators = {{validator, Protocol::testlib}};
    problem.include_folders = {folder, folder / "files"};
    // Their names only hint at what they earn, so nothing is expected of them.
    for (const fs::path& program : folder_entries(folder / "solutions"))
        problem.solutions.push_back({program.filename(), {program}});
    for (const char* name : {"statement.pdf", "statement.html", "statement.md"}) {
        if (fs::exists(folder / name)) problem.statement.en = folder / name;
    }
    Findings found = find_tests(folder);
    problem.tests = std::move(found.tests);
    for (const fs::path& answer : found.lone_answers)
        problem.flaws.push_back(verbatim(answer.string() + " has no input"));
    if (pcms["type"] == "%ioi")
        problem.flaws.push_back(
            verbatim("the points in PCMS2's problem.xml are not supported, so it is judged as pass "
                     "or fail"));
    refuse_unused_programs(problem, extras);
    set_groups(problem, {});
    apply_judging_extras(problem, extras);
    return problem;
}

}  // namespace olymp::plain
