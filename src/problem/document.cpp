#include "problem/document.hpp"

#include <iconv.h>

#include <algorithm>

#include "base/blob.hpp"
#include "base/error.hpp"
#include "problem/constants.hpp"

namespace olymp {
namespace {

// Empty if the bytes are not in that encoding.
std::string decoded_from(const char* encoding, std::string bytes) {
    iconv_t converter = ::iconv_open("UTF-8", encoding);
    if (reinterpret_cast<std::intptr_t>(converter) == -1) return "";
    const std::unique_ptr<void, int (*)(iconv_t)> closer(converter, ::iconv_close);
    std::string decoded(3 * bytes.size(), 0);
    char* from = bytes.data();
    char* to = decoded.data();
    std::size_t unread = bytes.size();
    std::size_t room = decoded.size();
    ::iconv(converter, &from, &unread, &to, &room);
    decoded.resize(unread == 0 ? decoded.size() - room : 0);
    return decoded;
}

std::size_t common_russian_letters(const std::string& decoded) {
    std::size_t count = 0;
    for (const char* letter : {"о", "е", "а", "и", "н", "т"})
        count += decoded.size() - replaced(decoded, letter, "").size();
    return count;
}

std::string decoded_by_guess(const std::string& bytes) {
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF"))
        return decoded_from("UTF-16", bytes);
    // Russian words are runs of such bytes, while accented letters mostly stand alone.
    std::size_t high = 0;
    std::size_t following = 0;
    for (std::size_t i = 1; i < bytes.size(); ++i) {
        high += (bytes[i] & 0x80) != 0 ? 1 : 0;
        following += (bytes[i] & bytes[i - 1] & 0x80) != 0 ? 1 : 0;
    }
    if (3 * following < high) return decoded_from("CP1252", bytes);
    std::string best;
    for (const char* encoding : {"CP1251", "KOI8-R", "CP866"}) {
        std::string decoded = decoded_from(encoding, bytes);
        if (common_russian_letters(decoded) > common_russian_letters(best))
            best = std::move(decoded);
    }
    return best;
}

// An ICPC package's documents lie one folder below its problem.yaml.
std::string with_constants(const std::string& source, const fs::path& file) {
    if (!contains(source, "{{") && !contains(source, "\\constant")) return source;
    const fs::path folder = file.parent_path();
    if (!contains(" statement problem_statement solution ", " " + folder.filename().string() + " "))
        return source;
    const Constants constants = Constants::of_package(folder.parent_path());
    return file.extension() == ".tex" ? constants.substituted_in_tex(source)
                                      : constants.substituted(source);
}

std::optional<Retelling> retold_document(const LocalizedFile& document, Locale wanted) {
    const fs::path& file = document.in(wanted);
    const std::string extension = ascii_lower(file.extension().string());
    if (extension != ".md" && extension != ".tex") return std::nullopt;
    try {
        const std::string source = document_text(file);
        if (extension == ".md") return Retelling{source};
        return retell_tex(source, file == document.ru ? Locale::ru : Locale::en,
                          file.parent_path());
    } catch (const UserError&) {
        return Retelling{localized(
            text("`{0}` cannot be shown. Save it as UTF-8 text of up to 1 MiB.",
                 "Не удаётся показать `{0}`. Сохраните его как текст в UTF-8 размером до 1 МиБ.",
                 file.filename().string()),
            wanted)};
    }
}

std::vector<ShownSample> shown_samples(const Problem& problem) {
    std::vector<ShownSample> samples;
    samples.reserve(problem.samples.size());
    for (const Sample& sample : problem.samples)
        samples.push_back(
            {Blob::of_text_file(sample.input).head(mib),
             sample.output.empty() ? "" : Blob::of_text_file(sample.output).head(mib)});
    return samples;
}

// The notes speak of the samples, so they come after them.
std::string with_last_mark(std::string markdown) {
    std::size_t place = std::min(
        {markdown.rfind("\n## Notes\n"), markdown.rfind("\n## Примечания\n"), markdown.size()});
    if (contains(markdown, remaining_samples_mark) ||
        contains(markdown.substr(place), next_sample_mark))
        place = markdown.size();
    return markdown.insert(place, remaining_samples_mark);
}

}  // namespace

std::string document_text(const fs::path& file) {
    std::string bytes = read_file(file, file.extension() == ".html" ? 16 * mib : mib);
    if (valid_utf8_length(bytes) < bytes.size()) {
        bytes = decoded_by_guess(bytes);
        if (bytes.empty())
            throw UserError(text("{0} is not UTF-8 text; save it as UTF-8",
                                 "{0} записан не в UTF-8; сохраните его в UTF-8", file.string()));
    }
    return with_constants(Blob::of(bytes).as_text(file).str(), file);
}

std::optional<std::string> document_markdown(const LocalizedFile& document, Locale wanted) {
    std::optional<Retelling> retold = retold_document(document, wanted);
    return retold ? std::optional(std::move(retold->markdown)) : std::nullopt;
}

std::vector<StatementPart> statement_parts(const Problem& problem, Locale wanted,
                                           const std::string& stand_in) {
    Retelling statement = retold_document(problem.statement, wanted).value_or(Retelling{stand_in});
    std::vector<ShownSample> samples =
        problem.samples.empty() ? std::move(statement.examples) : shown_samples(problem);
    const std::string markdown = with_last_mark(std::move(statement.markdown));
    std::vector<StatementPart> parts(1);
    auto next = samples.begin();
    for (std::string_view rest = markdown; !rest.empty();) {
        const bool takes_one = rest.starts_with(next_sample_mark);
        const bool is_mark = takes_one || rest.starts_with(remaining_samples_mark);
        const std::size_t length = !is_mark    ? std::min(rest.find('{', 1), rest.size())
                                   : takes_one ? next_sample_mark.size()
                                               : remaining_samples_mark.size();
        if (!is_mark) {
            parts.back().markdown += rest.substr(0, length);
        } else if (next != samples.end()) {
            const auto end = takes_one ? next + 1 : samples.end();
            std::move(std::exchange(next, end), end, std::back_inserter(parts.back().samples));
            parts.emplace_back();
        }
        rest.remove_prefix(length);
    }
    return parts;
}

std::string attachment_name(const Problem& problem, const fs::path& attachment) {
    const fs::path inner = attachment.lexically_relative(problem.folder / "attachments");
    return inner.empty() || *inner.begin() == ".." ? attachment.filename() : inner;
}

}  // namespace olymp
