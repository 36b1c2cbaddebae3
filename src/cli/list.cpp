#include "cli/command.hpp"
#include "service/diagnosis.hpp"

namespace olymp::cli {
namespace {

struct ListOptions {
    std::string topic;
    std::string source;
    std::vector<std::string> paths;
    bool json = false;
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

std::string entry_lines(const Json& entry, const Console& console) {
    const auto field = [&entry](const char* name) {
        return printable(entry[name].get<std::string>());
    };
    const bool ok = entry["ok"];
    std::string lines = fmt::format("{}  {}{}",
                                    ok ? styled(console.tr("ok  ", "да  "), Style::good)
                                       : styled(console.tr("FAIL", "НЕТ "), Style::bad),
                                    field("letter").empty() ? "" : field("letter") + "  ",
                                    styled(field("id"), Style::bold));
    if (!field("id").ends_with(field("title"))) lines += "  " + field("title");
    if (ok)
        lines += styled(
            fmt::format("  ({}: {})", console.tr("tests", "тестов"), entry["tests"].get<int>()),
            Style::dim);
    lines += "\n";
    const auto add = [&lines](const std::string& label, const std::string& note) {
        lines += indented(printable(label + note) + "\n", "      ");
    };
    if (!ok) add("", entry["error"]);
    for (const Json& flaw : entry["flaws"]) add(console.tr("Flaw: ", "Недочёт: "), flaw);
    for (const Json& assumption : entry["assumptions"]) add("", assumption);
    if (ok && !entry["no_counterexamples"].is_null())
        add(console.tr("No counterexamples for pupils. ", "Контрпримеров для учеников нет. "),
            entry["no_counterexamples"]);
    return lines;
}

Exit report(const ListOptions& options, Console& console) {
    for (const std::string& path : options.paths) {
        if (!is_on_disk(path)) throw UserError("there is no package at {}", path);
    }
    std::vector<Member> members =
        open_collection({options.paths.begin(), options.paths.end()}).members;
    if (options.paths.empty()) {
        for (Summary& bundled : bundled_problems()) members.push_back({std::move(bundled)});
    }
    std::erase_if(members,
                  [&options](const Member& each) { return !is_wanted(each.summary, options); });
    const Languages languages = Languages::load();
    std::vector<Json> entries(members.size());
    parallel_for(members.size(), [&](std::size_t i) {
        entries[i] = service::report_entry(members[i], service::diagnose(members[i], &languages),
                                           console.locale());
    });
    const std::size_t loaded =
        std::ranges::count_if(entries, [](const Json& each) { return each["ok"].get<bool>(); });
    const bool ok = loaded == entries.size();
    if (options.json) {
        console.print(serialize({{"ok", ok}, {"problems", entries}}) + "\n");
    } else {
        for (const Json& entry : entries) console.print(entry_lines(entry, console));
        console.print(console.tr(
            text("{0} of {1} load\n", "Загружено задач: {0} из {1}\n", loaded, entries.size())));
    }
    return ok ? Exit::done : Exit::rejected;
}

Exit list(const ListOptions& options, Console& console) {
    if (!options.paths.empty() || options.json) return report(options, console);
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
    auto [command, options] =
        commands.add("list", "List the bundled problems, or report on a folder of your own", list);
    command.add_option("PATH", options.paths, "Packages, or folders or zips of them");
    command.add_flag("--json", options.json, "Print the report as JSON");
    command.add_option("--topic", options.topic,
                       "Only those whose topic contains this, in either language");
    command.add_option("--source", options.source, "Only those whose source contains this");
}

}  // namespace olymp::cli
