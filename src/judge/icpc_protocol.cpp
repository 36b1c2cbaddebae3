#include "judge/icpc_protocol.hpp"

#include <map>

#include "base/error.hpp"
#include "kit/io.hpp"

namespace olymp {
namespace {

using FeedbackFiles = std::map<std::string, std::string>;

// The start of each.
FeedbackFiles files_in(const fs::path& feedback) {
    FeedbackFiles files;
    for (const fs::path& file : folder_entries(feedback)) {
        if (!fs::is_regular_file(file)) continue;
        std::string start(longest_message, 0);
        start.resize(read_block(open_for_reading(file).get(), start.data(), start.size()));
        files[file.filename()] = trimmed(start);
    }
    return files;
}

// Nothing if the files break the protocol.
std::optional<Award> award_in(const FeedbackFiles& files) {
    const auto points = files.find("score.txt");
    const auto share = files.find("score_multiplier.txt");
    if (points == files.end() && share == files.end()) return Award{};
    if (points != files.end() && share != files.end()) return std::nullopt;
    const auto value = parse_number((points != files.end() ? points : share)->second);
    if (value && points != files.end()) return Award{Award::Kind::points, *value};
    if (value && *value >= 0 && *value <= 1) return Award{Award::Kind::share, *value};
    return std::nullopt;
}

}  // namespace

Invocation icpc_call(const TestCase& test, const Blob& output, const fs::path& feedback) {
    Invocation call{jury_limits,
                    {attachment_path(0), attachment_path(1), feedback.string() + "/"},
                    output,
                    {test.input, test.answer}};
    call.arguments.insert(call.arguments.end(), test.checker_arguments.begin(),
                          test.checker_arguments.end());
    return call;
}

Assessment icpc_verdict(const std::string& role, const Execution& run, const fs::path& feedback) {
    const bool accepted = run.exited_with(kit::exit_accepted);
    if (!accepted && !run.exited_with(kit::exit_rejected))
        return {Verdict::je, verbatim(failure_of(role, run))};
    FeedbackFiles files = files_in(feedback);
    Assessment assessment{files.contains("malformed") ? Verdict::pe : Verdict::wa};
    if (accepted) {
        const std::optional<Award> award = award_in(files);
        if (!award)
            return {Verdict::je,
                    verbatim(fmt::format(
                        "the {} wrote a bad score.txt or score_multiplier.txt, or both", role))};
        const bool is_part = award->kind == Award::Kind::share && award->value < 1;
        assessment = {.verdict = is_part ? Verdict::pc : Verdict::ac, .award = *award};
    }
    // The format keeps the judge's message from pupils. One in two languages is olymp's own kind,
    // and is written for them.
    const std::string& for_team = files["teammessage.txt"];
    assessment.message = {files["judgemessage.txt"], files["judgemessage.ru.txt"]};
    if (assessment.message.en.empty() && !accepted)
        assessment.message.en = trimmed(run.errors.substr(0, longest_message));
    if (assessment.message.en.empty()) assessment.message.en = for_team;
    if (assessment.message.ru.empty() && assessment.message.en != for_team)
        assessment.pupil_message = Text{for_team};
    return assessment;
}

Assessment kit_verdict(const std::string& role, const Execution& run, const fs::path& feedback) {
    Assessment assessment = icpc_verdict(role, run, feedback);
    assessment.pupil_message.reset();
    return assessment;
}

}  // namespace olymp
