#include "problem/formats/common.hpp"

#include <algorithm>
#include <cctype>

#include "base/error.hpp"

namespace olymp {

Text describe_slip(const std::string& typed, const std::string& meant) {
    return text("{0} is unknown; did you mean {1}?",
                "настройка {0} неизвестна; возможно, имелась в виду {1}?", typed, meant);
}

Arguments words_in(const Yaml& setting) {
    return split(fmt::format("{}", fmt::join(setting.strings(), " ")));
}

bool is_plain_file_name(const std::string& name) {
    return !name.empty() && !name.starts_with('.') && !contains(name, "/") && name.size() <= 100;
}

std::string checked_file_name(const std::string& name) {
    if (is_plain_file_name(name)) return name;
    throw UserError(text("\"{0}\" is not a plain file name; give one like sum.in, with no folder",
                         "«{0}» не годится как имя файла: укажите имя вида sum.in, без папки",
                         name));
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
            need.refuse(text("{0} is not an earlier test group",
                             "среди предыдущих групп тестов нет группы {0}", need.string()));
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

std::string read_start(const fs::path& file, Bytes most) {
    std::error_code absent;
    if (!fs::is_regular_file(file, absent)) return "";
    std::string bytes(most, 0);
    bytes.resize(read_block(open_for_reading(file).get(), bytes.data(), bytes.size()));
    return bytes;
}

bool is_among(std::string_view word, std::string_view words) {
    for (std::size_t at = words.find(word); !word.empty() && at != std::string_view::npos;
         at = words.find(word, at + 1)) {
        const std::size_t end = at + word.size();
        if ((at == 0 || words[at - 1] == ' ') && (end == words.size() || words[end] == ' '))
            return !contains(word, " ");
    }
    return false;
}

bool is_digits(std::string_view word) {
    return !word.empty() && word.find_first_not_of("0123456789") == std::string_view::npos;
}

std::vector<std::string_view> name_parts(std::string_view name) {
    enum class Kind { separator, digit, letter };
    const auto kind_of = [](unsigned char byte) {
        if ('0' <= byte && byte <= '9') return Kind::digit;
        return byte >= 0x80 || std::isalpha(byte) != 0 ? Kind::letter : Kind::separator;
    };
    std::vector<std::string_view> parts;
    for (std::size_t start = 0, end = 0; start < name.size(); start = end) {
        const Kind kind = kind_of(name[start]);
        while (end < name.size() && kind_of(name[end]) == kind) ++end;
        if (kind != Kind::separator) parts.push_back(name.substr(start, end - start));
    }
    return parts;
}

}  // namespace olymp
