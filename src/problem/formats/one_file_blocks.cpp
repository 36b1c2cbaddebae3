#include "problem/formats/one_file_blocks.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "problem/formats/common.hpp"

namespace olymp::one_file {
namespace {

using Kind = Block::Kind;

// The first word of each is its usual one.
constexpr std::array<std::pair<Kind, std::string_view>, 12> block_words{{
    {Kind::format, "format формат"},
    {Kind::sample, "sample example пример"},
    {Kind::output, "output answer ответ вывод"},
    {Kind::settings, "settings limits настройки"},
    {Kind::subtask, "subtask подзадача"},
    {Kind::drawn, "drawn"},
    {Kind::test, "test тест"},
    {Kind::wrong, "wrong неверное"},
    {Kind::slow, "slow медленное"},
    {Kind::solution, "solution решение"},
    {Kind::checker, "checker чекер"},
    {Kind::generator, "generator генератор"},
}};

std::optional<Kind> kind_called(const std::string& word) {
    for (const auto& [kind, words] : block_words) {
        if (is_among(word, words)) return kind;
    }
    return std::nullopt;
}

// Empty unless it is a slip for a kind of block.
std::string word_meant_by(const std::string& typed) {
    std::vector<std::string> known;
    for (const auto& [kind, words] : block_words)
        std::ranges::move(split(words), std::back_inserter(known));
    const auto shuffled = std::ranges::find_if(known, [&typed](const std::string& word) {
        return std::ranges::is_permutation(word, typed);
    });
    return shuffled != known.end() ? *shuffled : slip_for(typed, known);
}

const Language* language_called(const std::string& word) {
    static const Languages languages = Languages::load();
    for (const Language& language : languages.all()) {
        if (language.id == word) return &language;
    }
    for (const Language& language : languages.all()) {
        if (language.icpc_name == word || language.has_extension("a." + word)) return &language;
    }
    return nullptr;
}

struct Fence {
    std::string marks;
    std::size_t indent = 0;
    std::vector<std::string> words;
};

std::optional<Fence> fence_in(std::string_view line) {
    const std::size_t indent = line.find_first_not_of(' ');
    if (indent > 3 || (line[indent] != '`' && line[indent] != '~')) return std::nullopt;
    const std::size_t end = std::min(line.find_first_not_of(line[indent], indent), line.size());
    if (end - indent < 3 || contains(line.substr(end), "`")) return std::nullopt;
    return Fence{std::string(line.substr(indent, end - indent)), indent,
                 split(folded(replaced(std::string(line.substr(end)), "\u00A0", " ")), " \t:,")};
}

// Calls `prose(line)` outside fences, and `fenced(fence, body, first_line, whole)` for each. There
// is no body if the fence is never closed.
template <typename Prose, typename Fenced>
void scan(std::string_view rest, Prose prose, Fenced fenced) {
    int number = 0;
    const auto next_line = [&] {
        const std::string_view line = rest.substr(0, rest.find('\n'));
        rest.remove_prefix(std::min(rest.size(), line.size() + 1));
        ++number;
        return line;
    };
    while (!rest.empty()) {
        const std::string_view start = rest;
        const std::string_view line = next_line();
        std::optional<Fence> fence = fence_in(line);
        if (number == 1 && trimmed(line) == "---") fence = {"---", 0, {"settings"}};
        if (!fence) {
            prose(line);
            continue;
        }
        const int first_line = number + 1;
        std::string body;
        bool is_closed = false;
        while (!rest.empty()) {
            const std::string_view inner = next_line();
            if (trimmed(inner).starts_with(fence->marks)) {
                is_closed = trimmed(inner).find_first_not_of(fence->marks[0]) == std::string::npos;
                break;
            }
            body.append(inner.substr(
                std::min({fence->indent, inner.find_first_not_of(' '), inner.size()})));
            body += '\n';
        }
        fenced(*fence, is_closed ? std::optional(body) : std::nullopt, first_line,
               start.substr(0, start.size() - rest.size()));
    }
}

bool reads_input(const std::string& code) {
    return std::ranges::any_of(
        split("input( stdin cin scanf read( readln scanner"),
        [lowered = ascii_lower(code)](const std::string& sign) { return contains(lowered, sign); });
}

// Nothing for a block that is only part of the text.
std::optional<Block> block_of(const std::vector<std::string>& words, notation::Excerpt body) {
    Block block{Kind::test, std::move(body)};
    std::optional<Kind> kind;
    std::vector<std::string> unknown;
    for (const std::string& word : words) {
        if (const auto named = kind_called(word)) {
            kind = kind > Kind::solution ? kind : named;
        } else if (const auto points = parse_number(word)) {
            block.points = points;
        } else if (const Language* language = language_called(word)) {
            block.language = language;
        } else if (!is_among(word, "shown yaml text txt points баллов балла")) {
            unknown.push_back(word);
        }
    }
    for (const std::string& word : unknown) {
        if (const std::string meant = word_meant_by(word); !meant.empty())
            block.refuse(text("{0} is unknown; did you mean {1}?",
                              "слово {0} неизвестно; возможно, имелось в виду {1}?", word, meant),
                         "");
        if (kind || block.language != nullptr) {
            block.refuse(
                text("{0} is neither a language nor a kind of block. The kinds are format, sample, "
                     "output, "
                     "settings, subtask, test, solution, wrong, checker and generator",
                     "{0} — не язык и не вид блока. Виды блоков: format, sample, output, settings, "
                     "subtask, test, solution, wrong, checker и generator",
                     word),
                "```python solution");
        }
    }
    if (block.language != nullptr && !kind && std::ranges::count(words, "shown") == 0 &&
        reads_input(block.body.text))
        kind = Kind::nameless;
    if (!kind) return std::nullopt;
    block.kind = *kind;
    if (block.kind >= Kind::solution && block.language == nullptr)
        block.refuse(text("name the program's language", "укажите язык программы"),
                     "```python " + words[0]);
    return block;
}

void add_line(Document& document, std::string_view line) {
    const std::size_t level = std::min(line.find_first_not_of('#'), line.size());
    const std::string heading(trimmed(replaced(std::string(line.substr(level)), "\u00A0", " ")));
    if (level == 0 || level > 6 || heading.empty()) {
        document.sections.back().pieces.back().text.append(line).push_back('\n');
    } else {
        document.sections.push_back({static_cast<int>(level), heading});
    }
}

}  // namespace

void Block::refuse(const Text& reason, const std::string& example) const {
    notation::refuse_line(body.file, body.first_line - 1,
                          example.empty()
                              ? reason
                              : text("{0}. For example:\n    {1}", "{0}. Например:\n    {1}",
                                     reason, replaced(example, "\n", "\n    ")));
}

std::vector<const Block*> Document::all(Kind kind) const {
    std::vector<const Block*> found;
    for (const Block& block : blocks) {
        if (block.kind == kind) found.push_back(&block);
    }
    return found;
}

const Block* Document::only(Kind kind) const {
    const std::vector<const Block*> found = all(kind);
    if (found.size() > 1) {
        found[1]->refuse(
            text("there is such a block on line {0} already; one serves the whole problem",
                 "такой блок уже есть в строке {0}; на всю задачу нужен один",
                 found[0]->body.first_line - 1),
            "");
    }
    return found.empty() ? nullptr : found[0];
}

Document parse_document(const std::string& markdown, const std::string& file) {
    constexpr std::size_t most_blocks = 500;
    Document document{.file = file, .sections = {{}}};
    const auto add_block = [&](const Fence& fence, const std::optional<std::string>& body,
                               int first_line, std::string_view whole) {
        const Block place{Kind::test, {body.value_or(""), file, first_line}};
        if (!body) {
            place.refuse(text("this block does not end; put {0} on a line of its own after it",
                              "этот блок не закрыт; поставьте после него {0} на отдельной строке",
                              fence.marks),
                         "```sample\n2 3\n```");
        }
        if (document.blocks.size() == most_blocks)
            place.refuse(text("a problem may have {0} blocks",
                              "в задаче может быть не больше {0} блоков", most_blocks),
                         "");
        std::vector<Section::Piece>& pieces = document.sections.back().pieces;
        if (std::optional<Block> block = block_of(fence.words, place.body)) {
            pieces.back().block = document.blocks.size();
            pieces.emplace_back();
            return document.blocks.push_back(std::move(*block));
        }
        pieces.back().text += whole;
    };
    scan(
        markdown, [&document](std::string_view line) { add_line(document, line); }, add_block);
    return document;
}

bool has_problem_blocks(const std::string& markdown) {
    bool found = false;
    scan(
        markdown, [](std::string_view) {},
        [&found](const Fence& fence, const std::optional<std::string>&, int, std::string_view) {
            for (const std::string& word : fence.words)
                found = found || kind_called(word) == Kind::format ||
                        kind_called(word) == Kind::solution;
        });
    return found;
}

}  // namespace olymp::one_file
