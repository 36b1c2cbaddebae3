#include "problem/formats/one_file_text.hpp"

#include <algorithm>

#include "problem/formats/common.hpp"
#include "problem/tex_markdown.hpp"

namespace olymp::one_file {
namespace {

// Formulas and names make much of a Russian statement Latin.
std::optional<Locale> locale_of(const Section& section) {
    std::string prose = section.heading;
    for (const Section::Piece& piece : section.pieces) prose += piece.text;
    const auto russian =
        std::ranges::count_if(prose, [](char byte) { return byte == '\xD0' || byte == '\xD1'; });
    const auto latin =
        std::ranges::count_if(prose, [](unsigned char byte) { return std::isalpha(byte) != 0; });
    if (russian + latin == 0) return std::nullopt;
    return 4 * russian > latin ? Locale::ru : Locale::en;
}

bool mentions_any(const std::string& heading, std::string_view stems) {
    return std::ranges::any_of(split(stems), [words = folded(heading)](const std::string& stem) {
        return contains(words, stem);
    });
}

bool starts_editorial(const Section& section) {
    const std::vector<std::string> words = split(folded(section.heading), " .:");
    return !words.empty() &&
           (is_among(words[0], "editorial разбор") ||
            (words.size() <= 2 &&
             is_among(words.back(), "solution solutions analysis решение решения")));
}

// Without a last line such as "The solution:".
std::string without_lead_in(const std::string& prose) {
    const std::string_view whole = trimmed(prose);
    return whole.ends_with(':') ? std::string(whole.substr(0, whole.rfind('\n') + 1)) : prose;
}

// Without comments, and with a picture's spaces as Markdown wants them.
std::string tidy_prose(std::string prose) {
    for (std::size_t at = 0; (at = prose.find("<!--", at)) != std::string::npos;) {
        const std::size_t end = prose.find("-->", at);
        prose.erase(at, end == std::string::npos ? end : end + 3 - at);
    }
    for (std::size_t at = 0; (at = prose.find("](", prose.find("![", at))) != std::string::npos;) {
        at += 2;
        const std::size_t size = prose.find_first_of(")\"\n", at) - at;
        const std::string path(trimmed(prose.substr(at, size)));
        prose.replace(at, path.size(),
                      replaced(replaced(replaced(path, " ", "%20"), "<", ""), ">", ""));
    }
    return prose;
}

bool is_about_input(const Section& section) {
    return section.level > 1 &&
           (mentions_any(section.heading, "input constraints вход ввод ограничен") ||
            is_among(folded(section.heading), "format формат"));
}

class VersionWriter {
public:
    VersionWriter(const Document& document, const notation::InputFormat* format, Locale locale)
        : document_(document), format_(format), version_{locale} {}

    Locale locale() const { return version_.locale; }
    bool has_title() const { return !version_.title.empty(); }

    void add(const Section& section) {
        const bool is_title = section.level == 1 && !has_title();
        if (is_title) version_.title = section.heading;
        const std::string heading =
            is_title || section.level == 0
                ? ""
                : fmt::format("\n{} {}\n", std::string(std::max(2, section.level), '#'),
                              section.heading);
        const bool was_in_editorial = in_editorial_;
        in_editorial_ = in_editorial_ || (!is_title && starts_editorial(section));
        if (!heading.empty() && is_for_jury(section)) return;
        const std::string body =
            tidy_prose(in_editorial_ ? editorial_in(section) : statement_in(section));
        if (trimmed(body).empty()) return;
        // The site and `show` give samples, and the editorial, their own headings.
        const bool keeps_heading =
            in_editorial_ ? was_in_editorial : !trimmed(body).starts_with(next_sample_mark);
        (in_editorial_ ? version_.editorial : version_.statement) +=
            (keeps_heading ? heading : "") + body;
    }

    Version finished() && {
        std::string& statement = version_.statement;
        statement.insert(std::min({statement.find(next_sample_mark), statement.find("\n## Output"),
                                   statement.find("\n## Выход"), statement.find("\n## Notes\n"),
                                   statement.find("\n## Примечания\n"), statement.size()}),
                         description(true));
        statement = std::string(trimmed(statement)) + "\n";
        return std::move(version_);
    }

private:
    const Block* block_after(const Section::Piece& piece) const {
        return piece.block ? &document_.blocks[*piece.block] : nullptr;
    }

    static bool is_secret(const Block* block) {
        return block != nullptr && block->kind >= Block::Kind::drawn;
    }

    bool is_for_jury(const Section& section) const {
        const auto first =
            std::ranges::find_if(section.pieces, [this](const Section::Piece& piece) {
                return piece.block && block_after(piece)->kind != Block::Kind::nameless;
            });
        const std::string heading = folded(section.heading);
        if (contains(heading, "для себя") || contains(heading, "для учител") ||
            mentions_any(heading, "teacher private jury жюри"))
            return true;
        return first != section.pieces.end() && is_secret(block_after(*first)) &&
               mentions_any(heading,
                            "wrong slow test checker generator неверн неправильн ошиб медленн тест "
                            "чекер провер генератор");
    }

    std::string editorial_in(const Section& section) const {
        std::string prose;
        for (const Section::Piece& piece : section.pieces) {
            const Block* block = block_after(piece);
            const bool is_shown = block != nullptr && block->kind == Block::Kind::nameless;
            prose += block == nullptr || is_shown ? piece.text : without_lead_in(piece.text);
            if (is_shown)
                prose += fmt::format("````{}\n{}````\n", block->language->id, block->body.text);
        }
        return prose;
    }

    // It ends at the first of the jury's secrets.
    std::string statement_in(const Section& section) {
        std::string prose;
        const Block* secret = nullptr;
        for (const Section::Piece& piece : section.pieces) {
            const Block* block = block_after(piece);
            const std::string own = block == nullptr ? piece.text : without_lead_in(piece.text);
            if (secret == nullptr) prose += own + stand_in_for(block, section);
            if (secret != nullptr && !trimmed(tidy_prose(own)).empty())
                version_.blocks_before_notes.push_back(secret);
            if (is_secret(block) || secret != nullptr) secret = block;
        }
        return is_about_input(section) ? prose + description(false) : prose;
    }

    std::string stand_in_for(const Block* block, const Section& section) {
        if (block == nullptr) return "";
        if (block->kind == Block::Kind::nameless) version_.stray_program = block;
        if (block->kind == Block::Kind::sample) return fmt::format("\n{}\n", next_sample_mark);
        return block->kind == Block::Kind::format ? description(!is_about_input(section)) : "";
    }

    // Only the first time.
    std::string description(bool with_heading) {
        if (std::exchange(is_described_, true) || format_ == nullptr) return "";
        return (with_heading
                    ? localized(text("\n## Input format\n\n", "\n## Формат входных данных\n\n"),
                                locale())
                    : "\n") +
               format_->description(locale()) + "\n";
    }

    const Document& document_;
    const notation::InputFormat* format_;
    Version version_;
    bool in_editorial_ = false;
    bool is_described_ = false;
};

}  // namespace

std::vector<Version> versions_of(const Document& document, const notation::InputFormat* format) {
    std::vector<VersionWriter> writers;
    for (const Section& section : document.sections) {
        const std::optional<Locale> locale = locale_of(section);
        const bool starts_other = section.level == 1 && writers.size() == 1 &&
                                  writers[0].has_title() && locale &&
                                  locale != writers[0].locale() && !starts_editorial(section);
        if (writers.empty() ? locale.has_value() : starts_other)
            writers.emplace_back(document, format, *locale);
        if (!writers.empty()) writers.back().add(section);
    }
    if (writers.empty()) writers.emplace_back(document, format, Locale::en);
    std::vector<Version> versions;
    versions.reserve(writers.size());
    for (VersionWriter& writer : writers) versions.push_back(std::move(writer).finished());
    return versions;
}

std::vector<std::string> pictures_in(std::string_view markdown) {
    std::vector<std::string> paths;
    for (std::size_t at = 0;
         (at = markdown.find("](", markdown.find("![", at))) != std::string::npos;) {
        const std::size_t end = markdown.find_first_of(" )\n", at += 2);
        const fs::path path =
            fs::path(replaced(std::string(markdown.substr(at, end - at)), "%20", " "))
                .lexically_normal();
        if (path.is_relative() && !contains(path.string(), "..") &&
            is_among(ascii_lower(path.extension().string()), ".png .jpg .jpeg .gif .svg .webp"))
            paths.push_back(path);
        at = end;
    }
    return paths;
}

}  // namespace olymp::one_file
