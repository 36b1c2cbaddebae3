#include "problem/formats/ejudge.hpp"

#include <algorithm>

#include "base/confinement.hpp"
#include "base/error.hpp"
#include "problem/formats/common.hpp"
#include "problem/formats/ejudge_groups.hpp"
#include "problem/formats/ejudge_standard.hpp"
#include "problem/formats/ejudge_statement.hpp"
#include "problem/formats/extras.hpp"
#include "problem/formats/plain_programs.hpp"
#include "problem/formats/plain_solutions.hpp"

namespace olymp::ejudge {
namespace {

Settings settings_at(const Location& location) {
    std::optional<Settings> settings = Settings::find(location);
    if (!settings)
        throw UserError(text("serve.cfg no longer lists {0}; add the problem to it",
                             "в serve.cfg больше нет задачи {0}; добавьте её туда",
                             location.folder.string()));
    return std::move(*settings);
}

// The most that an interpreted or JVM language gets, from lines such as "python3=2".
Duration extra_time(const Settings& settings) {
    double seconds = 0;
    for (const auto& [key, unit] :
         {std::pair{"lang_time_adj", 1.0}, {"lang_time_adj_millis", 1e-3}}) {
        for (const std::string& line : settings.strings(key)) {
            const std::vector<std::string> words = split(ascii_lower(line), "= ");
            if (words.size() == 2 && (words[0].starts_with("py") || words[0].starts_with("java") ||
                                      words[0] == "kotlin"))
                seconds = std::max(seconds, parse_number(words[1]).value_or(0) * unit);
        }
    }
    return from_seconds(std::min(seconds, 3600.0));
}

ProblemLimits limits_from(const Settings& settings) {
    ProblemLimits limits{.time = std::chrono::seconds(2),
                         .memory = 2 * gib,
                         .time_assumed = true,
                         .memory_assumed = true};
    // Of those that are set, the last one holds.
    for (const auto& [key, unit] :
         {std::pair{"real_time_limit", 1.0}, {"time_limit", 1.0}, {"time_limit_millis", 1e-3}}) {
        if (const double seconds = settings.number(key).value_or(0) * unit; seconds > 0)
            limits.set_time(from_seconds(std::min(seconds, 3600.0)));
    }
    for (const char* key : {"max_vm_size", "max_rss_size"}) {
        const Bytes memory = settings.number(key).value_or(0);
        if (0 < memory && memory < mib)
            settings.refuse(key, text("that is under a mebibyte; write it like 256M",
                                      "это меньше мебибайта; запишите размер в виде 256M"));
        if (memory > 0) limits.set_memory(std::min(memory, 64 * gib));
    }
    if (const Duration extra = extra_time(settings); extra > Duration())
        limits.slow_time = limits.time + extra;
    return limits;
}

void refuse_unsupported(const Settings& settings) {
    const std::string type = ascii_lower(settings.string("type", "standard"));
    if (type != "standard" && type != "0")
        settings.refuse("type", text("a problem of type {0} takes no program, and olymp judges "
                                     "only programs; leave it out",
                                     "в задаче типа {0} сдают не программу, а olymp проверяет "
                                     "только программы; пропустите её",
                                     type));
    for (const char* key :
         {"use_info", "use_tgz", "source_header", "source_footer", "enable_multi_header",
          "init_cmd", "start_cmd", "custom_compile_cmd", "communication"}) {
        if (settings.string(key, "0") != "0")
            settings.refuse(key, text("this changes how solutions are built or run, and is not "
                                      "supported; remove it if the problem can do without",
                                      "эта настройка меняет сборку или запуск решений и не "
                                      "поддерживается; уберите её, если задаче она не нужна"));
    }
}

Summary summary_from(const Settings& settings, const Location& location) {
    refuse_unsupported(settings);
    Summary summary{.id = location.folder.filename(),
                    .folder = location.folder,
                    .limits = limits_from(settings),
                    .scoring = is_scored(settings)};
    const std::string name = settings.string("long_name");
    summary.title = name.empty() ? read_statement(settings.statement()).title : verbatim(name);
    if (const std::string english = settings.string("long_name_en"); !english.empty())
        summary.title.en = english;
    apply_extras(summary, load_extras(location.folder));
    return summary;
}

void note_unapplied(Problem& problem, const Settings& settings) {
    for (const std::string key :
         {"style_checker_cmd", "enable_language", "disable_language", "lang_max_vm_size",
          "lang_compiler_env", "disable_stderr", "start_env"}) {
        if (settings.string(key, "0") != "0")
            problem.assumptions.push_back(
                text("ejudge's {0} is not applied", "настройка ejudge {0} не применяется", key));
    }
    if (!settings.strings("lang_time_adj").empty() ||
        !settings.strings("lang_time_adj_millis").empty())
        problem.assumptions.push_back(
            text("of ejudge's extra times for languages, the largest for Python or the JVM goes to "
                 "them all, and the rest are not applied",
                 "из надбавок времени ejudge наибольшая для Python или JVM даётся им всем, а "
                 "остальные не применяются"));
}

// `kind` is test or corr. A pattern is like printf's, but is never given to it.
std::string numbered_name(const Settings& settings, const std::string& kind, std::size_t number) {
    const std::string pattern = settings.string(kind + "_pat");
    std::string name = fmt::format("{:03}{}", number, settings.string(kind + "_sfx"));
    const std::size_t start = pattern.find('%');
    const std::size_t end = pattern.find_first_not_of("0123456789", start + 1);
    const bool is_sound = start != std::string::npos && end <= start + 3 && pattern[end] == 'd';
    if (is_sound)
        name = fmt::format("{}{:0{}}{}", pattern.substr(0, start), number,
                           std::max(1, std::atoi(&pattern[start + 1])), pattern.substr(end + 1));
    if ((!pattern.empty() && !is_sound) || contains(name, "..") || name.starts_with('/'))
        settings.refuse(
            kind + (pattern.empty() ? "_sfx" : "_pat"),
            text("write a file's name, like %03d.dat", "укажите имя файла, например %03d.dat"));
    return name;
}

std::vector<Test> numbered_tests(const Settings& settings) {
    const fs::path inputs = settings.tests_folder();
    const fs::path answers = settings.answers_folder();
    const auto input_of = [&](std::size_t number) {
        return inputs / numbered_name(settings, "test", number);
    };
    std::vector<Test> tests;
    for (std::size_t number = 1; fs::exists(input_of(number)); ++number) {
        const fs::path answer = answers / numbered_name(settings, "corr", number);
        tests.push_back({.name = fmt::format("{:02}", number),
                         .input = input_of(number),
                         .answer = answer == input_of(number) ? fs::path() : if_present(answer)});
    }
    const std::size_t next = tests.size() + 1;
    const bool has_gap = fs::exists(input_of(next + 1)) ||
                         fs::exists(answers / numbered_name(settings, "corr", next));
    if (tests.empty() || has_gap)
        throw UserError(text("the test {0} is missing; add it, or mend test_pat in the settings",
                             "нет теста {0}; добавьте его или исправьте test_pat в настройках",
                             input_of(next).string()));
    return tests;
}

constexpr std::array source_extensions{".cpp", ".cc",   ".cxx", ".c",  ".pas", ".dpr",
                                       ".py",  ".java", ".kt",  ".go", ".rs"};

bool is_source_file(const fs::path& file) {
    return std::ranges::count(source_extensions, ascii_lower(file.extension().string())) > 0;
}

// ejudge's settings name the built program. Empty if its source is not there.
fs::path source_for(const fs::path& program) {
    if (program.empty()) return {};
    if (is_source_file(program) && fs::is_regular_file(program)) return program;
    const fs::path stem =
        program.extension() == ".exe" ? program.parent_path() / program.stem() : program;
    for (const char* extension : source_extensions) {
        if (fs::is_regular_file(stem.string() + extension)) return stem.string() + extension;
    }
    return {};
}

// `environment` is the key of its variables.
JuryProgram referee_from(const Settings& settings, const std::string& key, const char* environment,
                         Protocol protocol) {
    const fs::path program = settings.program(key);
    if (program.empty()) return {};
    const fs::path source = source_for(program);
    if (source.empty())
        settings.refuse(key,
                        text("there is no source of {0}; add it, such as {1}.cpp",
                             "нет исходного кода программы {0}; добавьте его, например {1}.cpp",
                             program.string(), program.filename().string()));
    for (const std::string& variable : settings.strings(environment)) {
        const std::string name = variable.substr(0, variable.find('='));
        const std::string code = read_file(source);
        if (contains(code, '"' + name + '"') || contains(code, "'" + name + "'"))
            settings.refuse(environment, text("{0} reads the variable {1}, which olymp does not "
                                              "pass; write its value into the source",
                                              "{0} читает переменную {1}, которую olymp не "
                                              "передаёт; впишите её значение в исходный код",
                                              source.filename().string(), name));
    }
    return {source, protocol};
}

// Empty if the problem has a checker of its own.
Arguments comparison_from(const Settings& settings) {
    std::string name = settings.string("standard_checker");
    if (!settings.prevails("standard_checker", "check_cmd")) {
        // Older contests call a standard checker by its path.
        name = settings.program("check_cmd").filename();
        if (!name.starts_with("cmp_") || !source_for(settings.program("check_cmd")).empty())
            return {};
    }
    Arguments words = settings.strings("checker_env");
    words.insert(words.begin(), ascii_lower(name));
    if (!standard_checker(words))
        settings.refuse("standard_checker",
                        text("there is none called {0}; choose one such as cmp_file",
                             "стандартного чекера {0} нет; выберите, например, cmp_file", name));
    return words;
}

void find_referees(Problem& problem, const Settings& settings, std::vector<Test>& tests) {
    problem.tells_pe_from_wa = !settings.flag("disable_pe");
    problem.heeds_exit_status = !settings.flag("ignore_exit_code");
    problem.interactor =
        referee_from(settings, "interactor_cmd", "interactor_env", Protocol::ejudge);
    const Arguments comparison = comparison_from(settings);
    for (Test& test : tests) test.checker_arguments = comparison;
    if (!comparison.empty()) return;
    const bool gives_points = problem.scoring && settings.flag("scoring_checker");
    problem.checker = referee_from(settings, "check_cmd", "checker_env",
                                   gives_points ? Protocol::ejudge_scoring : Protocol::ejudge);
    if (problem.checker.empty() && !problem.is_interactive() &&
        !load_extras(problem.folder)["compare"])
        settings.refuse("check_cmd",
                        text("no checker is named; set this or standard_checker",
                             "чекер не указан; задайте check_cmd или standard_checker"));
}

void find_model(Problem& problem, const Settings& settings) {
    fs::path model = source_for(settings.program("solution_src"));
    if (model.empty()) model = source_for(settings.program("solution_cmd"));
    if (!model.empty()) {
        problem.model = {model};
        problem.solutions.push_back({model.filename(), {model}, {{.permitted = {{Verdict::ac}}}}});
    } else if (const std::string name = settings.string("solution_cmd"); !name.empty()) {
        problem.flaws.push_back(text("the source of the solution {0} is missing",
                                     "нет исходного кода решения {0}", name));
    }
}

void find_other_programs(Problem& problem, const Settings& settings) {
    std::set<fs::path> names{problem.model.path.filename()};
    for (const char* folder : {"solutions", "solutions1", "sols", "all_solutions"}) {
        for (const fs::path& file : folder_entries(problem.folder / folder)) {
            if (is_source_file(file) && names.insert(file.filename()).second)
                problem.solutions.push_back(
                    {file.filename(), {file}, plain::implied_by_name(file, problem)});
            // An import from Polygon leaves each solution's description beside it.
            if (problem.model.empty() &&
                contains(read_start(file.string() + ".desc", kib), "Tag: MAIN"))
                problem.model = {file};
        }
    }
    if (const fs::path imported = plain::find_named(problem.folder / "files", "validate validator");
        plain::is_source(imported))
        problem.validators = {{imported, Protocol::testlib}};
    // It reads a test, and exits with 0 if that is valid.
    if (const fs::path validator = source_for(settings.program("test_checker_cmd"));
        !validator.empty())
        problem.validators = {{validator, Protocol::ejudge}};
}

// Without use_corr a checker reads no answer, so the input will do for one.
void settle_answers(const Problem& problem, const Settings& settings, std::vector<Test>& tests) {
    if (!problem.model.empty()) return;
    const bool is_needed = settings.flag("use_corr") || !settings.string("corr_dir").empty() ||
                           (problem.checker.empty() && !problem.is_interactive());
    for (Test& test : tests) {
        if (!test.answer.empty()) continue;
        if (is_needed && !load_extras(problem.folder)["model"])
            settings.refuse(
                "use_corr",
                text("test {0} has no answer; add it, or name a solution in solution_cmd",
                     "у теста {0} нет ответа; добавьте его или укажите решение в solution_cmd",
                     test.name));
        if (!is_needed) test.answer = test.input;
    }
}

// An import from Polygon leaves that statement in place, and often an empty statement.xml.
void find_statement(Problem& problem, const Settings& settings) {
    problem.tex_style = TexStyle::polygon;
    for (const auto& [language, file] :
         {std::pair{"russian", &problem.statement.ru}, {"english", &problem.statement.en}})
        *file = if_present(problem.folder / "statements" / language / "problem.tex");
    if (read_statement(settings.statement()).has_text)
        problem.statement = {.ru = settings.statement()};
    if (const fs::path markdown = settings.program("md_file"); fs::is_regular_file(markdown))
        problem.statement = {.ru = markdown};
}

// The first tests, as far as they are open or the statement has them as its examples.
std::size_t count_samples(const Settings& settings, const std::vector<Test>& tests) {
    const std::vector<ShownSample> examples = read_statement(settings.statement()).examples;
    std::size_t count = 0;
    while (count < std::min(examples.size(), tests.size()) &&
           fs::file_size(tests[count].input) < mib &&
           split(read_file(tests[count].input)) == split(examples[count].input))
        ++count;
    count = std::max(count, open_examples(settings, tests.size()));
    return tests[0].answer == tests[0].input ? 0 : count;
}

// A statement's own examples are shown as it has them, and a dialogue's input is a secret.
void show_samples(Problem& problem, const Settings& settings) {
    const bool has_its_own = problem.statement.ru == settings.statement() &&
                             !read_statement(settings.statement()).examples.empty();
    if (has_its_own || problem.is_interactive()) return;
    for (std::size_t i = 0; i < problem.sample_count; ++i)
        problem.samples.push_back({problem.tests[i].input, problem.tests[i].answer});
}

void note_outside_files(Problem& problem, const Settings& settings, const Location& location) {
    std::vector<fs::path> used = settings.files();
    used.insert(used.end(),
                {settings.answers_folder(), settings.statement(), problem.statement.ru});
    for (const JuryProgram& program :
         {problem.checker, problem.interactor, problem.model,
          problem.validators.empty() ? JuryProgram() : problem.validators[0]}) {
        if (program.empty()) continue;
        used.push_back(program.path);
        for (const char* library : {"testlib.h", "testlib.pas"})
            used.push_back(program.path.parent_path() / library);
    }
    for (const fs::path& file : used) {
        if (!fs::exists(file) || is_under(file, location.folder) ||
            std::ranges::count(problem.outside_files, file) > 0)
            continue;
        if (!lies_within(file, location.boundary))
            throw UserError(text(
                "the path \"{0}\" leads outside its contest; move the file into it",
                "путь «{0}» ведёт за пределы турнира; перенесите файл в его папку", file.string()));
        problem.outside_files.push_back(file);
    }
}

}  // namespace

bool recognizes(const Location& location) {
    try {
        return Settings::find(location).has_value();
    } catch (const UserError&) {
        // Another reader would judge it without its settings, so this one must tell their fault.
        const fs::path holder = location.folder.parent_path().filename();
        return holder == "problems" || holder == "tests" ||
               fs::exists(location.folder / "problem.cfg");
    }
}

Summary read_summary(const Location& location) {
    return summary_from(settings_at(location), location);
}

Problem read_problem(const Location& location, Reading /*reading*/) {
    const Settings settings = settings_at(location);
    settings.expect_no_slips();
    Problem problem{summary_from(settings, location)};
    // ejudge's default names matter only where it does not use the standard streams.
    problem.input_file =
        settings.string("input_file", settings.flag("use_stdin") ? "input.txt" : "input");
    problem.output_file =
        settings.string("output_file", settings.flag("use_stdout") ? "output.txt" : "output");
    find_statement(problem, settings);
    find_model(problem, settings);
    std::vector<Test> tests = numbered_tests(settings);
    find_referees(problem, settings, tests);
    settle_answers(problem, settings, tests);
    note_outside_files(problem, settings, location);
    arrange_tests(problem, settings, tests, count_samples(settings, tests));
    find_other_programs(problem, settings);
    show_samples(problem, settings);
    note_unapplied(problem, settings);
    apply_judging_extras(problem, load_extras(location.folder));
    return problem;
}

std::optional<ProblemSet> problem_set(const fs::path& contest_folder) {
    ProblemSet set;
    try {
        for (const Settings& problem : Settings::all_in(contest_folder))
            set.entries.push_back({problem.letter(), problem.folder()});
    } catch (const UserError&) {
        return std::nullopt;  // each of its problems tells the cause
    }
    return set.entries.empty() ? std::nullopt : std::optional(set);
}

}  // namespace olymp::ejudge
