// Parses a format: its lines, and the blocks that indentation makes of them.
#pragma once

#include "clauses.hpp"

namespace kit::format {

// A format's text, and where it starts in its file.
struct Notation {
    std::string text;
    int first_line = 1;
};

class Parser {
public:
    // These two throw a Mistake.
    static Format parse(const Notation& notation) {
        Format format;
        Parser parser(format, notation);
        while (parser.next_ < parser.lines_.size()) append(format.steps, parser.statement(nullptr));
        if (format.variables.empty())
            Scanner("", notation.first_line)
                .expected(text("a name and its range", "имя с диапазоном"), "n: 1..100");
        return format;
    }

    // The format, within a subtask's further bounds.
    static Format narrowed(Format format, const Notation& bounds) {
        Parser parser(format, bounds);
        for (std::size_t i = 0; i < format.variables.size(); ++i) {
            if (format.variables[i].depth == 0) parser.scope_.open.push_back(i);
        }
        for (const Line& line : parser.lines_) {
            Scanner scanner(line.text, line.number);
            append(format.steps, ClauseParser(scanner, parser.scope_, nullptr).narrowing());
        }
        return format;
    }

private:
    struct Line {
        std::string text;
        int number = 0;
        std::size_t indent = 0;
    };

    Parser(Format& format, const Notation& notation) : scope_{format} {
        constexpr std::size_t longest_line = 500;
        constexpr std::size_t most_lines = 100;
        std::string_view rest = notation.text;
        for (int number = notation.first_line; !rest.empty(); ++number) {
            const std::string_view typed = rest.substr(0, rest.find('\n'));
            rest.remove_prefix(std::min(rest.size(), typed.size() + 1));
            if (typed.size() > longest_line || lines_.size() == most_lines) {
                throw Mistake{number, text("a format may have {0} lines of up to {1} bytes",
                                           "в формате может быть до {0} строк длиной до {1} байт",
                                           most_lines, longest_line)};
            }
            const std::string line = in_plain_signs(std::string(typed));
            if (!Scanner(line, number).at_end())
                lines_.push_back({line, number, line.find_first_not_of(' ')});
        }
    }

    static void append(std::vector<Step>& steps, std::vector<Step> more) {
        std::ranges::move(more, std::back_inserter(steps));
    }

    std::vector<Step> statement(Ensemble* lines) {
        const Line& line = lines_[next_++];
        Scanner scanner(line.text, line.number);
        return rest_of_line(scanner, line.indent, lines);
    }

    std::vector<Step> rest_of_line(Scanner& scanner, std::size_t indent, Ensemble* lines) {
        Scanner ahead = scanner;
        if (ahead.take_word("one одно одна") && ahead.take_word("of из")) {
            ahead.expect(":", "q lines: one of:");
            return {choice(ahead, indent)};
        }
        if (at_repeat(scanner)) return {repeat(scanner, indent)};
        return ClauseParser(scanner, scope_, lines).steps();
    }

    static constexpr auto words_for_lines = "lines line rows строк строки строка";
    static constexpr auto words_for_times = "times cases tests раз раза наборов набора";

    static bool at_repeat(Scanner ahead) {
        for (bool has_count = false; !ahead.at_end() && !ahead.sees(":"); has_count = true) {
            if (has_count && (ahead.take_word(words_for_lines) || ahead.take_word(words_for_times)))
                return true;
            if (ahead.sees(",") || ahead.sees("\"")) return false;
            if (ahead.take("(")) ahead.take_bytes(ahead.rest().find(')'));
            if (ahead.take_name().empty()) ahead.take_letter();
        }
        return false;
    }

    bool has_indented_line(std::size_t indent) const {
        return next_ < lines_.size() && lines_[next_].indent > indent;
    }

    Step repeat(Scanner& scanner, std::size_t indent) {
        constexpr int deepest = 5;
        const std::string example = "m lines: u: 1..n, v: 1..n";
        Step step{.kind = Step::Kind::repeat,
                  .line = scanner.line(),
                  .count = ExpressionParser(scanner, scope_).single_number()};
        DomainParser(scanner, scope_).mark_sizes(step.count);
        Ensemble* const lines = scanner.take_word(words_for_lines) ? &step.ensemble : nullptr;
        if (lines == nullptr) scanner.take_word(words_for_times);
        scanner.expect(":", example);
        if (++scope_.depth > deepest)
            scanner.refuse(
                text("blocks may be {0} deep", "вложенность блоков — не больше {0}", deepest),
                example);
        const std::size_t open = scope_.open.size();
        auto* const outer_place = std::exchange(scope_.place, &step.place);
        if (!scanner.at_end()) step.body = rest_of_line(scanner, indent, lines);
        while (has_indented_line(indent)) append(step.body, statement(lines));
        scope_.open.resize(open);
        scope_.place = outer_place;
        --scope_.depth;
        if (std::ranges::all_of(step.body,
                                [](const Step& inner) { return inner.kind == Step::Kind::check; }))
            scanner.refuse(text("say what is repeated, after the colon or on indented lines below",
                                "укажите, что повторяется: после двоеточия или ниже, с отступом"),
                           example);
        if (step.ensemble.is_graph()) expect_edges(step.body[0], scanner);
        return step;
    }

    void expect_edges(const Step& line, const Scanner& scanner) const {
        const auto is_vertex = [&](std::size_t place) {
            if (place >= line.variables.size()) return false;
            const Variable& end = scope_.format.variables[line.variables[place]];
            return end.is_column && end.range() != nullptr && end.range()->decimals == 0;
        };
        if (is_vertex(0) && is_vertex(1)) return;
        scanner.refuse(text("an edge starts with two vertices", "ребро начинается с двух вершин"),
                       "m lines: u: 1..n, v: 1..n, w: 1..100, connected graph");
    }

    Step choice(Scanner& scanner, std::size_t indent) {
        const std::string example = "q lines: one of:\n        \"+\", x: 1..100\n        \"?\"";
        Step step{.kind = Step::Kind::choice, .line = scanner.line()};
        const std::size_t open = scope_.open.size();
        while (scanner.at_end() && has_indented_line(indent)) {
            const Scanner line("", lines_[next_].number);
            const std::vector<Step> alternative = statement(nullptr);
            const auto starts_with_word = [&](const Step& only) {
                return !only.variables.empty() &&
                       std::holds_alternative<Words>(
                           scope_.format.variables[only.variables[0]].domain);
            };
            if (alternative.size() != 1 || !starts_with_word(alternative[0]))
                line.refuse(text("each kind of line starts with its own word or number",
                                 "каждый вид строки начинается со своего слова или числа"),
                            example);
            append(step.body, alternative);
            scope_.open.resize(open);
        }
        if (step.body.empty())
            scanner.refuse(text("list the kinds of line below, indented",
                                "перечислите виды строк ниже, с отступом"),
                           example);
        return step;
    }

    Scope scope_;
    std::vector<Line> lines_;
    std::size_t next_ = 0;
};

}  // namespace kit::format
