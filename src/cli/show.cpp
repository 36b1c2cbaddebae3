#include "base/error.hpp"
#include "cli/command.hpp"
#include "cli/markdown.hpp"
#include "problem/archive.hpp"
#include "problem/document.hpp"
#include "problem/wording.hpp"

namespace olymp::cli {
namespace {

struct ShowOptions {
    std::string problem;
    bool editorial = false;
};

std::string heading(const std::string& words) {
    return styled(printable(words), Style::bold) + "\n\n";
}

std::string document(const Problem& problem, const LocalizedFile& versions, Locale locale,
                     const char* kind) {
    const fs::path& file = versions.in(locale);
    if (file.empty()) throw UserError("{} has no {}", problem.id, kind);
    const auto markdown = document_markdown(versions, locale);
    return markdown ? render_markdown(*markdown, screen_width())
                    : printable(fmt::format("The {} is in {}\n\n", kind, file.string()));
}

std::string statement_page(const Problem& problem, const Console& console) {
    Table facts("ll");
    for (const Fact& fact : facts_of(problem))
        facts.add({styled(console.tr(fact.label), Style::dim), printable(console.tr(fact.value))});
    if (!problem.source_url.empty())
        facts.add(
            {styled(console.tr("Link", "Ссылка"), Style::dim), printable(problem.source_url)});
    std::string page =
        facts.str() + "\n" + document(problem, problem.statement, console.locale(), "statement");
    if (problem.scoring) {
        page += heading(console.tr("Subtasks", "Подзадачи")) +
                render_markdown(subtask_table(problem, console.locale()), screen_width());
    }
    int number = 0;
    for (const Sample& sample : problem.samples) {
        page += heading(console.tr(text("Sample {0}", "Пример {0}", ++number)));
        if (sample.output.empty()) {
            page += indented(printable(Blob::of_text_file(sample.input).str())) + "\n";
            continue;
        }
        page += console.tr("Input:\n", "Ввод:\n") +
                indented(printable(Blob::of_text_file(sample.input).str()));
        page += console.tr("Output:\n", "Вывод:\n") +
                indented(printable(Blob::of_text_file(sample.output).str())) + "\n";
    }
    return page;
}

std::string editorial_page(const Problem& problem, const Console& console) {
    std::string page = document(problem, problem.editorial, console.locale(), "editorial");
    if (fs::is_regular_file(problem.model.path)) {
        page += heading(console.tr("Model solution", "Эталонное решение")) +
                indented(printable(read_file(problem.model.path))) + "\n";
    }
    return page;
}

Exit show(const ShowOptions& options, Console& console) {
    const Problem problem = open_problem(options.problem);
    std::string page = heading(console.tr(problem.title)) +
                       (options.editorial ? editorial_page : statement_page)(problem, console);
    page.pop_back();
    console.print(page);
    return Exit::done;
}

}  // namespace

void add_show(Commands& commands) {
    auto [command, options] = commands.add("show", "Show a problem's statement", show);
    add_problem_argument(command, options.problem);
    command.add_flag("--editorial", options.editorial,
                     "Show the editorial and the model solution instead");
}

}  // namespace olymp::cli
