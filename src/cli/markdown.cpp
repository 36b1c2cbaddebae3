#include "cli/markdown.hpp"

#include <md4c.h>

#include <cstring>
#include <optional>

#include "cli/terminal.hpp"

namespace olymp::cli {
namespace {

std::string spell_scripts(const std::string& formula) {
    constexpr std::array<std::string_view, 10> raised{"⁰", "¹", "²", "³", "⁴",
                                                      "⁵", "⁶", "⁷", "⁸", "⁹"};
    constexpr std::array<std::string_view, 10> lowered{"₀", "₁", "₂", "₃", "₄",
                                                       "₅", "₆", "₇", "₈", "₉"};
    std::string result;
    for (std::size_t at = 0; at < formula.size(); ++at) {
        const bool is_script =
            (formula[at] == '^' || formula[at] == '_') && at + 1 < formula.size();
        if (!is_script) {
            result += formula[at];
            continue;
        }
        const char sign = formula[at];
        const bool braced = formula[at + 1] == '{';
        const std::size_t end = braced ? std::min(formula.find('}', at), formula.size()) : at + 1;
        const std::string script =
            braced ? formula.substr(at + 2, end - at - 2) : formula.substr(at + 1, 1);
        at = end;
        if (script.find_first_not_of("0123456789") == std::string::npos) {
            for (const char digit : script) result += (sign == '^' ? raised : lowered)[digit - '0'];
        } else {
            result += sign + (script.size() > 1 ? "(" + script + ")" : script);
        }
    }
    return result;
}

std::string spell_formula(std::string formula) {
    // A command comes before any that starts it.
    constexpr std::pair<std::string_view, std::string_view> symbols[] = {
        {"\\leftarrow", "←"}, {"\\rightarrow", "→"}, {"\\leqslant", "≤"}, {"\\geqslant", "≥"},
        {"\\infty", "∞"},     {"\\in ", "∈ "},       {"\\to ", "→ "},     {"\\left", ""},
        {"\\right", ""},      {"\\leq", "≤"},        {"\\le", "≤"},       {"\\geq", "≥"},
        {"\\ge", "≥"},        {"\\neq", "≠"},        {"\\ne", "≠"},       {"\\cdots", "…"},
        {"\\cdot", "·"},      {"\\times", "×"},      {"\\oplus", "⊕"},    {"\\ldots", "…"},
        {"\\dots", "…"},      {"\\bmod", "mod"},     {"\\lfloor ", "⌊"},  {" \\rfloor", "⌋"},
        {"\\lfloor", "⌊"},    {"\\rfloor", "⌋"},     {"\\lceil ", "⌈"},   {" \\rceil", "⌉"},
        {"\\lceil", "⌈"},     {"\\rceil", "⌉"},      {"\\sqrt", "√"},     {"\\min", "min"},
        {"\\max", "max"},     {"\\gcd", "gcd"},      {"\\sum ", "Σ"},     {"\\sum", "Σ"},
        {"\\,", " "},         {"\\ ", " "}};
    for (std::size_t at = 0; (at = formula.find("\\text{")) != std::string::npos &&
                             formula.find('}', at) != std::string::npos;)
        formula.erase(formula.find('}', at), 1).erase(at, std::strlen("\\text{"));
    for (const auto& [command, symbol] : symbols) formula = replaced(formula, command, symbol);
    return replaced(replaced(spell_scripts(formula), "{", "("), "}", ")");
}

class Renderer {
public:
    explicit Renderer(std::size_t width) : width_(width) {}

    std::string render(std::string_view markdown) {
        MD_PARSER parser{};
        parser.flags = MD_FLAG_TABLES | MD_FLAG_LATEXMATHSPANS | MD_FLAG_NOHTML;
        parser.enter_block = [](MD_BLOCKTYPE type, void*, void* self) {
            return of(self).enter(type), 0;
        };
        parser.leave_block = [](MD_BLOCKTYPE type, void*, void* self) {
            return of(self).leave(type), 0;
        };
        parser.enter_span = [](MD_SPANTYPE type, void*, void* self) {
            return of(self).enter(type), 0;
        };
        parser.leave_span = [](MD_SPANTYPE type, void* detail, void* self) {
            return of(self).leave(type, detail), 0;
        };
        parser.text = [](MD_TEXTTYPE type, const MD_CHAR* start, MD_SIZE size, void* self) {
            return of(self).add(type, printable({start, size})), 0;
        };
        ::md_parse(markdown.data(), markdown.size(), &parser, this);
        return page_;
    }

private:
    static Renderer& of(void* self) { return *static_cast<Renderer*>(self); }

    void enter(MD_BLOCKTYPE type) {
        if (type == MD_BLOCK_UL || type == MD_BLOCK_OL) {
            flush();
            list_numbers_.push_back(type == MD_BLOCK_OL ? 1 : 0);
        } else if (type == MD_BLOCK_LI) {
            int& number = list_numbers_.back();
            bullet_ = number > 0 ? std::to_string(number++) + ". " : " • ";
        } else if (type == MD_BLOCK_TABLE) {
            table_.emplace(std::string(128, 'l'));  // md4c's most columns
        }
    }

    void leave(MD_BLOCKTYPE type) {
        switch (type) {
            case MD_BLOCK_H:
                page_ += styled(take_words(), Style::bold) + "\n\n";
                break;
            case MD_BLOCK_CODE:
                page_ += indented(take_words()) + "\n";
                break;
            case MD_BLOCK_P:
                flush();
                page_ += "\n";
                break;
            case MD_BLOCK_LI:
                flush();
                break;
            case MD_BLOCK_UL:
            case MD_BLOCK_OL:
                list_numbers_.pop_back();
                if (list_numbers_.empty() && !page_.ends_with("\n\n")) page_ += "\n";
                break;
            case MD_BLOCK_TH:
                row_.push_back(styled(take_words(), Style::dim));
                break;
            case MD_BLOCK_TD:
                row_.push_back(take_words());
                break;
            case MD_BLOCK_TR:
                table_->add(std::exchange(row_, {}));
                break;
            case MD_BLOCK_TABLE:
                page_ += indented(table_->str(), "  ") + "\n";
                break;
            default:
                break;
        }
    }

    void enter(MD_SPANTYPE type) {
        if (type == MD_SPAN_IMG) words_ += "[";
    }

    // A picture without a description goes by its file's name.
    void leave(MD_SPANTYPE type, const void* detail) {
        if (type != MD_SPAN_IMG) return;
        const MD_ATTRIBUTE& file = static_cast<const MD_SPAN_IMG_DETAIL*>(detail)->src;
        words_ += (words_.ends_with('[') ? printable({file.text, file.size}) : "") + "]";
    }

    void add(MD_TEXTTYPE type, const std::string& piece) {
        words_ +=
            type == MD_TEXT_LATEXMATH
                ? spell_formula(piece)
                : styled(piece, type == MD_TEXT_CODE && piece != "\n" ? Style::bold : Style::plain);
    }

    std::string take_words() { return std::exchange(words_, {}); }

    void flush() {
        const std::string margin(3 * list_numbers_.size(), ' ');
        for (const std::string& line :
             wrapped(take_words(), width_ - 1 - std::min(margin.size(), width_ / 2))) {
            page_ += (bullet_.empty() ? margin : margin.substr(3) + std::exchange(bullet_, {})) +
                     line + "\n";
        }
    }

    std::size_t width_;
    std::string page_;
    std::string words_;
    std::string bullet_;
    std::vector<int> list_numbers_;  // the next item's, or 0 for bullets
    std::optional<Table> table_;
    std::vector<std::string> row_;
};

}  // namespace

std::string render_markdown(std::string_view markdown, std::size_t width) {
    return Renderer(width).render(markdown);
}

}  // namespace olymp::cli
