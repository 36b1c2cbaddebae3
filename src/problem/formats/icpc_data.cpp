#include "problem/formats/icpc_data.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "problem/constants.hpp"
#include "problem/formats/common.hpp"
#include "problem/formats/icpc_cases.hpp"
#include "problem/formats/icpc_draft.hpp"
#include "problem/formats/icpc_groups.hpp"
#include "problem/formats/icpc_legacy.hpp"
#include "problem/formats/icpc_tests.hpp"

namespace olymp::icpc {
namespace {

const std::string older_settings = "testdata.yaml";
const std::string newer_settings = "test_group.yaml";

// Refuses a name that would otherwise be passed over.
void check_name(const fs::path& file) {
    const std::string extension = ascii_lower(file.extension().string());
    const std::string meant = extension == ".yml" ? ".yaml" : extension;
    if (file.extension() != meant && (meant == ".in" || meant == ".ans" || meant == ".yaml"))
        throw UserError(
            text("{0} must end in {1}, in lower case; rename it",
                 "имя {0} должно оканчиваться на {1}, строчными буквами; переименуйте файл",
                 file.string(), meant));
    if (meant != ".yaml" || fs::exists(fs::path(file).replace_extension(".in"))) return;
    const std::string settings = closest(file.stem().string(), {"testdata", "test_group"});
    if (!settings.empty() && file.stem() != settings)
        throw UserError(
            text("{0} belongs to no test; did you mean {1}.yaml?",
                 "{0} не относится ни к одному тесту; возможно, имелся в виду {1}.yaml?",
                 file.string(), settings));
}

// For a file that no test or group will read.
void refuse_stray_arguments(const fs::path& file) {
    const std::string name = ascii_lower(file.filename().string());
    const bool is_settings = contains(name, ".yaml") || name == "test_group" || name == "testdata";
    if (!is_settings || !fs::is_regular_file(file) || fs::file_size(file) > mib) return;
    const std::string settings = ascii_lower(read_file(file));
    for (const std::string key : {"output_validator_", "compare:", "max_score", "accept_score"}) {
        if (!contains(settings, key)) continue;
        throw UserError(text(
            "{0} has settings that bear on verdicts, but belongs to no test or group. Name it "
            "after "
            "its test, or test_group.yaml (testdata.yaml in the legacy format) in the group's "
            "folder",
            "в {0} есть настройки, влияющие на вердикты, но файл не относится ни к тесту, ни к "
            "группе. Назовите его по имени теста или положите в папку группы как test_group.yaml "
            "(в "
            "формате legacy — testdata.yaml)",
            file.string()));
    }
}

bool belongs_to_a_test(const Problem& problem, fs::path file, const Yaml& generated) {
    return fs::exists(file.replace_extension(".in")) ||
           generated[file.replace_extension().lexically_relative(problem.folder / "data")];
}

// Checks the names, and gathers the groups' settings files.
void look_over(Problem& problem, const fs::path& folder, const Yaml& generated,
               std::vector<fs::path>& settings) {
    const std::vector<fs::path> entries = package_entries(folder);
    for (const fs::path& file : entries) {
        const fs::path extension = file.extension();
        if (extension == ".in") continue;
        check_name(file);
        if (extension == ".ans") {
            // A copy that lacks its largest inputs would otherwise pass for a whole, easier
            // problem.
            if (!std::ranges::binary_search(entries,
                                            fs::path(file).replace_extension(".in").native(), {},
                                            &fs::path::native))
                problem.flaws.push_back(text("{0} has no input; add the .in file",
                                             "у ответа {0} нет входных данных; добавьте файл .in",
                                             file.string()));
        } else if (file.filename() == older_settings || file.filename() == newer_settings) {
            settings.push_back(file);
        } else if (fs::is_directory(file) &&
                   (folder != problem.folder / "data" || file.filename() == "sample" ||
                    file.filename() == "secret")) {
            look_over(problem, file, generated, settings);
        } else if (extension != ".yaml" || !belongs_to_a_test(problem, file, generated)) {
            refuse_stray_arguments(file);
        }
    }
}

bool any_has_key(const std::vector<fs::path>& files, std::string_view keys) {
    return std::ranges::any_of(files, [keys](const fs::path& file) {
        const Yaml settings = Yaml::load(file);
        return std::ranges::any_of(split(keys), [&settings](const std::string& key) {
            return static_cast<bool>(settings[key]);
        });
    });
}

// The draft changed over the years, so its packages are of every kind.
void read_tests(Problem& problem, const Yaml& metadata, const Yaml& extras, bool legacy) {
    std::vector<fs::path> settings;
    look_over(problem, problem.folder / "data", extras["generated"], settings);
    for (const std::string& name : {older_settings, newer_settings})
        refuse_stray_arguments(problem.folder / name);
    const bool is_draft = metadata["problem_format_version"].word().starts_with("2023");
    const bool is_older =
        legacy || (is_draft && !settings.empty() && settings[0].filename() == older_settings);
    const std::string& settings_name = is_older ? older_settings : newer_settings;
    for (const fs::path& file : settings) {
        if (file.filename() != settings_name)
            throw UserError(
                text("{0} belongs to another version of the format; see problem_format_version",
                     "{0} относится к другой версии формата; проверьте problem_format_version",
                     file.string()));
    }
    if (legacy || (is_older && any_has_key(settings, grading_keys))) {
        read_legacy_groups(problem);
    } else if (is_older || (is_draft && any_has_key(settings, "scoring"))) {
        read_draft_groups(problem, settings_name);
    } else {
        read_groups(problem, extras["generated"]);
    }
    if (problem.tests.size() == problem.sample_count)
        throw UserError(text("{0} has no tests; {1}", "в {0} нет тестов; {1}",
                             (problem.folder / "data/secret").string(),
                             fs::exists(problem.folder / "generators/generators.yaml")
                                 ? text("make them with BAPCtools' `bt generate`",
                                        "создайте их командой `bt generate` из BAPCtools")
                                 : text("add them, or run the package's generator",
                                        "добавьте их или запустите генератор из пакета")));
}

fs::path first_present(const Problem& problem, const std::string& name,
                       std::initializer_list<const char*> extensions) {
    for (const char* extension : extensions) {
        fs::path file = problem.folder / "data" / (name + extension);
        if (fs::exists(file)) return file;
    }
    return {};
}

// A sample with only .statement files is shown and never judged.
void read_samples(Problem& problem) {
    std::set<std::string> names;
    for (std::size_t i = 0; i < problem.sample_count; ++i) names.insert(problem.tests[i].name);
    for (const fs::path& file : package_entries(problem.folder / "data/sample")) {
        if (file.native().ends_with(".in.statement"))
            names.insert("sample/" + file.stem().stem().string());
        if (file.extension() == ".interaction") problem.samples.push_back({file, {}});
    }
    // A dialogue's files are for the jury's program alone.
    if (problem.is_dialogue()) return;
    for (const std::string& name : names) {
        const Sample sample{first_present(problem, name, {".in.statement", ".in"}),
                            first_present(problem, name, {".ans.statement", ".out", ".ans"})};
        if (!sample.input.empty() && !sample.output.empty()) problem.samples.push_back(sample);
    }
}

}  // namespace

void read_data(Problem& problem, const Yaml& metadata, const Yaml& extras, bool legacy) {
    read_tests(problem, metadata, extras, legacy);
    read_samples(problem);
    read_validation_cases(problem);
    const Arguments common = words_in(metadata["validator_flags"]);
    const Constants constants =
        metadata["constants"] ? Constants::of_package(problem.folder) : Constants();
    const bool compares_tokens = problem.checker.empty() && !problem.is_interactive();
    const auto settle_arguments = [&](Test& test) {
        test.checker_arguments.insert(test.checker_arguments.begin(), common.begin(), common.end());
        for (std::string& word : test.validator_arguments) word = constants.substituted(word);
        for (std::string& word : test.checker_arguments) {
            word = constants.substituted(word);
            if (compares_tokens) word = ascii_lower(trimmed(word));
        }
    };
    for (Test& test : problem.tests) settle_arguments(test);
    for (Test& test : problem.invalid_inputs) settle_arguments(test);
    for (OutputCase& output : problem.output_cases) settle_arguments(output.test);
}

}  // namespace olymp::icpc
