#include "problem/document.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <map>
#include <utility>

#include "base/blob.hpp"
#include "base/text.hpp"

namespace olymp {
namespace {

// Understands what statements commonly use, and drops the markup of the rest.
class TexReader {
public:
    TexReader(std::string_view source, Locale language, bool in_table = false)
        : rest_(source), language_(language), in_table_(in_table) {}

    std::string markdown() && {
        while (!rest_.empty()) step();
        return std::move(written_);
    }

private:
    std::string_view take(std::size_t count) {
        const std::string_view taken = rest_.substr(0, count);
        rest_.remove_prefix(taken.size());
        return taken;
    }

    std::string_view take_through(std::string_view end, std::size_t from = 0) {
        const std::size_t found = rest_.find(end, from);
        return take(found == std::string_view::npos ? found : found + end.size());
    }

    // With its brackets; empty if none comes next.
    std::string_view take_argument() {
        if (rest_.starts_with('[')) return take_through("]");
        std::size_t length = 0;
        for (int depth = 0;
             rest_.starts_with('{') && length < rest_.size() && (length == 0 || depth > 0);
             ++length)
            depth += rest_[length] == '{' ? 1 : rest_[length] == '}' ? -1 : 0;
        return take(length);
    }

    // Returns the last, without its brackets.
    std::string take_arguments() {
        std::string_view last;
        for (std::string_view next = take_argument(); !next.empty(); next = take_argument())
            last = next.substr(1, next.size() - 2);
        return std::string(last);
    }

    void table() {
        take_arguments();
        const std::string body = replaced(
            replaced(std::string(take_through("\\end{tabular}")), "\\\\", "\v"), "\\&", "\f");
        bool is_first = true;
        for (const std::string& row : split(body, "\v")) {
            std::vector<std::string> cells = split(replaced(" " + row, "&", "& "), "&");
            for (std::string& cell : cells) {
                const std::string words =
                    TexReader(replaced(cell, "\f", "\\&"), language_, true).markdown();
                cell = replaced(fmt::format("{}", fmt::join(split(words), " ")), "|", "\\|");
            }
            if (std::ranges::all_of(cells, &std::string::empty)) continue;
            written_ += fmt::format("| {} |\n", fmt::join(cells, " | "));
            if (std::exchange(is_first, false))
                written_ += fmt::format(
                    "|{}\n", fmt::join(std::vector<std::string>(cells.size(), "---|"), ""));
        }
    }

    // A command whose arguments are not text.
    void block(std::string_view name) {
        written_ += "\n\n";
        if (name == "begin" && rest_.starts_with("{tabular}") && !in_table_) {
            table();
        } else if (const fs::path file = take_arguments();
                   name == "includegraphics" &&
                   (file.extension() == ".png" || file.extension() == ".jpg")) {
            written_ += fmt::format("![](<{}>)", file.string());
        }
        written_ += "\n\n";
    }

    void step() {
        const char letter = rest_[0];
        if (letter == '$') {
            const std::string_view fence = rest_.starts_with("$$") ? "$$" : "$";
            written_ += replaced(std::string(take_through(fence, fence.size())), "\n", " ");
            return;
        }
        const bool in_code = !closers_.empty() && closers_.back() == "`";
        if (!in_code && (rest_.starts_with("<<") || rest_.starts_with(">>"))) {
            written_ += take(2) == "<<" ? "«" : "»";
            return;
        }
        take(1);
        if (letter == '\\') return command();
        if (letter == '%') {
            take_through("\n");
        } else if (letter == '{') {
            closers_.emplace_back();
        } else if (letter == '}' && !closers_.empty()) {
            written_ += closers_.back();
            closers_.pop_back();
        } else if (letter != '}' &&
                   !((letter == ' ' || letter == '\t') && written_.ends_with('\n'))) {
            written_ += letter == '~' ? ' ' : letter == '`' ? '\'' : letter;
        }
    }

    void command() {
        static const std::map<std::string_view, std::pair<const char*, const char*>> wrappers{
            {"section", {"\n\n## ", "\n\n"}},
            {"subsection", {"\n\n### ", "\n\n"}},
            {"textbf", {"**", "**"}},
            {"emph", {"*", "*"}},
            {"textit", {"*", "*"}},
            {"texttt", {"`", "`"}},
            {"t", {"`", "`"}}};
        static const std::map<std::string_view, const char*> words{
            {"item", "\n- "}, {"ldots", "…"}, {"dots", "…"}, {"par", "\n\n"}};
        static const std::map<std::string_view, Text> headings{
            {"InputFile", {"Input", "Входные данные"}},
            {"OutputFile", {"Output", "Выходные данные"}},
            {"Interaction", {"Interaction", "Протокол взаимодействия"}},
            {"Scoring", {"Scoring", "Система оценки"}},
            {"Note", {"Notes", "Примечания"}}};
        std::size_t length = 0;
        while (length < rest_.size() &&
               std::isalpha(static_cast<unsigned char>(rest_[length])) != 0)
            ++length;
        if (length == 0) {
            const std::string_view sign = take(1);
            written_ += sign == "\\" ? "\n\n" : sign == "," ? " " : "\\" + std::string(sign);
            return;
        }
        const std::string_view name = take(length);
        if (rest_.starts_with('*')) take(1);
        if (const auto wrapper = wrappers.find(name);
            wrapper != wrappers.end() && rest_.starts_with('{')) {
            take(1);
            written_ += wrapper->second.first;
            closers_.emplace_back(wrapper->second.second);
        } else if (const auto word = words.find(name); word != words.end()) {
            written_ += word->second;
        } else if (const auto heading = headings.find(name); heading != headings.end()) {
            written_ += "\n\n## " + localized(heading->second, language_) + "\n\n";
        } else if (contains(" begin end problemname includegraphics illustration exmpfile exmp "
                            "label vspace hspace ",
                            " " + std::string(name) + " ")) {
            block(name);
        }
    }

    std::string_view rest_;
    Locale language_;
    bool in_table_;
    std::string written_;
    std::vector<std::string> closers_;  // what each open brace ends with
};

}  // namespace

std::optional<std::string> document_markdown(const LocalizedFile& document, Locale wanted) {
    const fs::path& file = document.in(wanted);
    const Locale language = file == document.ru ? Locale::ru : Locale::en;
    if (file.extension() == ".md") return Blob::of_text_file(file).str();
    if (file.extension() == ".tex")
        return TexReader(replaced(Blob::of_text_file(file).str(), "---", "—"), language).markdown();
    return std::nullopt;
}

}  // namespace olymp
