#include "problem/document.hpp"

#include <cctype>
#include <map>

#include "base/blob.hpp"
#include "base/text.hpp"

namespace olymp {
namespace {

// Understands what statements commonly use, and drops the markup of the rest.
class TexReader {
public:
    explicit TexReader(std::string_view source) : rest_(source) {}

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

    void skip_arguments() {
        while (rest_.starts_with('{') || rest_.starts_with('['))
            take_through(rest_[0] == '{' ? "}" : "]");
    }

    void step() {
        const char letter = rest_[0];
        if (letter == '$') {
            const std::string_view fence = rest_.starts_with("$$") ? "$$" : "$";
            written_ += replaced(std::string(take_through(fence, fence.size())), "\n", " ");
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
            {"item", "\n- "},
            {"InputFile", "\n\n## Input\n\n"},
            {"OutputFile", "\n\n## Output\n\n"},
            {"Interaction", "\n\n## Interaction\n\n"},
            {"Scoring", "\n\n## Scoring\n\n"},
            {"Note", "\n\n## Notes\n\n"},
            {"ldots", "…"},
            {"dots", "…"},
            {"par", "\n\n"}};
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
        } else if (contains(" begin end problemname includegraphics illustration exmpfile exmp "
                            "label vspace hspace ",
                            " " + std::string(name) + " ")) {
            skip_arguments();
            written_ += "\n\n";
        }
    }

    std::string_view rest_;
    std::string written_;
    std::vector<std::string> closers_;  // what each open brace ends with
};

}  // namespace

std::optional<std::string> document_markdown(const fs::path& file) {
    if (file.extension() == ".md") return Blob::of_text_file(file).str();
    if (file.extension() == ".tex")
        return replaced(TexReader(Blob::of_text_file(file).str()).markdown(), "---", "—");
    return std::nullopt;
}

}  // namespace olymp
