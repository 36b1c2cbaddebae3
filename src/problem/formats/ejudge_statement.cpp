#include "problem/formats/ejudge_statement.hpp"

#include <fmt/format.h>

#include <pugixml.hpp>

#include "base/encoding.hpp"
#include "problem/formats/ejudge_config.hpp"

namespace olymp::ejudge {
namespace {

using pugi::xml_node;

xml_node load_statement(pugi::xml_document& document, const fs::path& file) {
    if (!fs::is_regular_file(file) || fs::file_size(file) > longest_config) return {};
    const std::string bytes = read_file(file, longest_config);
    std::string xml = xml_in_utf8(bytes);
    for (const auto& [entity, letter] : {std::pair{"&nbsp;", "\u00A0"},
                                         {"&le;", "≤"},
                                         {"&ge;", "≥"},
                                         {"&ne;", "≠"},
                                         {"&mdash;", "—"},
                                         {"&ndash;", "–"},
                                         {"&laquo;", "«"},
                                         {"&raquo;", "»"},
                                         {"&times;", "×"},
                                         {"&hellip;", "…"},
                                         {"&minus;", "−"},
                                         {"&middot;", "·"}})
        xml = replaced(std::move(xml), entity, letter);
    const bool is_read = document.load_buffer(
        xml.data(), xml.size(), pugi::parse_default | pugi::parse_ws_pcdata, pugi::encoding_utf8);
    return is_read ? document.child("problem") : xml_node();
}

bool is_english(xml_node statement) {
    return ascii_lower(statement.attribute("language").value()).starts_with("en");
}

// On one line, with nothing that Markdown would take for markup. Formulas stay as they are.
std::string running_text(std::string_view words) {
    std::string result;
    bool in_formula = false;
    for (const char letter : words) {
        const bool is_blank = letter == ' ' || letter == '\n' || letter == '\t' || letter == '\r';
        if (letter == '$' && !result.ends_with('$')) in_formula = !in_formula;
        if (!in_formula && contains("\\*_`[]<|#", {&letter, 1})) result += '\\';
        if (!is_blank || !result.ends_with(' ')) result += is_blank ? ' ' : letter;
    }
    return result;
}

std::string fenced_block(std::string_view code) {
    while (code.starts_with('\n')) code.remove_prefix(1);
    return fmt::format("\n\n~~~~\n{}\n~~~~\n\n", code.substr(0, code.find_last_not_of(" \n") + 1));
}

std::string one_line(const std::string& markdown) {
    return fmt::format("{}", fmt::join(split(markdown), " "));
}

// An element that is not known leaves its text.
std::string marked_up(xml_node element, const std::string& inner) {
    static const std::map<std::string, const char*> marks{
        {"b", "**"}, {"strong", "**"}, {"i", "*"}, {"em", "*"}};
    const std::string name = ascii_lower(element.name());
    const std::string line = one_line(inner);
    if (marks.contains(name) && !line.empty()) return marks.at(name) + line + marks.at(name);
    if (name == "tt" || name == "code") return "`" + replaced(line, "\\", "") + "`";
    if (name == "sup" || name == "sub")
        return fmt::format("${{}}{}{{{}}}$", name == "sup" ? '^' : '_', line);
    if (name == "pre") return fenced_block(element.text().get());
    if (name == "li") return "\n- " + line;
    if (name == "td" || name == "th") return " " + line + " |";
    if (name == "tr") {
        std::string row = "\n| " + line;
        if (!element.previous_sibling("tr").empty() ||
            !element.parent().previous_sibling("thead").empty())
            return row;
        row += "\n|";
        for (const xml_node cell : element.children())
            row += cell.type() == pugi::node_element ? "---|" : "";
        return row;
    }
    if (name == "img")
        return fmt::format("![](<{}>)",
                           replaced(element.attribute("src").value(), "${getfile}=", ""));
    if (name.size() == 2 && name[0] == 'h' && name != "hr") return "\n\n## " + line + "\n\n";
    if (contains(" p div br ul ol table center ", " " + name + " "))
        return "\n\n" + std::string(trimmed(inner)) + "\n\n";
    return inner;
}

std::string markdown_of(xml_node parent, int depth = 0) {
    constexpr int deepest = 50;
    std::string result;
    for (const xml_node node : parent.children()) {
        if (node.type() != pugi::node_element) {
            const std::string words = running_text(node.value());
            result += result.ends_with('\n') && words.starts_with(' ') ? words.substr(1) : words;
        } else if (depth < deepest) {
            result += marked_up(node, markdown_of(node, depth + 1));
        }
    }
    return result;
}

std::vector<ShownSample> examples_in(xml_node problem) {
    std::vector<ShownSample> examples;
    for (const xml_node example : problem.child("examples").children("example"))
        examples.push_back({example.child_value("input"), example.child_value("output")});
    return examples;
}

}  // namespace

Statement read_statement(const fs::path& file) {
    pugi::xml_document document;
    const xml_node problem = load_statement(document, file);
    Statement result;
    for (const xml_node statement : problem.children("statement")) {
        (is_english(statement) ? result.title.en : result.title.ru) =
            one_line(statement.child_value("title"));
        result.has_text |= !trimmed(markdown_of(statement.child("description"))).empty();
    }
    result.examples = examples_in(problem);
    return result;
}

Retelling retell_statement(const fs::path& file, Locale locale) {
    pugi::xml_document document;
    const xml_node problem = load_statement(document, file);
    xml_node statement = problem.child("statement");
    for (const xml_node other : problem.children("statement")) {
        if (is_english(other) == (locale == Locale::en)) statement = other;
    }
    std::string result(trimmed(markdown_of(statement.child("description"))));
    const auto add = [&](const Text& heading, const std::string& body) {
        if (trimmed(body).empty()) return;
        result += fmt::format("\n\n## {}\n\n{}", is_english(statement) ? heading.en : heading.ru,
                              trimmed(body));
    };
    add(text("Input", "Входные данные"), markdown_of(statement.child("input_format")));
    add(text("Output", "Выходные данные"), markdown_of(statement.child("output_format")));
    add(text("Notes", "Примечания"), markdown_of(statement.child("notes")));
    return {result + "\n", examples_in(problem)};
}

}  // namespace olymp::ejudge
