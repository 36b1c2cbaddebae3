#include "judge/hints.hpp"
#include "base/yaml.hpp"

#include <algorithm>

namespace olymp {
namespace {

bool mentions_any(std::string_view whole, const std::vector<std::string>& words) {
    return words.empty() || std::ranges::any_of(words, [whole](const std::string& word) {
               return contains(whole, ascii_lower(word));
           });
}

bool is_wide(std::string_view source) {
    return contains(source, std::string_view("\0", 1));
}

}  // namespace

std::vector<Text> matching_hints(const std::vector<fs::path>& files, std::string_view source,
                                 std::string_view errors, bool compiled) {
    const std::string lower_source = ascii_lower(source);
    const std::string lower_errors = ascii_lower(errors);
    std::vector<Text> matching;
    for (const fs::path& file : files) {
        for (const Yaml& hint : Yaml::load(file).items()) {
            hint.allow_only({"source", "errors", "compilation", "en", "ru"});
            if (hint["compilation"].flag() && compiled) continue;
            if (mentions_any(lower_source, hint["source"].strings()) &&
                mentions_any(lower_errors, hint["errors"].strings()))
                matching.push_back(hint.text());
        }
    }
    return matching;
}

void add_hints(const Source& source, Report& report) {
    if (report.verdict == Verdict::ac || report.verdict == Verdict::je) return;
    const bool compiled = report.verdict != Verdict::ce;
    if (!compiled && is_wide(source.main_text())) {
        report.log.clear();  // a complaint about every other byte
        report.hints = {text(
            "The source is saved as UTF-16, or is not text at all. Save it as UTF-8.",
            "Исходный текст сохранён в UTF-16 или это вовсе не текст. Сохраните его в UTF-8.")};
        return;
    }
    report.source_hints = matching_hints(source.language->hints, source.main_text(), "", compiled);
    report.hints = matching_hints(
        source.language->hints, source.main_text(),
        compiled && report.first_failure() != nullptr ? report.first_failure()->errors : report.log,
        compiled);
}

}  // namespace olymp
