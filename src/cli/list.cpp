#include "cli/command.hpp"
#include "problem/archive.hpp"

namespace olymp::cli {
namespace {

struct ListOptions {
    std::string topic;
    std::string source;
};

bool mentions(const Text& label, const std::string& wanted) {
    return contains(folded(label.en), folded(wanted)) || contains(folded(label.ru), folded(wanted));
}

bool is_wanted(const Summary& problem, const ListOptions& options) {
    const auto is_on_topic = [&options](const Text& topic) {
        return mentions(topic, options.topic);
    };
    return (options.topic.empty() || std::ranges::any_of(problem.topics, is_on_topic)) &&
           (mentions(problem.origin, options.source) ||
            mentions(verbatim(problem.source), options.source));
}

Exit list(const ListOptions& options, Console& console) {
    Table table("llrll");
    table.add_heading({"id", console.tr("title", "название"), console.tr("difficulty", "сложность"),
                       console.tr("source", "источник"), console.tr("topic", "тема")});
    bool any = false;
    bool any_estimate = false;
    for (const Summary& problem : bundled_problems()) {
        if (!is_wanted(problem, options)) continue;
        any = true;
        const bool estimate = problem.difficulty && problem.difficulty->by == "model";
        any_estimate |= estimate;
        table.add({styled(problem.id, Style::bold), console.tr(problem.title),
                   problem.difficulty
                       ? fmt::format("{}{}%", estimate ? "~" : "", problem.difficulty->percent)
                       : "",
                   std::string(trimmed(split(console.tr(problem.origin), "/").at(0))),
                   console.tr(problem.topics.at(0))});
    }
    if (any) console.print(table.str());
    if (!any) console.note(console.tr("No problem matches.", "Таких задач нет."));
    if (any_estimate)
        console.note(console.tr("~ marks an estimate, model-labelled (by a language model).",
                                "~ — оценка, данная языковой моделью."));
    return Exit::done;
}

}  // namespace

void add_list(Commands& commands) {
    auto [command, options] = commands.add("list", "List the bundled problems", list);
    command.add_option("--topic", options.topic,
                       "Only those whose topic contains this, in either language");
    command.add_option("--source", options.source, "Only those whose source contains this");
}

}  // namespace olymp::cli
