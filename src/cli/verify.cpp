#include "judge/verify.hpp"

#include "cli/command.hpp"
#include "judge/json.hpp"
#include "problem/archive.hpp"

namespace olymp::cli {
namespace {

struct VerifyOptions {
    std::vector<std::string> problems;
    Overrides overrides;
    bool json = false;
    bool no_sandbox = false;
};

std::string finding_lines(const Finding& finding, std::size_t subject_width) {
    constexpr std::size_t most_lines = 20;
    const std::string subject = printable(finding.subject);
    if (finding.faults.empty())
        return fmt::format(
            "  {}  {}  {}\n",
            finding.skipped ? styled("skip", Style::warning) : styled("ok  ", Style::good),
            padded(subject, subject_width), finding.summary);
    return fmt::format(
        "  {}  {}\n{}", styled("FAIL", Style::bad), subject,
        indented(excerpt(fmt::format("{}", fmt::join(finding.faults, "\n")), most_lines),
                 "          "));
}

Json verify_one(Problem problem, const Toolchain& toolchain, const VerifyOptions& options,
                Console& console) {
    Reports known;
    problem = with_limits(std::move(problem), options.overrides, toolchain, console, &known);
    const bool quiet = options.json;
    std::size_t subject_width = std::string_view("validator").size();
    for (const JurySolution& solution : problem.solutions)
        subject_width = std::max(subject_width, width_of(solution.name));
    if (!quiet) console.print(styled(printable(problem.id), Style::bold) + "\n");
    Json result{{"id", problem.id}, {"ok", true}, {"checks", Json::array()}};
    verify(Jury(problem, toolchain), known, console.progress(), [&](const Finding& finding) {
        if (!finding.faults.empty()) result["ok"] = false;
        result["checks"].push_back({{"name", finding.subject},
                                    {"ok", finding.faults.empty()},
                                    {"skipped", finding.skipped},
                                    {"summary", finding.summary},
                                    {"faults", finding.faults}});
        if (!quiet) console.print(finding_lines(finding, subject_width));
    });
    return result;
}

Exit verify_command(const VerifyOptions& options, Console& console) {
    std::vector<Problem> problems;
    for (const std::string& name : options.problems) problems.push_back(open_problem(name));
    if (problems.empty()) {
        for (const Summary& bundled : bundled_problems())
            problems.push_back(open_problem(bundled.id));
    }
    const Toolchain toolchain(protection(options.no_sandbox));
    Json results = Json::array();
    for (const Problem& problem : problems)
        results.push_back(verify_one(problem, toolchain, options, console));
    const std::size_t passed =
        std::count_if(results.begin(), results.end(),
                      [](const Json& result) { return result["ok"].get<bool>(); });
    const bool ok = passed == problems.size();
    console.print(options.json ? serialize({{"ok", ok}, {"problems", results}}) + "\n"
                               : fmt::format("{} of {} verified\n", passed, problems.size()));
    return ok ? Exit::done : Exit::rejected;
}

}  // namespace

void add_verify(Commands& commands) {
    auto [command, options] =
        commands.add("verify", "Prove a package's tests, checker and solutions", verify_command);
    command.add_option("PROBLEM", options.problems,
                       "Ids or paths; all the bundled problems by default");
    command.add_flag("--json", options.json, "Print the result as JSON");
    options.overrides.declare(command);
    add_no_sandbox_flag(command, options.no_sandbox);
}

}  // namespace olymp::cli
