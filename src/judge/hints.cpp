#include "judge/hints.hpp"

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
    const std::string code = ascii_lower(source.main_text());
    const std::string errors = ascii_lower(compiled ? report.first_failure()->errors : report.log);

    for (const Hint& hint : source.language->hints) {
        if (hint.only_if_not_compiled && compiled) continue;
        if (mentions_any(code, hint.in_source) && mentions_any(errors, hint.in_errors))
            report.hints.push_back(hint.text);
    }
}

}  // namespace olymp
