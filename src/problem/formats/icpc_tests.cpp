#include "problem/formats/icpc_tests.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "problem/formats/common.hpp"
#include "problem/formats/icpc_programs.hpp"

namespace olymp::icpc {
namespace {

// Arguments were first one string, called flags, and became a list.
Yaml arguments_setting(const Yaml& settings, const std::string& program) {
    const Yaml flags = settings[program + "_flags"];
    const Yaml list = settings[program + "_args"];
    if (flags && list)
        flags.refuse(text("{0}_args is given too; keep one",
                          "задан ещё и ключ {0}_args; оставьте один из двух", program));
    return list                                                  ? list
           : flags.is_map() && (flags["flags"] || flags["name"]) ? flags["flags"]
                                                                 : flags;
}

Arguments arguments_in(const Yaml& setting) {
    return setting.is_list() ? setting.strings() : words_in(setting);
}

// A test has one list of arguments, so a validator that wants another than the first is set aside.
Arguments arguments_by_name(Problem& problem, const Yaml& by_name) {
    const auto arguments_of = [&by_name](const JuryProgram& validator) {
        const Yaml whole = by_name[validator.path.filename()];
        return arguments_in(whole ? whole : by_name[validator.path.stem()]);
    };
    if (problem.validators.empty()) return {};
    Arguments first = arguments_of(problem.validators[0]);
    std::erase_if(problem.validators, [&](const JuryProgram& validator) {
        if (is_checktestdata(validator.path) || arguments_of(validator) == first) return false;
        problem.unsupported_validators.push_back(validator.path);
        return true;
    });
    return first;
}

}  // namespace

void note_unknown_keys(Problem& problem, const Yaml& settings, std::string_view vital,
                       std::string_view harmless) {
    std::ranges::move(settings.unknown_keys(split(vital), split(harmless)),
                      std::back_inserter(problem.flaws));
}

void check_test_keys(Problem& problem, const Yaml& settings, std::string_view own) {
    if (!settings) return;
    note_unknown_keys(
        problem, settings, "args output_validator_args output_validator_flags " + std::string(own),
        "input_validator_args input_validator_flags answer_validator_args answer_validator_flags "
        "input_visualizer_args output_visualizer_args full_feedback hint description");
}

Arguments words_among(const Yaml& setting, std::string_view known) {
    const std::vector<std::string> choices = split(known);
    Arguments words;
    for (const Yaml& item : setting.items())
        std::ranges::move(split(item.word()), std::back_inserter(words));
    for (const std::string& word : words) {
        if (std::ranges::count(choices, word) == 0)
            setting.refuse(text("expected one of {0}, found \"{1}\"",
                                "ожидалось одно из значений {0}, а записано «{1}»",
                                fmt::format("{}", fmt::join(choices, ", ")), word));
    }
    return words;
}

void read_or_note(std::vector<Text>& notes, const std::function<void()>& read) {
    try {
        read();
    } catch (const UserError& error) {
        notes.push_back(Error::wording_of(error));
    }
}

Text points_need_scoring() {
    return text("points need `type: scoring` in problem.yaml",
                "чтобы начислять баллы, напишите `type: scoring` в problem.yaml");
}

Text unbounded_score() {
    return text("unbounded scores are not supported; give the most that the group can earn",
                "неограниченные баллы не поддерживаются; укажите наибольший балл за группу");
}

std::vector<fs::path> package_entries(const fs::path& folder) {
    std::vector<fs::path> entries = folder_entries(folder);
    std::erase_if(entries, [](const fs::path& entry) {
        return entry.native()[entry.native().rfind('/') + 1] == '-';
    });
    return entries;
}

std::vector<fs::path> parts_in_order(std::vector<fs::path> entries) {
    std::erase_if(entries, [](const fs::path& entry) {
        const fs::path extension = entry.extension();
        return extension != ".in" &&
               (extension == ".ans" || extension == ".files" || !fs::is_directory(entry));
    });
    std::ranges::sort(entries, {}, [](const fs::path& entry) {
        const std::string_view path = entry.native();
        return path.substr(0, path.size() - (path.ends_with(".in") ? 3 : 0));
    });
    return entries;
}

Test configured(Problem& problem, Test inherited, const Yaml& settings) {
    if (!settings["args"].items().empty())
        settings["args"].refuse(
            text("arguments for solutions are not supported; put them in the input",
                 "аргументы для решений не поддерживаются; перенесите их во входные данные"));
    if (const Yaml given = arguments_setting(settings, "input_validator"))
        inherited.validator_arguments =
            given.is_map() ? arguments_by_name(problem, given) : arguments_in(given);
    if (const Yaml given = arguments_setting(settings, "output_validator")) {
        if (given.is_map())
            given.refuse(text("arguments for each validator are not supported; give one list",
                              "отдельные аргументы для каждой проверяющей программы не "
                              "поддерживаются; задайте один список"));
        inherited.checker_arguments = arguments_in(given);
    }
    return inherited;
}

void set_rule(Group& group, const Yaml& aggregation) {
    const std::array<Rule, 3> rules{AllOrNothing{}, Sum{}, Least{}};
    const auto chosen = aggregation.choice({"pass-fail", "sum", "min"});
    group.rule = rules.at(chosen.value_or(group.name == "secret" ? 1 : 0));
    if (!group.is_scored_by<AllOrNothing>()) group.feedback = Feedback::every_test;
}

Test test_at(Problem& problem, const fs::path& stem, const std::vector<fs::path>& siblings,
             const Test& inherited) {
    const auto file = [&](const char* extension) {
        const std::string path = stem.native() + extension;
        return std::ranges::binary_search(siblings, path, {}, &fs::path::native) ? fs::path(path)
                                                                                 : fs::path();
    };
    if (const fs::path extra = file(".files"); !extra.empty())
        throw UserError(
            text("{0}: extra files for a test are not supported; put their data in the input",
                 "{0}: дополнительные файлы теста не поддерживаются; перенесите их данные во "
                 "входной файл",
                 extra.string()));
    Test test = inherited;
    if (const fs::path own = file(".yaml"); !own.empty()) {
        const Yaml settings = Yaml::load(own);
        check_test_keys(problem, settings);
        test = configured(problem, std::move(test), settings);
    }
    test.name = stem.native().substr((problem.folder / "data/").native().size());
    test.input = file(".in");
    test.answer = file(".ans");
    return test;
}

}  // namespace olymp::icpc
