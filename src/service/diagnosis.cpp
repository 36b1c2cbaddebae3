#include "service/diagnosis.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "problem/links.hpp"
#include "stress/inputs.hpp"

namespace olymp::service {
namespace {

std::vector<Text> assumed_limits(const ProblemLimits& limits) {
    std::vector<Text> notes;
    if (limits.inference) {
        notes.push_back(text("No time limit is given, so it is measured on the jury's solutions.",
                             "Ограничение времени не задано: оно подбирается по решениям жюри."));
    } else if (limits.time_assumed) {
        notes.push_back(text(
            "No time limit is given, so it is {0}; time_limit in olymp.yaml sets another.",
            "Ограничение времени не задано, принято {0}; другое задаёт time_limit в olymp.yaml.",
            describe_time(limits.time)));
    }
    if (limits.memory_assumed) {
        notes.push_back(text(
            "No memory limit is given, so it is {0}; memory_limit in olymp.yaml sets another.",
            "Ограничение памяти не задано, принято {0}; другое задаёт memory_limit в olymp.yaml.",
            describe_size(limits.memory)));
    }
    return notes;
}

std::optional<Text> gap_in(const Test& test, const Problem& problem) {
    for (const fs::path* file : {&test.input, &test.answer}) {
        if (file->empty() || ::access(file->c_str(), R_OK) == 0) continue;
        return text("Test {0} needs {1}, which is missing or unreadable. Put it back.",
                    "Для теста {0} нужен файл {1}, но его нет или он не читается. Верните его.",
                    test.name, file->string());
    }
    if (!test.answer.empty() || !problem.model.empty() || problem.is_dialogue())
        return std::nullopt;
    return text(
        "Test {0} has no answer, and there is no right solution to make one. Add the answers, or "
        "name a solution under `model` in olymp.yaml.",
        "У теста {0} нет ответа, и нет верного решения, чтобы его получить. Добавьте ответы или "
        "укажите решение в поле `model` файла olymp.yaml.",
        test.name);
}

std::optional<Text> obstacle_in(const Problem& problem) {
    for (const Test& test : problem.tests) {
        if (auto gap = gap_in(test, problem)) return gap;
    }
    if (!problem.limits.inference || !problem.solutions.empty()) return std::nullopt;
    return text(
        "No time limit is given, and there is no right solution to measure one on. Set time_limit "
        "in olymp.yaml.",
        "Ограничение времени не задано, и нет верного решения, чтобы его подобрать. Задайте "
        "time_limit в olymp.yaml.");
}

const Language* language_by_name(const JuryProgram& program, const Languages& languages) {
    const auto named = std::ranges::find(languages.all(), program.language, &Language::id);
    if (named != languages.all().end()) return &*named;
    for (const fs::path& file : fs::is_directory(program.path) ? folder_entries(program.path)
                                                               : std::vector{program.path}) {
        if (languages.knows_extension(file)) return &languages.of_source(file, "");
    }
    return nullptr;
}

Json sentences(const std::vector<Text>& notes, Locale locale) {
    Json all = Json::array();
    for (const Text& note : notes) all.push_back(localized(note, locale));
    return all;
}

}  // namespace

const char* Diagnosis::status() const {
    if (obstacle) return "refused";
    if (!flaws.empty()) return "flawed";
    return assumptions.empty() ? "ready" : "assumed";
}

std::optional<Text> missing_language(const Problem& problem, const Languages& languages) {
    for (const JuryProgram* program : programs_needed_to_judge(problem)) {
        const Language* language = language_by_name(*program, languages);
        if (language == nullptr || language->missing_packages().empty()) continue;
        return text("{0} is written in {1}, which is not installed. Install {2}.",
                    "Программа {0} написана на языке {1}, который не установлен. Установите {2}.",
                    program->path.string(), language->name,
                    fmt::format("{}", fmt::join(language->missing_packages(), " ")));
    }
    return std::nullopt;
}

Diagnosis diagnose(const Member& member, const Languages* languages) {
    if (member.refusal) return {member.refusal};
    try {
        const Problem problem = read_in_full(member.summary);
        Diagnosis diagnosis{obstacle_in(problem), assumed_limits(problem.limits), problem.flaws,
                            problem.tests.size(), stress::evident_lack_of_inputs(problem)};
        std::ranges::copy(problem.assumptions, std::back_inserter(diagnosis.assumptions));
        if (!diagnosis.obstacle && languages != nullptr)
            diagnosis.obstacle = missing_language(problem, *languages);
        return diagnosis;
    } catch (const std::exception& error) {
        return {Error::wording_of(error)};
    }
}

Json report_entry(const Member& member, const Diagnosis& diagnosis, Locale locale) {
    const Summary& problem = member.summary;
    return {
        {"id", problem.id},
        {"letter", member.letter},
        {"title", localized(problem.title, locale)},
        {"origin", localized(problem.origin, locale)},
        {"path", problem.package.string()},
        {"tests", diagnosis.tests},
        {"ok", !diagnosis.obstacle},
        {"status", diagnosis.status()},
        {"error", diagnosis.obstacle ? Json(localized(*diagnosis.obstacle, locale)) : Json()},
        {"no_counterexamples",
         diagnosis.lack_of_inputs ? Json(localized(*diagnosis.lack_of_inputs, locale)) : Json()},
        {"assumptions", sentences(diagnosis.assumptions, locale)},
        {"flaws", sentences(diagnosis.flaws, locale)}};
}

}  // namespace olymp::service
