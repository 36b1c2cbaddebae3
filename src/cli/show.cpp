#include "base/error.hpp"
#include "cli/command.hpp"
#include "cli/markdown.hpp"
#include "judge/test_data.hpp"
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

std::string pointer_to(const fs::path& file, const char* kind) {
    return printable(fmt::format("The {} is in {}\n\n", kind, file.string()));
}

std::string sample_block(const ShownSample& sample, int number, const Console& console) {
    const std::string title = heading(console.tr(text("Sample {0}", "Пример {0}", number)));
    if (sample.output.empty()) return title + indented(printable(sample.input)) + "\n";
    return title + console.tr("Input:\n", "Ввод:\n") + indented(printable(sample.input)) +
           console.tr("Output:\n", "Вывод:\n") + indented(printable(sample.output)) + "\n";
}

std::vector<std::string> answers_to_show(const Problem& problem) {
    if (!lacks_sample_answers(problem)) return {};
    const Toolchain toolchain(sandbox::Protection::required);
    return sample_answers(Jury(problem, toolchain));
}

std::string statement_with_samples(const Problem& problem, const Console& console) {
    const fs::path& file = problem.statement.in(console.locale());
    if (file.empty()) throw UserError("{} has no statement", problem.id);
    std::string page =
        document_markdown(problem.statement, console.locale()) ? "" : pointer_to(file, "statement");
    int number = 0;
    for (const StatementPart& part :
         statement_parts(problem, console.locale(), "", answers_to_show(problem))) {
        page += render_markdown(part.markdown, screen_width());
        for (const ShownSample& sample : part.samples)
            page += sample_block(sample, ++number, console);
    }
    return page;
}

std::string statement_page(const Problem& problem, const Console& console) {
    Table facts("ll");
    for (const Fact& fact : facts_of(problem))
        facts.add({styled(console.tr(fact.label), Style::dim), printable(console.tr(fact.value))});
    if (!problem.source_url.empty())
        facts.add(
            {styled(console.tr("Link", "Ссылка"), Style::dim), printable(problem.source_url)});
    std::string page = facts.str() + "\n" + statement_with_samples(problem, console);
    if (problem.scoring) {
        page += heading(console.tr("Subtasks", "Подзадачи")) +
                render_markdown(subtask_table(problem, console.locale()), screen_width());
    }
    if (problem.attachments.empty()) return page;
    page += heading(console.tr("Attachments", "Файлы к задаче"));
    for (const fs::path& file : problem.attachments)
        page += indented(printable(file.string()) + "\n");
    page += "\n";
    return page;
}

std::string editorial_page(const Problem& problem, const Console& console) {
    const fs::path& file = problem.editorial.in(console.locale());
    if (file.empty()) throw UserError("{} has no editorial", problem.id);
    const auto markdown = document_markdown(problem.editorial, console.locale());
    std::string page =
        markdown ? render_markdown(*markdown, screen_width()) : pointer_to(file, "editorial");
    if (fs::is_regular_file(problem.model.path)) {
        page += heading(console.tr("Model solution", "Эталонное решение")) +
                indented(printable(model_text(problem))) + "\n";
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
