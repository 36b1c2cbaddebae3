#include "stress/diagnose.hpp"

#include <algorithm>
#include <regex>

#include "judge/hints.hpp"

namespace olymp::stress {
namespace {

std::string checked_run_errors(const Jury& jury, Source source, const TestCase& test) {
    source.language = &jury.toolchain().languages().with_id(source.language->checking_build);
    try {
        const Program program = jury.build_solution(source);
        return try_solution(jury, program, test).result.errors;
    } catch (const CompileError&) {
        return "";  // a few sources build only when optimised
    }
}

// 0 if the report names no line of the source.
int reported_line(const Language& language, const std::string& errors) {
    constexpr std::size_t longest_line = 1000;  // std::regex recurses on every character
    const std::regex pattern(language.crash_line);
    int line = 0;
    for (const std::string& row : split(errors, "\n")) {
        std::smatch match;
        if (row.size() > longest_line || !std::regex_search(row, match, pattern) ||
            match.size() < 2)
            continue;
        line = std::atoi(match.str(1).c_str());
        if (!language.innermost_last) break;
    }
    return line;
}

std::string line_of(std::string_view source, int number) {
    for (; number > 1 && contains(source, "\n"); --number)
        source.remove_prefix(source.find('\n') + 1);
    return number == 1 ? std::string(trimmed(source.substr(0, source.find('\n')))) : "";
}

}  // namespace

std::optional<Diagnosis> diagnose(const Jury& jury, const Source& source, const Failure& failure) {
    const Language& language = *source.language;
    const Verdict verdict = failure.trial.result.verdict;
    const bool crashed = verdict == Verdict::re || verdict == Verdict::mle;
    // Undefined behaviour can end in any verdict, but a slow run is worth repeating only on a tiny
    // input.
    const bool is_slow = (verdict == Verdict::tle || verdict == Verdict::ile) &&
                         failure.specimen.complexity.magnitude > 1000;
    const bool can_check = !language.checking_build.empty();
    if (language.crash_line.empty() || is_slow || !(crashed || can_check)) return std::nullopt;

    const std::string errors =
        can_check ? checked_run_errors(jury, source, failure.test) : failure.trial.result.errors;
    const int line = reported_line(language, errors);
    if (line == 0) return std::nullopt;
    const std::vector<Text> causes = matching_hints(language.causes, "", errors);
    if (causes.empty() && !crashed) return std::nullopt;  // only the solution's own debugging
    return Diagnosis{line, line_of(source.main_text(), line),
                     causes.empty() ? failure.trial.result.message : causes[0]};
}

}  // namespace olymp::stress
