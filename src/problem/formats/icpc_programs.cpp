#include "problem/formats/icpc_programs.hpp"

#include <algorithm>
#include <functional>

#include "base/error.hpp"
#include "problem/constants.hpp"
#include "problem/formats/common.hpp"
#include "problem/formats/icpc_tests.hpp"

namespace olymp::icpc {
namespace {

// Without the headers, notes, templates and compiled files that lie beside them.
std::vector<fs::path> programs_in(const fs::path& folder) {
    static const std::set<std::string> others{"",     ".h",   ".hh",    ".hpp",      ".md",
                                              ".txt", ".bak", ".orig",  ".template", ".disabled",
                                              ".exe", ".o",   ".class", ".pyc",      ".out"};
    std::vector<fs::path> entries = package_entries(folder);
    std::erase_if(entries, [](const fs::path& entry) {
        return fs::is_directory(entry)
                   ? entry.filename() == "__pycache__" || package_entries(entry).empty()
                   : others.contains(ascii_lower(entry.extension().string()));
    });
    return entries;
}

// The one program in a folder, if there is any.
fs::path only_program(const fs::path& folder) {
    const std::vector<fs::path> programs = programs_in(folder);
    if (programs.size() > 1)
        throw UserError(text("{0}: several programs here are not supported; keep one",
                             "{0}: несколько программ здесь не поддерживаются; оставьте одну",
                             folder.string()));
    return programs.empty() ? fs::path() : programs[0];
}

// The folder is the program, but the draft wraps it in another, as legacy does.
fs::path program_at(const fs::path& folder) {
    const std::vector<fs::path> entries = package_entries(folder);
    if (entries.size() == 1 && fs::is_directory(entries[0])) return entries[0];
    return entries.empty() ? fs::path() : folder;
}

// Empty if it has none.
std::string script_of(const fs::path& program) {
    for (const char* script : {"build", "run"}) {
        if (!program.empty() && fs::is_regular_file(program / script)) return script;
    }
    return "";
}

void find_validators(Problem& problem, Protocol protocol, const Constants& constants) {
    for (const char* name : {"input_validators", "input_format_validators"}) {
        for (const fs::path& validator : programs_in(problem.folder / name)) {
            if (validator.extension() == ".viva" || !script_of(validator).empty() ||
                constants.are_used_by(validator)) {
                problem.unsupported_validators.push_back(validator);
            } else {
                problem.validators.push_back(
                    {validator, is_checktestdata(validator) ? Protocol::icpc : protocol});
            }
        }
    }
    // The first validator is the one that may be lenient, and whose arguments the tests get.
    std::stable_partition(
        problem.validators.begin(), problem.validators.end(),
        [](const JuryProgram& validator) { return !is_checktestdata(validator.path); });
}

fs::path output_validator_of(Problem& problem, const Yaml& metadata, bool legacy) {
    const fs::path newer = program_at(problem.folder / "output_validator");
    const fs::path older = problem.folder / "output_validators";
    if (!legacy) return newer.empty() ? only_program(older) : newer;
    const bool has_older = !programs_in(older).empty();
    if (has_type(metadata, "custom")) return has_older ? only_program(older) : newer;
    if (!has_older && !newer.empty())
        metadata["problem_format_version"].refuse(
            text("the legacy format does not use output_validator/; name a later version, or say "
                 "`validation: custom`",
                 "старый формат не использует output_validator/; укажите более новую версию или "
                 "напишите `validation: custom`"));
    if (!has_older) return {};
    const Text unused = text(
        "output_validators/ is used only with `validation: custom`; say that, or remove the folder",
        "output_validators/ используется только при `validation: custom`; напишите это или удалите "
        "папку");
    if (!has_type(metadata, "default")) metadata["validation"].refuse(unused);
    problem.flaws.push_back(metadata["validation"].located(unused));
    return {};
}

void find_output_validator(Problem& problem, const Yaml& metadata, Protocol protocol, bool legacy) {
    const bool interactive = has_type(metadata, "interactive");
    const fs::path found = output_validator_of(problem, metadata, legacy);
    if (has_type(metadata, "multi-pass"))
        problem.most_passes = metadata["limits"]["validation_passes"].number(2, 1000).value_or(2);
    if (found.empty() && (interactive || problem.most_passes > 1 || has_type(metadata, "custom")))
        throw UserError(text("{0} needs an output validator, and has none; put it in {1}",
                             "задаче {0} нужна проверяющая программа, а её нет; положите её в {1}",
                             problem.folder.string(),
                             std::string(legacy ? "output_validators/" : "output_validator/")));
    (interactive ? problem.interactor : problem.checker) = {found, protocol};
}

void expect_buildable(const fs::path& program, const Constants& constants) {
    if (const std::string script = script_of(program); !script.empty())
        throw UserError(
            text("{0}: {1} scripts are not supported; if the sources build as they are, remove it",
                 "{0}: сценарии {1} не поддерживаются; если программа собирается и без него, "
                 "удалите его",
                 program.string(), script));
    if (constants.are_used_by(program))
        throw UserError(
            text("{0}: constants in a program are not supported; write their values there",
                 "{0}: константы из problem.yaml в программе не поддерживаются; впишите в неё их "
                 "значения",
                 program.string()));
}

}  // namespace

bool is_checktestdata(const fs::path& validator) {
    return ascii_lower(validator.extension().string()) == ".ctd";
}

bool has_type(const Yaml& metadata, const std::string& type) {
    const Yaml validation = metadata["validation"];
    if (validation.is_map() && validation[type].flag()) return true;
    std::string words = validation.is_map() ? "" : validation.word();
    for (const Yaml& item : metadata["type"].items()) words += " " + item.word();
    return std::ranges::count(split(words), type) > 0;
}

void find_programs(Problem& problem, const Yaml& metadata, const Yaml& extras, bool legacy) {
    const fs::path& folder = problem.folder;
    if (!package_entries(folder / "static_validator").empty())
        throw UserError(
            text("{0}: static_validator/ is not supported; remove it to judge by the "
                 "tests alone",
                 "{0}: static_validator/ не поддерживается; удалите эту папку, чтобы "
                 "проверять решения только на тестах",
                 folder.string()));
    problem.included_code = if_present(folder / "include");

    const auto kit_if = [](bool own) { return own ? Protocol::kit : Protocol::icpc; };
    const bool lenient = extras["lenient_validator"].flag();
    const bool replayable = extras["replayable_generator"].flag();
    const Constants constants = metadata["constants"] ? Constants::of_package(folder) : Constants();
    find_validators(problem, kit_if(lenient), constants);
    find_output_validator(problem, metadata, kit_if(lenient || replayable), legacy);
    for (const fs::path& program : package_entries(folder / "generators")) {
        if (program.stem() == "generate") problem.generator = {program, kit_if(replayable)};
    }
    if (const fs::path drawing = folder / "output_visualizer"; script_of(drawing).empty())
        problem.visualizer = {if_present(drawing), Protocol::icpc};
    problem.grader = {only_program(folder / "graders"), Protocol::icpc};
    problem.include_folders = {folder / "common", shared_folder()};
    for (const fs::path& needed : {problem.checker.path, problem.interactor.path,
                                   problem.grader.path, problem.included_code})
        expect_buildable(needed, constants);
}

}  // namespace olymp::icpc
