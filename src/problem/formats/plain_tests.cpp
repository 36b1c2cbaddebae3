#include "problem/formats/plain_tests.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "problem/formats/common.hpp"

namespace olymp::plain {
namespace {

constexpr std::string_view decimal_digits = "0123456789";
constexpr int deepest_tests = 32;

bool has_digit(std::string_view name) {
    return name.find_first_of(decimal_digits) != std::string::npos;
}

// So that 2 comes before 10.
std::string natural_key(const std::string& name) {
    std::string key;
    for (std::size_t at = 0; at < name.size();) {
        const std::size_t digits =
            std::min(name.find_first_not_of(decimal_digits, at), name.size()) - at;
        key += digits > 0 ? fmt::format("{:0>20}", name.substr(at, digits)) : name.substr(at, 1);
        at += std::max<std::size_t>(digits, 1);
    }
    return key;
}

enum class Role { none, input, answer };

// Short or vague words count only as an extension.
Role role_of(const std::string& word, bool is_extension) {
    if (is_among(word, "in inp input inputs") || (is_extension && is_among(word, "i dat tst")))
        return Role::input;
    if (is_among(word, "out outp output outputs ans answer answers expected") ||
        (is_extension && is_among(word, "a o ou ok sol res rez exp cor corr")))
        return Role::answer;
    return Role::none;
}

// A path with the words that tell an input from an answer taken out: input01.txt and out/01 are
// both 01.
struct TestName {
    Role role = Role::none;
    std::string rest;
    std::string key;  // the same for an input and its answer

    explicit TestName(std::string path) {
        if (ascii_lower(path).ends_with(".txt")) path.resize(path.size() - 4);
        std::size_t done = 0;
        for (const std::string_view word : name_parts(path)) {
            const std::size_t start = word.data() - path.data();
            const std::string_view before = std::string_view(path).substr(done, start - done);
            done = start + word.size();
            const std::string lower = ascii_lower(word);
            if (const Role said = role_of(lower, before == "."); said != Role::none) {
                role = said;
                if (contains(before, "/") && !rest.empty()) rest += '/';
                continue;
            }
            if (!rest.empty() && !rest.ends_with('/')) rest += before;
            rest += word;
            if (!is_among(lower, "test tests")) key += lower + " ";
        }
        if (rest.ends_with('/')) rest.pop_back();
    }
};

// Leaves out sources, scripts and the 01.hand that a test is made from.
bool may_be_test_data(const std::string& path) {
    const std::string extension = ascii_lower(fs::path(path).extension().string());
    const std::vector<std::string_view> parts = name_parts(extension);
    return parts.empty() || parts[0] == "txt" || is_digits(parts[0]) ||
           role_of(std::string(parts[0]), true) != Role::none;
}

// A problem's own folder holds much else, so there only these are looked into.
bool is_part_of_tests(const std::string& name) {
    const std::vector<std::string_view> parts = name_parts(name);
    if (parts.size() == 1)
        return role_of(ascii_lower(name), false) != Role::none || name == "secret";
    return parts.size() == 2 && is_digits(parts[1]) &&
           is_among(folded(parts[0]), "subtask group test подзадача группа");
}

// Paths from the place of the tests, by their lower case: Windows ignores case.
using Listing = std::map<std::string, std::string>;

void list_files(const fs::path& folder, const std::string& prefix, int depth, Listing& listing) {
    std::error_code unreadable;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, unreadable)) {
        const std::string name = entry.path().filename();
        if (name.starts_with('.')) continue;
        if (entry.is_regular_file(unreadable)) {
            if (may_be_test_data(name)) listing[ascii_lower(prefix + name)] = prefix + name;
        } else if (entry.is_directory(unreadable) && !entry.is_symlink(unreadable) &&
                   (depth > 0 || (prefix.empty() && is_part_of_tests(name)))) {
            list_files(entry, prefix + name + "/", depth - 1, listing);
        }
    }
}

std::string without_extension(const std::string& path) {
    const std::size_t dot = path.find_last_of("./");
    return dot != std::string::npos && path[dot] == '.' ? path.substr(0, dot) : path;
}

Text describe_lone_answer(const fs::path& answer) {
    return text("{0} has no input; add the input, or remove the answer",
                "У ответа {0} нет входного файла: добавьте его или удалите ответ", answer.string());
}

// 01 with 01.a, and X.in or X.dat with X.out or X.ans.
FoundTests paired_by_extension(const fs::path& place, const Listing& listing) {
    FoundTests found{place};
    std::set<std::string> stems;
    for (const auto& [lower, path] : listing) {
        if (!is_digits(lower.substr(lower.rfind('/') + 1)) && !lower.ends_with(".in") &&
            !lower.ends_with(".dat"))
            continue;
        const std::string& stem = *stems.insert(without_extension(lower)).first;
        Test& test = found.tests.emplace_back(
            Test{.name = "secret/" + without_extension(path), .input = place / path});
        for (const char* extension : {".out", ".ans", ".a"}) {
            if (const auto answer = listing.find(stem + extension); answer != listing.end())
                test.answer = place / answer->second;
        }
    }
    for (const auto& [lower, path] : listing) {
        const std::string stem = without_extension(lower);
        if (is_among(lower.substr(stem.size()), ".out .ans .a") &&
            has_digit(stem.substr(stem.rfind('/') + 1)) && !stems.contains(stem))
            found.doubts.push_back(describe_lone_answer(place / path));
    }
    return found;
}

// The files whose names differ only in the words for a role.
struct Namesakes {
    std::string name;
    std::map<Role, std::vector<std::string>> paths;
};

void add_test(FoundTests& found, Namesakes& files) {
    std::vector<std::string>& inputs = files.paths[Role::input];
    std::vector<std::string>& answers = files.paths[Role::answer];
    if (inputs.empty() && (!answers.empty() || is_digits(fs::path(files.name).filename().native())))
        inputs = files.paths[Role::none];
    if (inputs.empty()) {
        if (!answers.empty())
            found.doubts.push_back(describe_lone_answer(found.place / answers[0]));
        return;
    }
    found.tests.push_back({.name = "secret/" + files.name,
                           .input = found.place / inputs[0],
                           .answer = answers.empty() ? "" : found.place / answers[0]});
    for (const std::vector<std::string>* rivals : {&inputs, &answers}) {
        if (rivals->size() < 2) continue;
        found.doubts.push_back(text(
            "{0} and {1} seem to be the same file of one test, and the first is used; remove or "
            "rename one",
            "{0} и {1} похожи на один и тот же файл теста, взят первый: удалите или переименуйте "
            "один из них",
            (found.place / rivals->at(0)).string(), rivals->at(1)));
    }
}

// input01.txt with output01.txt, in/1 with out/1, sum.in.1 with sum.out.1, and so on.
FoundTests paired_by_words(const fs::path& place, const Listing& listing) {
    std::map<std::string, Namesakes> by_key;
    for (const auto& [lower, path] : listing) {
        const TestName name(path);
        if (!has_digit(name.key)) continue;
        Namesakes& files = by_key[name.key];
        if (files.name.empty() || name.role == Role::input) files.name = name.rest;
        files.paths[name.role].push_back(path);
    }
    FoundTests found{place};
    for (auto& [key, files] : by_key) add_test(found, files);
    return found;
}

void doubt_other_namings(FoundTests& found, const FoundTests& others) {
    std::set<std::string> inputs;
    for (const Test& test : found.tests) inputs.insert(test.input);
    const auto missed = std::ranges::find_if(others.tests, [&inputs](const Test& test) {
        return !test.answer.empty() && !inputs.contains(test.input);
    });
    if (missed == others.tests.end()) return;
    found.doubts.push_back(text(
        "{0} looks like a test, but is named unlike the others and is not judged; rename it",
        "{0} похож на тест, но назван не так, как остальные, и не проверяется: переименуйте его",
        missed->input.string()));
}

// Beside 01, 02 and so on lie the sum.in and sum.out on which the jury tried its programs.
void drop_scratch_files(FoundTests& found) {
    if (!found.are_numbered()) return;
    const FoundTests all = found;
    std::erase_if(found.tests, [](const Test& test) { return !has_digit(test.name); });
    doubt_other_namings(found, all);
}

FoundTests tests_at(const fs::path& place, int depth) {
    Listing listing;
    list_files(place, "", depth, listing);
    Listing near = listing;
    if (depth == 0) std::erase_if(near, [](const auto& file) { return contains(file.first, "/"); });
    FoundTests found = paired_by_extension(place, near);
    if (found.tests.size() * 2 != listing.size() || !found.are_convincing()) {
        FoundTests others = paired_by_words(place, listing);
        if (!found.are_convincing() && others.are_convincing())
            std::swap(found, others);
        else
            doubt_other_namings(found, others);
    }
    if (depth == 0) drop_scratch_files(found);
    std::multimap<std::string, Test> in_order;
    for (Test& test : found.tests) in_order.emplace(natural_key(test.name), std::move(test));
    found.tests.clear();
    for (auto& [key, test] : in_order) found.tests.push_back(std::move(test));
    return found;
}

// A problem may itself be called test.
bool is_a_package(const fs::path& folder) {
    return std::ranges::any_of(std::array{"tests", "problem.xml", "problem.yaml", "olymp.yaml"},
                               [&folder](const char* mark) { return fs::exists(folder / mark); });
}

}  // namespace

bool FoundTests::are_convincing() const {
    return std::ranges::any_of(
        tests, [](const Test& test) { return !test.answer.empty() && has_digit(test.name); });
}

bool FoundTests::are_numbered() const {
    return std::ranges::count_if(tests, [](const Test& test) {
               return is_digits(test.input.filename().native());
           }) >= 3;
}

bool is_name_for_tests(const fs::path& folder) {
    static const std::vector<std::string> usual =
        split("tests test testdata test_data testcases data jury");
    const std::string name = ascii_lower(folder.filename().native());
    return std::ranges::count(usual, name) > 0 || is_among(name, "тесты Тесты ТЕСТЫ тести Тести");
}

FoundTests tests_under(const fs::path& place) {
    return tests_at(place, deepest_tests);
}

FoundTests find_tests(const fs::path& folder) {
    std::vector<fs::path> other_places;
    for (const fs::path& entry : folder_entries(folder)) {
        if (!is_name_for_tests(entry)) continue;
        if (ascii_lower(entry.filename().native()) != "tests") {
            other_places.push_back(entry);
        } else if (FoundTests found = tests_under(entry); !found.tests.empty()) {
            return found;
        }
    }
    FoundTests beside = tests_at(folder, 0);
    for (const fs::path& place : other_places) {
        if (beside.are_convincing() || is_a_package(place)) continue;
        FoundTests found = tests_at(place, 0);  // whatever lies deeper may be a whole contest
        if (found.are_convincing()) return found;
    }
    return beside;
}

}  // namespace olymp::plain
