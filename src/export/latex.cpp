#include "export/latex.hpp"

#include <fmt/format.h>
#include <md4c.h>

#include <map>
#include <utility>
#include <vector>

#include "base/text.hpp"

namespace olymp::exporting {
namespace {

std::string attribute_text(const MD_ATTRIBUTE& attribute) {
    return attribute.size == 0 ? "" : std::string(attribute.text, attribute.size);
}

// Nothing can be escaped in `verbatim`, so code that would end it is set as ordinary text.
std::string latex_listing(const std::string& code) {
    if (!contains(replaced(code, " ", ""), "\\end{verbatim}"))
        return "\n\\begin{verbatim}\n" + code + "\\end{verbatim}\n\n";
    return "\n\\begin{flushleft}\\ttfamily\n" +
           replaced(replaced(latex_escaped(code), " ", "~"), "\n", "\\mbox{}\\par\n") +
           "\\end{flushleft}\n\n";
}

// A bare % would hide the formula's end, and a bare # is an error.
std::string latex_formula(std::string_view formula) {
    std::string safe;
    bool is_escaped = false;
    for (const char sign : formula) {
        if (!is_escaped && (sign == '%' || sign == '#')) safe += '\\';
        safe += sign;
        is_escaped = !is_escaped && sign == '\\';
    }
    return safe;
}

class LatexRenderer {
public:
    std::string render(std::string_view markdown) {
        MD_PARSER parser{};
        parser.flags = MD_FLAG_TABLES | MD_FLAG_LATEXMATHSPANS | MD_FLAG_NOHTML;
        parser.enter_block = [](MD_BLOCKTYPE type, void* detail, void* self) {
            return of(self).open(of(self).block_marks(type, detail)), 0;
        };
        parser.leave_block = [](MD_BLOCKTYPE, void*, void* self) { return of(self).close(), 0; };
        parser.enter_span = [](MD_SPANTYPE type, void* detail, void* self) {
            return of(self).open(span_marks(type, detail)), 0;
        };
        parser.leave_span = [](MD_SPANTYPE, void*, void* self) { return of(self).close(), 0; };
        parser.text = [](MD_TEXTTYPE type, const MD_CHAR* words, MD_SIZE size, void* self) {
            return of(self).write(type, {words, size}), 0;
        };
        ::md_parse(markdown.data(), markdown.size(), &parser, this);
        return std::string(trimmed(latex_)) + "\n";
    }

private:
    enum class Content { escaped, code, formula, dropped };

    struct Marks {
        std::string opening;
        std::string closing;
        Content content = Content::escaped;
    };

    static LatexRenderer& of(void* self) { return *static_cast<LatexRenderer*>(self); }

    static Marks environment(const std::string& name) {
        return {"\n\\begin{" + name + "}\n", "\\end{" + name + "}\n\n"};
    }

    Marks block_marks(MD_BLOCKTYPE type, const void* detail) {
        switch (type) {
            case MD_BLOCK_P:
                return {"", "\n\n"};
            case MD_BLOCK_H:
                return {static_cast<const MD_BLOCK_H_DETAIL*>(detail)->level <= 2
                            ? "\\section*{"
                            : "\\subsection*{",
                        "}\n\n"};
            case MD_BLOCK_QUOTE:
                return environment("quote");
            case MD_BLOCK_UL:
                return environment("itemize");
            case MD_BLOCK_OL:
                return environment("enumerate");
            case MD_BLOCK_LI:
                return {"\\item{} ", "\n"};
            case MD_BLOCK_HR:
                return {"\\noindent\\hrulefill", "\n\n"};
            case MD_BLOCK_CODE:
                return {"", "", Content::code};
            case MD_BLOCK_TABLE: {
                const unsigned count = static_cast<const MD_BLOCK_TABLE_DETAIL*>(detail)->col_count;
                return {"\\begin{tabular}{|" + replaced(std::string(count, 'l'), "l", "l|") +
                            "}\n\\hline\n",
                        "\\end{tabular}\n\n"};
            }
            case MD_BLOCK_TR:
                cells_ = 0;
                return {"", " \\\\ \\hline\n"};
            case MD_BLOCK_TH:
            case MD_BLOCK_TD:
                return {cells_++ == 0 ? "" : " & "};
            default:
                return {};
        }
    }

    static Marks span_marks(MD_SPANTYPE type, const void* detail) {
        switch (type) {
            case MD_SPAN_EM:
                return {"\\emph{", "}"};
            case MD_SPAN_STRONG:
                return {"\\textbf{", "}"};
            case MD_SPAN_CODE:
                return {"\\texttt{", "}"};
            case MD_SPAN_LATEXMATH:
                return {"$", "$", Content::formula};
            case MD_SPAN_LATEXMATH_DISPLAY:
                return {"\\[", "\\]", Content::formula};
            case MD_SPAN_A: {
                const auto& link = *static_cast<const MD_SPAN_A_DETAIL*>(detail);
                return {"", " (\\texttt{" + latex_escaped(attribute_text(link.href)) + "})"};
            }
            case MD_SPAN_IMG: {
                const std::string file =
                    attribute_text(static_cast<const MD_SPAN_IMG_DETAIL*>(detail)->src);
                if (!latex_can_show(file) || contains(file, ":")) return {"", "", Content::dropped};
                return {"\\begin{center}\n\\includegraphics[width=0.7\\textwidth]{" +
                            latex_file_name(file) + "}\n\n",
                        "\n\\end{center}"};
            }
            default:
                return {};
        }
    }

    void open(Marks marks) {
        if (!open_.empty() && open_.back().content == Content::dropped)
            marks = {"", "", Content::dropped};
        latex_ += marks.opening;
        open_.push_back(std::move(marks));
    }

    void close() {
        if (open_.back().content == Content::code)
            latex_ += latex_listing(std::exchange(code_, {}));
        latex_ += open_.back().closing;
        open_.pop_back();
    }

    void write(MD_TEXTTYPE type, std::string_view words) {
        static const std::map<std::string_view, std::string_view> entities{
            {"&amp;", "\\&"}, {"&lt;", "\\textless{}"}, {"&gt;", "\\textgreater{}"},
            {"&nbsp;", "~"},  {"&ndash;", "--"},        {"&mdash;", "---"},
            {"&quot;", "\""}};
        const Content content = open_.back().content;
        if (content == Content::dropped) return;
        if (content == Content::code) {
            code_ += words;
        } else if (type == MD_TEXT_BR) {
            latex_ += "\\newline\n";
        } else if (type == MD_TEXT_ENTITY && entities.contains(words)) {
            latex_ += entities.at(words);
        } else {
            latex_ += content == Content::formula ? latex_formula(words) : latex_escaped(words);
        }
    }

    std::string latex_;
    std::string code_;  // of the block that is open
    std::vector<Marks> open_;
    int cells_ = 0;
};

}  // namespace

std::string markdown_to_latex(std::string_view markdown) {
    return LatexRenderer().render(markdown);
}

std::string latex_escaped(std::string_view words) {
    static const std::map<char, std::string_view> named{
        {'\\', "\\textbackslash{}"}, {'~', "\\textasciitilde{}"}, {'^', "\\textasciicircum{}"},
        {'<', "\\textless{}"},       {'>', "\\textgreater{}"},    {'|', "\\textbar{}"},
        {'`', "\\textasciigrave{}"}};
    std::string escaped;
    for (const char letter : words) {
        if (named.contains(letter)) {
            escaped += named.at(letter);
            continue;
        }
        if (contains("#$%&_{}", {&letter, 1})) escaped += '\\';
        if (letter == '-' && escaped.ends_with('-')) escaped += "{}";  // or they make one dash
        escaped += letter;
    }
    return replaced(escaped, "×", "$\\times$");
}

std::string latex_file_name(std::string_view name) {
    std::string safe;
    for (const char sign : name) {
        const bool is_plain =
            std::isalnum(static_cast<unsigned char>(sign)) != 0 || contains("-_./", {&sign, 1});
        safe += is_plain ? std::string(1, sign)
                         : fmt::format("--{:02x}", static_cast<unsigned char>(sign));
    }
    return safe;
}

bool latex_can_show(const fs::path& picture) {
    const std::string extension = ascii_lower(picture.extension().string());
    return extension == ".png" || extension == ".jpg" || extension == ".jpeg" ||
           extension == ".pdf";
}

}  // namespace olymp::exporting
