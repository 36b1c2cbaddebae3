#include "problem/tex_markdown.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "problem/tex_source.hpp"

namespace olymp {
namespace {

// These stand in the Markdown until the enclosing list or table is cut up at them.
constexpr std::string_view row_end = "\v";
constexpr std::string_view cell_end = "\f";
constexpr int widest_table = 32;

const std::map<std::string_view, Text> tex_headings{
    {"Input", {"Input", "Входные данные"}},
    {"InputFile", {"Input", "Входные данные"}},
    {"Output", {"Output", "Выходные данные"}},
    {"OutputFile", {"Output", "Выходные данные"}},
    {"Interaction", {"Interaction", "Протокол взаимодействия"}},
    {"Scoring", {"Scoring", "Система оценки"}},
    {"Constraints", {"Constraints", "Ограничения"}},
    {"Bounds", {"Constraints", "Ограничения"}},
    {"Illustration", {"Illustration", "Иллюстрация"}},
    {"Explanation", {"Notes", "Примечания"}},
    {"Explanations", {"Notes", "Примечания"}},
    {"Note", {"Notes", "Примечания"}},
    {"Notes", {"Notes", "Примечания"}}};

const std::map<std::string_view, std::string_view> tex_symbols{{"ldots", "…"},
                                                               {"dots", "…"},
                                                               {"textellipsis", "…"},
                                                               {"par", "\n\n"},
                                                               {"quad", " "},
                                                               {"qquad", " "},
                                                               {"textbackslash", "\\"},
                                                               {"textasciicircum", "^"},
                                                               {"textasciitilde", "~"},
                                                               {"textless", "<"},
                                                               {"textgreater", ">"},
                                                               {"textbar", "|"},
                                                               {"textunderscore", "_"},
                                                               {"texttrademark", "™"},
                                                               {"textdegree", "°"},
                                                               {"No", "№"},
                                                               {"S", "§"},
                                                               {"LaTeX", "LaTeX"},
                                                               {"TeX", "TeX"},
                                                               {"aa", "å"},
                                                               {"o", "ø"},
                                                               {"ss", "ß"},
                                                               {"i", "i"},
                                                               {",", " "},
                                                               {";", " "},
                                                               {"\n", " "},
                                                               {"-", ""},
                                                               {"/", ""},
                                                               {"!", ""},
                                                               {"@", ""}};

// A longer one comes before any that starts it.
constexpr std::pair<std::string_view, std::string_view> tex_ligatures[] = {
    {"\"---", "—"}, {"---", "—"}, {"--", "–"}, {"<<", "«"},
    {">>", "»"},    {"``", "“"},  {"''", "”"}, {"`", "‘"}};

const std::map<std::string_view, std::string_view> tex_accents{
    {"'", "\u0301"}, {"`", "\u0300"}, {"\"", "\u0308"}, {"^", "\u0302"}, {"~", "\u0303"}};

// Markdown's mark for each, whether it takes an argument or holds to the end of its group.
const std::map<std::string_view, std::string_view> tex_styles{
    {"textbf", "**"}, {"bf", "**"}, {"bfseries", "**"}, {"emph", "*"},    {"textit", "*"},
    {"it", "*"},      {"em", "*"},  {"itshape", "*"},   {"sl", "*"},      {"underline", "*"},
    {"texttt", "`"},  {"t", "`"},   {"tt", "`"},        {"ttfamily", "`"}};

// How many arguments of each are not text.
const std::map<std::string_view, int> tex_settings{
    {"problemname", 1},   {"label", 1},        {"ref", 1},       {"vspace", 1},   {"hspace", 1},
    {"phantom", 1},       {"cline", 1},        {"raisebox", 1},  {"parbox", 1},   {"minipage", 1},
    {"scalebox", 1},      {"color", 1},        {"textcolor", 1}, {"input", 1},    {"usepackage", 1},
    {"documentclass", 1}, {"graphicspath", 1}, {"end", 1},       {"multirow", 2}, {"setlength", 2},
    {"setcounter", 2},    {"resizebox", 2},    {"rule", 2},      {"exmpfile", 2}};

std::string on_one_line(std::string_view words) {
    return fmt::format("{}", fmt::join(split(words), " "));
}

// A run of backticks that is longer than any in the code.
std::string fence_for(std::string_view code, std::size_t shortest) {
    std::size_t run = 0;
    for (const char sign : code) {
        run = sign == '`' ? run + 1 : 0;
        shortest = std::max(shortest, run + 1);
    }
    return std::string(shortest, '`');
}

std::string code_span(std::string_view code) {
    if (code.empty()) return "";
    const std::string fence = fence_for(code, 1);
    return fmt::format("{0}{1}{2}{1}{0}", fence, fence.size() > 1 ? " " : "", code);
}

// Markdown sees no formula that touches a letter.
bool is_wordlike(char sign) {
    return (sign & 0x80) != 0 || std::isalnum(static_cast<unsigned char>(sign)) != 0;
}

// From \includegraphics' options, if they give the width as a share of the line's.
std::string title_for_size(std::string_view options) {
    TexCursor cursor(options);
    cursor.take_verbatim("width=");
    const std::optional<double> share = parse_number(trimmed(cursor.take_verbatim("\\")));
    return share && *share > 0 && *share < 1
               ? fmt::format(" \"{}{:.0f}%\"", width_mark, *share * 100)
               : "";
}

struct TexContext {
    Locale language;
    fs::path folder;
    std::vector<ShownSample> examples;
};

enum class TexMode { prose, list, table, code };

class TexReader {
public:
    TexReader(std::string_view source, TexContext& context, TexMode mode = TexMode::prose,
              int depth = 0)
        : cursor_(source), context_(context), mode_(mode), depth_(depth) {}

    std::string markdown() && {
        while (!cursor_.at_end()) step();
        return std::move(written_);
    }

private:
    std::string retold(std::string_view part, TexMode mode = TexMode::prose) const {
        if (depth_ >= 12) return "";
        return TexReader(part, context_, mode_ == TexMode::code ? mode_ : mode, depth_ + 1)
            .markdown();
    }

    std::string retold_argument() { return on_one_line(retold(cursor_.take_argument())); }

    void paragraph(std::string_view content) { written_ += fmt::format("\n\n{}\n\n", content); }

    void literal(std::string_view sign) {
        const bool starts_line = written_.empty() || written_.ends_with('\n');
        if (mode_ != TexMode::code && sign.size() == 1 &&
            (contains("\\*_[]#$&%`", sign) || (starts_line && contains("-+=>~", sign))))
            written_ += '\\';
        if (!written_.ends_with('\n') || (sign != " " && sign != "\t")) written_ += sign;
    }

    void step() {
        if (cursor_.skip("\\")) return command(cursor_.take_name());
        if (cursor_.skip("$$")) return formula(cursor_.take_until("$$"), "$$");
        if (cursor_.skip("$")) return formula(cursor_.take_until("$"), "$");
        if (cursor_.rest().starts_with('{')) return group(cursor_.take_argument());
        for (const auto& [spelling, sign] : tex_ligatures) {
            if (mode_ != TexMode::code && cursor_.skip(spelling)) return literal(sign);
        }
        const std::string_view sign = cursor_.take(1);
        if (sign == "&" && mode_ == TexMode::table) {
            written_ += cell_end;
        } else if (sign != "}" && sign != row_end && sign != cell_end) {
            literal(sign == "~" ? " " : sign);
        }
    }

    void group(std::string_view content) { written_ += retold(content); }

    void formula(std::string_view tex, std::string_view fence) {
        constexpr std::string_view hair_space = "\u200A";
        if (trimmed(tex).empty()) return;
        if (!written_.empty() && (is_wordlike(written_.back()) || written_.back() == '$'))
            written_ += hair_space;
        written_ += fmt::format("{0}{1}{0}", fence, replaced(on_one_line(tex), "\\mbox", "\\text"));
        if (!cursor_.at_end() && is_wordlike(cursor_.rest()[0])) written_ += hair_space;
    }

    void styled(std::string_view part, std::string_view mark) {
        const bool is_code = mark == "`" && mode_ != TexMode::code &&
                             !contains(replaced(std::string(part), "\\$", ""), "$");
        const std::string content = retold(part, is_code ? TexMode::code : TexMode::prose);
        const std::string_view core = trimmed(content);
        if (is_code) {
            written_ += code_span(replaced(content, "\n", " "));
        } else if (mark == "`" || mode_ == TexMode::code || core.empty() ||
                   contains(core, "\n\n")) {
            written_ += content;
        } else {
            written_ += fmt::format("{1}{0}{2}{0}{3}", mark, content.starts_with(' ') ? " " : "",
                                    core, content.ends_with(' ') ? " " : "");
        }
    }

    void style(std::string_view name, std::string_view mark) {
        if (name.starts_with("text") || name == "t" || name == "emph" || name == "underline")
            return styled(cursor_.take_argument(), mark);
        cursor_.skip_spaces();
        // A cell or an item ends it too, so there it is dropped.
        if (mode_ == TexMode::prose && depth_ > 0)
            styled(cursor_.take(std::string_view::npos), mark);
    }

    void command(std::string_view name) {
        if (name == "(") return formula(cursor_.take_until("\\)"), "$");
        if (name == "[") return formula(cursor_.take_until("\\]"), "$$");
        if (name == "\\" || name == "newline" || name == "cr") return line_break(name);
        if (const auto symbol = tex_symbols.find(name); symbol != tex_symbols.end())
            return literal(symbol->second);
        if (const auto mark = tex_styles.find(name); mark != tex_styles.end())
            return style(name, mark->second);
        if (const auto mark = tex_accents.find(name); mark != tex_accents.end())
            return accent(name, mark->second);
        if (name.empty() || std::isalpha(static_cast<unsigned char>(name[0])) == 0)
            return literal(name);
        cursor_.skip("*");
        if (const auto count = tex_settings.find(name); count != tex_settings.end())
            return skip_arguments(count->second);
        if (!heading(name) && !structure(name)) insertion(name);
    }

    void accent(std::string_view name, std::string_view mark) {
        if (cursor_.skip("{}")) return literal(name);
        if (cursor_.rest().starts_with('{')) {
            group(cursor_.take_argument());
        } else if (!cursor_.rest().starts_with('\\')) {
            literal(cursor_.take_character());
        }
        written_ += mark;
    }

    void line_break(std::string_view name) {
        cursor_.take_option();
        written_ += mode_ == TexMode::table && name != "newline" ? row_end
                    : mode_ == TexMode::code                     ? "\n"
                                                                 : "\n\n";
    }

    void skip_arguments(int count) {
        for (cursor_.take_option(); count > 0; --count) cursor_.take_argument();
        while (!cursor_.take_option().empty()) {
        }
    }

    // These two return whether they know the name.
    bool heading(std::string_view name) {
        if (const auto known = tex_headings.find(name); known != tex_headings.end()) {
            paragraph("## " + localized(known->second, context_.language));
        } else if (name == "section") {
            paragraph("## " + retold_argument());
        } else if (name == "subsection" || name == "subsubsection" || name == "paragraph") {
            paragraph("### " + retold_argument());
        } else {
            return false;
        }
        return true;
    }

    bool structure(std::string_view name) {
        if (name == "begin") {
            environment(cursor_.take_argument());
        } else if (name == "item") {
            written_ += mode_ == TexMode::list ? row_end : "\n\n";
            styled(cursor_.take_option(), "**");
            written_ += ' ';
        } else if (name == "multicolumn") {
            const double columns = parse_number(cursor_.take_argument()).value_or(1);
            cursor_.take_argument();
            group(cursor_.take_argument());
            for (int i = 1; mode_ == TexMode::table && i < columns && i < widest_table; ++i)
                written_ += cell_end;
        } else if (name == "nextsample" || name == "remainingsamples") {
            paragraph(name == "nextsample" ? next_sample_mark : remaining_samples_mark);
        } else if (name == "exmp") {
            context_.examples.push_back({example_text(), example_text()});
        } else {
            return false;
        }
        return true;
    }

    void insertion(std::string_view name) {
        if (name == "verb") {
            written_ += code_span(cursor_.take_verbatim(cursor_.take_character()));
        } else if (name == "url" || name == "href") {
            const std::string address = replaced(on_one_line(cursor_.take_argument()), "\\", "");
            written_ += fmt::format(
                "[{}](<{}>)", name == "url" ? code_span(address) : retold_argument(), address);
        } else if (name == "includegraphics") {
            const std::string title = title_for_size(cursor_.take_option());
            paragraph(picture(cursor_.take_argument(), title));
        } else if (name == "illustration") {
            const double share =
                std::clamp(parse_number(trimmed(cursor_.take_argument())).value_or(0.3), 0.2, 0.5);
            const std::string shown =
                picture(cursor_.take_argument(),
                        fmt::format(" \"{}{:.0f}0%\"", illustration_mark, share * 10));
            paragraph(shown + " " + retold_argument());
        } else if (name == "caption") {
            paragraph(retold_argument());
        } else if (name == "footnote") {
            written_ += " (" + retold_argument() + ")";
        } else if (name == "epigraph") {
            const std::string quote = retold_argument();
            paragraph(fmt::format("> {}\n>\n> {}", quote, retold_argument()));
        }
    }

    std::string example_text() {
        return std::string(trimmed(retold(cursor_.take_argument(), TexMode::code))) + "\n";
    }

    // LaTeX may leave out the extension, and a jury's EPS or PDF may have a twin that browsers
    // show.
    std::string picture(std::string_view name, const std::string& title) const {
        static const std::vector<std::string> shown{".png", ".jpg", ".jpeg", ".svg", ".gif"};
        const fs::path given = name.size() > 255 ? "" : on_one_line(name);
        fs::path file = std::ranges::count(shown, ascii_lower(given.extension().string())) > 0
                            ? given
                            : fs::path();
        for (const std::string& extension : shown) {
            const fs::path twin = fs::path(given).replace_extension(extension);
            std::error_code absent;
            if (file.empty() && twin.is_relative() && !contains(twin.native(), "..") &&
                fs::exists(context_.folder / twin, absent))
                file = twin;
        }
        if (!file.empty()) return fmt::format("![](<{}>{})", file.string(), title);
        return localized(text("*(The picture {0} needs a PNG copy to be shown.)*",
                              "*(Чтобы показать рисунок {0}, нужна его копия в формате PNG.)*",
                              code_span(given.string())),
                         context_.language);
    }

    void environment(std::string_view name) {
        if (heading(name)) return;
        if (is_verbatim_environment(name)) return listing(name);
        written_ += "\n\n";
        if (name == "itemize" || name == "enumerate" || name == "description") {
            cursor_.take_option();
            list(retold(cursor_.take_environment(name), TexMode::list),
                 name == "enumerate" ? "1. " : "- ");
        } else if (name.starts_with("tabular") || name == "longtable") {
            skip_arguments(name == "tabularx" || name == "tabular*" ? 2 : 1);
            table(retold(cursor_.take_environment(name), TexMode::table));
        } else if (name.starts_with("equation") || name.starts_with("align") ||
                   name == "displaymath") {
            formula(
                fmt::format("\\begin{{aligned}}{}\\end{{aligned}}", cursor_.take_environment(name)),
                "$$");
        } else if (name == "quote" || name == "quotation") {
            paragraph("> " + replaced(std::string(trimmed(retold(cursor_.take_environment(name)))),
                                      "\n", "\n> "));
        } else if (name.starts_with("example")) {
            paragraph(remaining_samples_mark);
        } else if (name == "tikzpicture" || name == "picture" || name == "comment") {
            cursor_.take_environment(name);
        } else {
            skip_environment_arguments(name);
        }
    }

    void skip_environment_arguments(std::string_view name) {
        // olymp.sty's has a title, two file names and one or two limits, which olymp shows itself.
        skip_arguments(name == "problem"                          ? 4
                       : name == "wrapfigure"                     ? 2
                       : name == "minipage" || name == "tutorial" ? 1
                                                                  : 0);
        const std::string_view next = trimmed(cursor_.rest().substr(0, 80));
        if (name == "problem" && next.starts_with('{') && !next.starts_with("{\\"))
            cursor_.take_argument();
    }

    void listing(std::string_view name) {
        skip_arguments(name == "minted" ? 1 : 0);
        cursor_.skip("\n");
        std::string code(cursor_.take_verbatim(fmt::format("\\end{{{}}}", name)));
        code.erase(code.find_last_not_of(" \t\n") + 1);
        paragraph(fmt::format("{0}\n{1}\n{0}", fence_for(code, 3), code));
    }

    void list(const std::string& items, std::string_view bullet) {
        const std::string new_line = "\n" + std::string(bullet.size(), ' ');
        for (const std::string& item : split(items, row_end)) {
            if (!trimmed(item).empty())
                written_ += fmt::format("{}{}\n", bullet,
                                        replaced(std::string(trimmed(item)), "\n", new_line));
        }
        written_ += '\n';
    }

    void table(const std::string& body) {
        std::vector<std::vector<std::string>> rows;
        std::size_t width = 0;
        for (const std::string& row : split(body, row_end)) {
            std::vector<std::string> cells = split(" " + replaced(row, cell_end, "\f "), cell_end);
            for (std::string& cell : cells) cell = replaced(on_one_line(cell), "|", "\\|");
            if (std::ranges::all_of(cells, &std::string::empty)) continue;
            width = std::max(width, cells.size());
            rows.push_back(std::move(cells));
        }
        if (rows.empty()) return;
        rows[0].resize(width);
        for (const std::vector<std::string>& row : rows) {
            written_ += fmt::format("| {} |\n", fmt::join(row, " | "));
            if (&row == rows.data())
                written_ += "|" + replaced(std::string(width, '|'), "|", "---|") + "\n";
        }
        written_ += '\n';
    }

    TexCursor cursor_;
    TexContext& context_;
    TexMode mode_;
    int depth_;
    std::string written_;
};

}  // namespace

Retelling retell_tex(std::string_view source, Locale language, const fs::path& folder) {
    const std::string expanded = expanded_tex(source);
    TexCursor whole(expanded);
    if (contains(expanded, "\\begin{document}")) whole.take_verbatim("\\begin{document}");
    TexContext context{language, folder};
    std::string markdown = TexReader(whole.rest(), context).markdown();
    return {std::move(markdown), std::move(context.examples)};
}

}  // namespace olymp
