#include "judge/jury_calls.hpp"

#include "base/error.hpp"
#include "judge/ending.hpp"
#include "kit/io.hpp"

namespace olymp {
namespace {

Assessment jury_failure(const std::string& reason) {
    return {Verdict::je, verbatim(reason)};
}

std::string start_of_file(const fs::path& file) {
    if (!fs::is_regular_file(file)) return "";
    std::string start(longest_message, 0);
    start.resize(read_block(open_for_reading(file).get(), start.data(), start.size()));
    return std::string(trimmed(start));
}

// False if it is a score file with no fit number in it.
bool take_score(const fs::path& file, Assessment& assessment) {
    if (file.filename() == "score.txt")
        return (assessment.score = parse_number(start_of_file(file))).has_value();
    if (file.filename() != "score_multiplier.txt") return true;
    assessment.share = parse_number(start_of_file(file));
    return assessment.share && *assessment.share >= 0 && *assessment.share <= 1;
}

// The number that follows `words` in a testlib program's report.
std::optional<double> number_after(const std::string& report, std::string_view words) {
    const std::size_t found = report.find(words);
    const std::vector<std::string> rest =
        found == std::string::npos ? std::vector<std::string>()
                                   : split(report.substr(found + words.size()), " ()\r\n");
    return rest.empty() ? std::nullopt : parse_number(rest[0]);
}

Assessment with_points(const Text& message, double value, bool is_percent, bool scoring) {
    if (value == 0 || (!scoring && is_percent && value < 100)) return {Verdict::wa, message};
    if (is_percent) return {Verdict::ac, message, {}, value / 100};
    return scoring
               ? Assessment{Verdict::ac, message, value}
               : jury_failure(
                     "the checker gives points, which is not supported where tests have none: " +
                     message.en);
}

}  // namespace

std::string failure_of(const std::string& role, const Execution& run) {
    const Text ending = assess_ending(run).message;
    return std::string(
        trimmed(fmt::format("the {} failed: {}\n{}", role,
                            ending.en.empty() ? "exited with status 0" : ending.en, run.errors)));
}

Blob output_of(const std::string& role, const Execution& run) {
    if (!run.exited_with(0)) throw JudgeError("{}", failure_of(role, run));
    return run.output;
}

Invocation icpc_call(const TestCase& test, const Workspace& feedback, const Arguments& arguments) {
    Invocation call{jury_limits,
                    {attachment_path(0), attachment_path(1), feedback.folder.path().string() + "/"},
                    {},
                    {test.input, test.answer}};
    call.arguments.insert(call.arguments.end(), arguments.begin(), arguments.end());
    return call;
}

Assessment icpc_verdict(const Execution& run, const Workspace& feedback) {
    const bool accepted = run.exited_with(kit::exit_accepted);
    if (!accepted && !run.exited_with(kit::exit_rejected))
        return jury_failure(failure_of("checker", run));
    Assessment assessment{accepted ? Verdict::ac : Verdict::wa};
    for (const fs::path& file : folder_entries(feedback.folder.path())) {
        const fs::path name = file.filename();
        if (name == "judgemessage.txt" ||
            (name == "teammessage.txt" && assessment.message.en.empty()))
            assessment.message.en = start_of_file(file);
        if (name == "judgemessage.ru.txt") assessment.message.ru = start_of_file(file);
        if (name == "malformed" && !accepted) assessment.verdict = Verdict::pe;
        if (accepted && !take_score(file, assessment))
            return jury_failure("the checker wrote a bad " + name.string());
    }
    return assessment;
}

Invocation testlib_call(const TestCase& test, const Blob& output) {
    return {jury_limits,
            {attachment_path(0), attachment_path(1), attachment_path(2)},
            {},
            {test.input, output, test.answer}};
}

Assessment testlib_verdict(const std::string& role, const Execution& run, const Problem& problem) {
    enum Status {
        ok = 0,
        wrong_answer = 1,
        presentation = 2,
        dirt = 4,
        points = 7,
        unexpected_end = 8
    };
    if (run.ending != sandbox::Ending::exited) return jury_failure(failure_of(role, run));
    const std::string report(
        trimmed((run.errors + run.output.head(longest_message)).substr(0, longest_message)));
    const Text message = verbatim(report);
    // A partial result exits with its own number, which may be any other status.
    const bool partial = report.starts_with("partially correct");
    if (partial || run.status == points) {
        const auto value = number_after(report, partial ? "partially correct" : "points");
        if (!value || *value < 0) return jury_failure("the " + role + " gave no points: " + report);
        return with_points(message, *value, partial || problem.points_are_percent, problem.scoring);
    }
    if (run.status == ok) return {Verdict::ac, message};
    // An interpreter that dies of an exception exits with 1 too.
    if (run.status == wrong_answer && !contains(run.errors, "Traceback (most recent") &&
        !contains(run.errors, "Exception in thread"))
        return {Verdict::wa, message};
    if (run.status == presentation || run.status == dirt || run.status == unexpected_end)
        return {Verdict::pe, message};
    const bool like_ejudge = run.status == 5 || run.status == 6;
    return jury_failure(
        failure_of(role, run) +
        (like_ejudge ? "\nejudge's exit statuses are not supported; use testlib's" : ""));
}

}  // namespace olymp
