// The statement and the editorial, with their pictures and sample dialogues.
#include <fmt/format.h>

#include <map>
#include <optional>

#include "export/latex.hpp"
#include "export/package.hpp"
#include "export/spelling.hpp"
#include "problem/document.hpp"

namespace olymp::exporting {
namespace {

// olymp shows these from the groups; other judges show only the statement.
std::string scoring_section(const Package& package, Locale locale) {
    if (!package.problem.scoring) return "";
    const auto title = [locale](const Subtask& subtask) {
        return localized(subtask.group.title, locale);
    };
    std::string section = localized(text("\n## Subtasks\n\n", "\n## Подзадачи\n\n"), locale);
    for (const Subtask& subtask : package.subtasks) {
        section += fmt::format("- **{}.** ", title(subtask));
        if (const std::string& limits = localized(subtask.group.constraints, locale);
            !limits.empty())
            section += limits + (limits.ends_with('.') ? " " : ". ");
        const Text how = subtask.by_test && subtask.size() > 1
                             ? text("shared equally by the tests", "поровну за каждый тест")
                             : text("if all the tests pass", "если пройдены все тесты");
        section += localized(
            text("Points: {0}, {1}.", "Баллы: {0}, {1}.", describe_score(subtask.points), how),
            locale);
        std::vector<std::string> needs;
        if (subtask.needs_samples) needs.push_back(localized(text("samples", "примеры"), locale));
        for (const std::size_t need : subtask.needs) needs.push_back(title(package.subtasks[need]));
        if (!needs.empty()) {
            section += localized(text(" Must pass first: {0}.", " Сначала нужно пройти: {0}.",
                                      fmt::format("{}", fmt::join(needs, ", "))),
                                 locale);
        }
        section += '\n';
    }
    return section;
}

// By name, the pictures beside a document that it mentions.
void find_pictures(const Problem& problem, const fs::path& document, const std::string& content,
                   std::map<std::string, fs::path>& pictures) {
    const fs::path folder = document.parent_path();
    for (const fs::path& file : fs::recursive_directory_iterator(folder)) {
        const fs::path name = file.lexically_relative(folder);
        // LaTeX may leave the extension out.
        const fs::path mention = document.extension() == ".tex" ? name.stem() : name;
        if ((latex_can_show(file) || file.extension() == ".svg") &&
            contains(content, mention.string()) && fs::is_regular_file(file) &&
            lies_within(file, problem.folder))
            pictures[name] = file;
    }
}

struct Document {
    std::string extension;
    std::string content;
};

// The document in one of the kinds that the format has, if it can be.
std::optional<Document> read_document(Package& package, const LocalizedFile& document,
                                      Locale locale) {
    const fs::path& file = document.in(locale);
    const std::string name = file.filename();
    const std::string extension = file.extension();
    if (extension == ".pdf") {
        if (package.is_legacy())
            package.losses.push_back(name + " is a PDF, which problemtools does not read");
        return Document{extension, read_file(file, gib)};
    }
    // Polygon's LaTeX needs a style of its own.
    if (extension == ".tex" && package.problem.tex_style == TexStyle::polygon) {
        package.losses.push_back(name + " is retold in plain markup; check how it looks");
        return Document{".md", *document_markdown(document, locale)};
    }
    if (extension == ".md" || extension == ".tex") return Document{extension, document_text(file)};
    package.losses.push_back(name + " is left out: it is not Markdown, LaTeX or PDF");
    return std::nullopt;
}

// The legacy format has no say in where samples go.
std::string legacy_statement(const std::string& title, const std::string& markdown) {
    const std::string line = fmt::format("{}", fmt::join(split(title), " "));
    return fmt::format("\\problemname{{{}}}\n%% plainproblemname: {}\n\n{}", latex_escaped(line),
                       line,
                       markdown_to_latex(replaced(replaced(markdown, next_sample_mark, ""),
                                                  remaining_samples_mark, "")));
}

void add_document(Package& package, const LocalizedFile& document, const std::string& folder,
                  const std::string& stem) {
    std::map<std::string, fs::path> pictures;
    std::set<std::string> written;
    for (const auto& [locale, file] :
         {std::pair{Locale::en, document.en}, std::pair{Locale::ru, document.ru}}) {
        if (file.empty()) continue;
        std::optional<Document> read = read_document(package, document, locale);
        if (!read) continue;
        auto& [extension, content] = *read;
        std::map<std::string, fs::path> mentioned;
        if (extension != ".pdf") find_pictures(package.problem, file, content, mentioned);
        const bool becomes_latex = extension == ".md" && package.is_legacy();
        for (const auto& [name, picture] : mentioned)
            pictures[becomes_latex ? latex_file_name(name) : name] = picture;
        if (extension == ".md" && stem == "problem") content += scoring_section(package, locale);
        if (becomes_latex) {
            content = legacy_statement(localized(package.problem.title, locale), content);
            extension = ".tex";
        }
        const std::string name =
            fmt::format("{}.{}{}", stem, locale == Locale::ru ? "ru" : "en", extension);
        package.zip.add(fmt::format("{}/{}", folder, name), content);
        written.insert(name);
    }
    for (const auto& [name, file] : pictures) {
        if (package.is_legacy() && !latex_can_show(file)) {
            package.losses.push_back(name + " is left out: LaTeX cannot show SVG");
        } else if (!written.contains(name)) {
            package.zip.add(fmt::format("{}/{}", folder, name), read_file(file, gib));
        }
    }
}

// The lines of a dialogue that start with the speaker's sign, without it.
std::string lines_of_speaker(const std::string& dialogue, char sign) {
    std::string lines;
    for (const std::string& line : split(dialogue, "\r\n")) {
        if (line.starts_with(sign)) lines += line.substr(1) + "\n";
    }
    return lines;
}

void add_dialogue(Package& package, const fs::path& file) {
    const Problem& problem = package.problem;
    const std::vector<std::string> names = test_names(problem, 0, problem.sample_count);
    std::string stem = "data/sample/" + file.stem().string();
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (problem.tests[i].input.stem() == file.stem()) stem = "data/sample/" + names[i];
    }
    const std::string dialogue = Blob::of_text_file(file).str();
    package.zip.add(stem + ".interaction", dialogue);
    if (package.is_legacy()) return;
    package.zip.add(stem + ".in.download", lines_of_speaker(dialogue, '<'));
    package.zip.add(stem + ".ans.download", lines_of_speaker(dialogue, '>'));
}

}  // namespace

void add_documents(Package& package) {
    const Problem& problem = package.problem;
    if (problem.statement.in(Locale::en).empty())
        package.losses.emplace_back("there is no statement, which the format requires");
    add_document(package, problem.statement,
                 package.is_legacy() ? "problem_statement" : "statement", "problem");
    for (const Sample& sample : problem.samples) {
        if (sample.input.extension() == ".interaction") add_dialogue(package, sample.input);
    }
    for (const fs::path& file : problem.attachments)
        package.zip.add("attachments/" + attachment_name(problem, file), read_file(file, gib));
    if (!package.is_legacy()) {
        add_document(package, problem.editorial, "solution", "solution");
    } else if (!problem.editorial.in(Locale::en).empty()) {
        package.losses.emplace_back("the editorial is left out");
    }
}

}  // namespace olymp::exporting
