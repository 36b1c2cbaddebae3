#include "problem/formats/one_file.hpp"

#include "base/confinement.hpp"
#include "base/digest.hpp"
#include "base/encoding.hpp"
#include "base/error.hpp"
#include "notation/recipes.hpp"
#include "problem/formats/common.hpp"
#include "problem/formats/extras.hpp"
#include "problem/formats/one_file_tests.hpp"
#include "problem/formats/one_file_text.hpp"
#include "problem/unpack.hpp"

namespace olymp::one_file {
namespace {

constexpr auto original_name = "problem.olymp.md";
constexpr Bytes largest_file = 4 * mib;

std::string as_markdown(std::string saved) {
    return replaced(replaced(in_utf8(std::move(saved)), "\r\n", "\n"), "\r", "\n");
}

Yaml settings_of(const Document& document) {
    const Block* block = document.only(Block::Kind::settings);
    Yaml settings = Yaml::parse(document.file, block == nullptr ? "" : on_its_own_lines(*block));
    settings.allow_only({"time_limit", "slow_time_limit", "memory_limit", "topics", "origin",
                         "difficulty", "compare", "input_file", "output_file"});
    return settings;
}

Summary summary_of(const Document& document, const Yaml& settings, const fs::path& folder) {
    Summary summary{.folder = folder,
                    .limits = {.time = std::chrono::seconds(2), .memory = 256 * mib},
                    .scoring = !document.all(Block::Kind::subtask).empty()};
    for (const Version& version : versions_of(document, nullptr))
        (version.locale == Locale::ru ? summary.title.ru : summary.title.en) = version.title;
    apply_extras(summary, settings);
    return summary;
}

[[noreturn]] void refuse_lack(const Document& document, int line, const Text& reason,
                              const std::string& example) {
    Block{Block::Kind::test, {"", document.file, line + 1}}.refuse(reason, example);
}

void add_documents(Unpacking& unpacking, const Document& document) {
    Problem& problem = unpacking.problem;
    for (const Version& version : versions_of(document, problem.format.get())) {
        if (version.stray_program != nullptr) {
            version.stray_program->refuse(text("say what this program is for: solution, wrong, or "
                                               "shown if pupils are to see it",
                                               "укажите, зачем эта программа: solution, wrong или "
                                               "shown, если её должны видеть ученики"),
                                          "```python wrong");
        }
        for (const Block* block : version.blocks_before_notes) {
            problem.assumptions.push_back(text(
                "Pupils do not see the text after the block on line {0}. To show it, put a heading "
                "above it; to keep it yours, put it between <!-- and -->.",
                "Текст после блока в строке {0} ученикам не виден. Чтобы показать его, поставьте "
                "над ним заголовок; если он только для вас, заключите его в <!-- и -->.",
                block->body.first_line - 1));
        }
        const bool is_russian = version.locale == Locale::ru;
        const std::string name = is_russian ? ".ru.md" : ".en.md";
        (is_russian ? problem.statement.ru : problem.statement.en) =
            unpacking.add("text/statement" + name, version.statement);
        if (version.editorial.empty()) continue;
        (is_russian ? problem.editorial.ru : problem.editorial.en) =
            unpacking.add("editorial/editorial" + name, version.editorial);
    }
}

void add_solutions(Unpacking& unpacking, const Document& document) {
    using enum Verdict;
    Problem& problem = unpacking.problem;
    for (const Block& block : document.blocks) {
        if (block.kind < Block::Kind::solution || block.kind > Block::Kind::slow) continue;
        const bool is_right =
            block.kind == Block::Kind::solution && block.points.value_or(100) == 100;
        const std::string role = is_right ? "solution" : "wrong";
        Expectation expected{.overall = is_right ? std::set{ac}
                                                 : std::set{wa, pe, tle, mle, ole, ile, re}};
        if (block.kind == Block::Kind::slow) expected.overall = {tle, ile};
        if (block.points && problem.scoring) expected.score = {*block.points, *block.points};
        const JuryProgram program = unpacking.add_program(role, block, Protocol::solution);
        problem.solutions.push_back({program.path.filename(), program, {expected}});
        if (is_right && problem.model.empty()) problem.model = program;
    }
    if (!problem.model.empty()) return;
    const std::vector<const Block*> nameless = document.all(Block::Kind::nameless);
    refuse_lack(
        document, nameless.empty() ? 1 : nameless[0]->body.first_line - 1,
        text("there is no solution to make the answers; write `solution` after its language",
             "нет решения, которое даст ответы; напишите `solution` после названия его языка"),
        "```python solution\nprint(sum(map(int, input().split())))\n```");
}

std::string frame_for(const Block& block, const std::string& role) {
    if (!block.language->has_extension("a.py"))
        block.refuse(text("here this program must be in Python",
                          "здесь эта программа должна быть на Python"),
                     "```python " + role);
    return read_file(shared_folder() / "templates/one_file" / (role + ".py"));
}

void add_jury_programs(Unpacking& unpacking, const Document& document) {
    Problem& problem = unpacking.problem;
    if (const Block* checker = document.only(Block::Kind::checker)) {
        Block whole = *checker;
        whole.body.text += "\n\n" + frame_for(*checker, "checker");
        if (!contains(checker->body.text, "def check"))
            checker->refuse(
                text("a checker defines the function check", "в чекере должна быть функция check"),
                "def check(test, output, answer):\n    return sorted(output.split()) == "
                "sorted(answer.split())");
        problem.checker = unpacking.add_program("checker", whole, Protocol::kit);
    }
    if (const Block* generator = document.only(Block::Kind::generator)) {
        unpacking.add("generator/generator.py", on_its_own_lines(*generator));
        problem.generator = {
            unpacking.add("generator/main.py", frame_for(*generator, "generator")).parent_path(),
            Protocol::kit, generator->language->id};
    }
}

Unpacking unpacking_of(const Document& document, const fs::path& folder) {
    const Yaml settings = settings_of(document);
    Unpacking unpacking{{summary_of(document, settings, folder)}};
    Problem& problem = unpacking.problem;
    const Block* format = document.only(Block::Kind::format);
    if (format == nullptr)
        refuse_lack(document, 1,
                    text("there is no format, which says what an input is like",
                         "нет блока format, который описывает входные данные"),
                    "```format\nn: 1..100\na[n]: -1000..1000\n```");
    problem.format = std::make_shared<notation::InputFormat>(format->body);
    add_solutions(unpacking, document);
    add_documents(unpacking, document);
    add_jury_programs(unpacking, document);
    add_tests(unpacking, document);
    apply_judging_extras(problem, settings);
    problem.comparison_is_assumed = problem.checker.empty() && !settings["compare"];
    return unpacking;
}

// By where they go. A picture is given only with the text that shows it.
std::map<std::string, fs::path> pictures_of(const Document& document, const fs::path& beside) {
    std::map<std::string, fs::path> pictures;
    for (const Version& version : versions_of(document, nullptr)) {
        for (const auto& [folder, markdown] :
             {std::pair{"text/", &version.statement}, {"editorial/", &version.editorial}}) {
            for (const std::string& name : pictures_in(*markdown)) {
                std::error_code absent;
                if (fs::is_regular_file(beside / name, absent) &&
                    is_safe_within(beside / name, beside))
                    pictures[folder + name] = beside / name;
            }
        }
    }
    return pictures;
}

Document document_in(const fs::path& folder) {
    return parse_document(read_file(folder / original_name), folder.filename().string() + ".md");
}

}  // namespace

bool is_named_like_one(const fs::path& file) {
    // Notepad adds .txt unseen.
    const std::string name = ascii_lower(file.filename().string());
    return name.ends_with(".md") || name.ends_with(".md.txt");
}

bool is_problem(const fs::path& file) {
    std::error_code absent;
    if (!is_named_like_one(file) || !fs::is_regular_file(file, absent)) return false;
    try {
        return has_problem_blocks(as_markdown(read_start(file, largest_file)));
    } catch (const UserError&) {
        return false;
    }
}

HeldFolder unpack(const fs::path& file) {
    const std::string markdown = as_markdown(read_file(file, largest_file));
    const Document document = parse_document(markdown, file.filename());
    const std::map<std::string, fs::path> pictures =
        pictures_of(document, fs::canonical(file).parent_path());
    Digest key;
    key.add("one file " OLYMP_VERSION).add(file.filename().string()).add(markdown);
    for (const auto& [name, picture] : pictures) key.add(file_version(picture));
    return Cache::of_user().obtain(key.hex(), [&](const fs::path& entry) {
        const fs::path folder = entry / name_of_packed(file);
        Unpacking unpacking = unpacking_of(document, folder);
        if (unpacking.problem.generator.empty()) {
            for (const auto& format : formats_of_tests(unpacking.problem)) expect_drawable(*format);
        }
        unpacking.add(original_name, markdown);
        for (const auto& [name, picture] : pictures) unpacking.add(name, read_file(picture));
        for (const auto& [name, content] : unpacking.files) {
            fs::create_directories((folder / name).parent_path());
            write_file(folder / name, content);
        }
    });
}

void append_to(const fs::path& file, const std::string& blocks) {
    const std::string saved = in_utf8(read_file(file, largest_file));
    const std::string addition = (saved.ends_with('\n') ? "" : "\n") + blocks;
    replace_file(fs::canonical(file),
                 saved + (contains(saved, "\r\n") ? replaced(addition, "\n", "\r\n") : addition));
}

bool recognizes(const Location& location) {
    return fs::exists(location.folder / original_name);
}

Summary read_summary(const Location& location) {
    const Document document = document_in(location.folder);
    return summary_of(document, settings_of(document), location.folder);
}

Problem read_problem(const Location& location, Reading /*reading*/) {
    return unpacking_of(document_in(location.folder), location.folder).problem;
}

}  // namespace olymp::one_file
