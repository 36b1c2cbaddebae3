#include "judge/verify.hpp"

#include "cli/command.hpp"
#include "judge/json.hpp"
#include "problem/collection.hpp"
#include "problem/formats/one_file.hpp"
#include "stress/missed.hpp"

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

using Found = std::function<void(const Finding&)>;

// Adds tests to a one-file problem, for as long as it lists a wrong solution that they miss.
// Returns what there is to say of each such solution.
std::vector<Finding> strengthen(Problem& problem, const std::function<Problem()>& read,
                                const Toolchain& toolchain, Reports& known, Console& console) {
    std::vector<Finding> findings;
    std::set<std::string> settled;
    while (const auto missed =
               stress::catch_missed(Jury(problem, toolchain), settled, known, console.progress())) {
        settled.insert(findings.emplace_back(missed->finding).subject);
        if (missed->block.empty()) continue;
        try {
            one_file::append_to(problem.package, missed->block);
        } catch (const std::runtime_error& error) {
            findings.back().faults = {
                fmt::format("passes every test, and this one cannot be added ({}):{}", error.what(),
                            missed->block)};
            continue;
        }
        known.clear();
        problem = read();
    }
    return findings;
}

void verify_member(const Member& member, const Toolchain& toolchain, const VerifyOptions& options,
                   Console& console, std::size_t& subject_width, const Found& found) {
    if (member.refusal) throw UserError(*member.refusal);
    Reports known;
    const auto read = [&] {
        return with_limits(read_in_full(member.summary), options.overrides, toolchain, console,
                           &known);
    };
    Problem problem = read();
    for (const JurySolution& solution : problem.solutions)
        subject_width = std::max(subject_width, width_of(solution.name));
    if (problem.draws_its_tests()) {
        for (const Text& assumption : problem.assumptions)
            console.note("note: " + console.tr(assumption));
    }
    std::vector<Finding> missed;
    if (problem.draws_its_tests() && fs::is_regular_file(problem.package))
        missed = strengthen(problem, read, toolchain, known, console);
    verify(Jury(problem, toolchain), known, console.progress(), [&](Finding finding) {
        const auto said = std::ranges::find(missed, finding.subject, &Finding::subject);
        if (said != missed.end() && !said->faults.empty()) finding.faults = said->faults;
        if (said != missed.end() && said->faults.empty())
            finding.summary += "; it " + said->summary;
        found(finding);
    });
}

// A package that is alone and cannot be read is a usage error; among others it is a finding.
Json verify_one(const Member& member, bool alone, const Toolchain& toolchain,
                const VerifyOptions& options, Console& console) {
    std::size_t subject_width = std::string_view("validator").size();
    Json result{{"id", member.summary.id}, {"ok", true}, {"checks", Json::array()}};
    const Found found = [&](const Finding& finding) {
        if (!options.json && result["checks"].empty())
            console.print(styled(printable(member.summary.id), Style::bold) + "\n");
        if (!finding.faults.empty()) result["ok"] = false;
        result["checks"].push_back({{"name", finding.subject},
                                    {"ok", finding.faults.empty()},
                                    {"skipped", finding.skipped},
                                    {"summary", finding.summary},
                                    {"faults", finding.faults}});
        if (!options.json) console.print(finding_lines(finding, subject_width));
    };
    try {
        verify_member(member, toolchain, options, console, subject_width, found);
    } catch (const std::runtime_error& error) {
        if (alone) throw;
        found({.subject = "package", .faults = {console.tr(Error::wording_of(error))}});
    }
    return result;
}

std::vector<Member> members_named(const std::vector<std::string>& names) {
    std::vector<Member> members;
    if (names.empty()) {
        for (Summary& bundled : bundled_problems()) members.push_back({std::move(bundled)});
    }
    for (const std::string& name : names) {
        if (is_bundled(name) || !is_on_disk(name)) {
            members.push_back({open_problem(name)});
            continue;
        }
        std::vector<Member> found = open_collection({name}).members;
        // Given by its own path, it keeps its own name, even that of a bundled problem.
        if (found.size() == 1) found[0].summary.id = own_name(found[0].summary.package);
        std::ranges::move(found, std::back_inserter(members));
    }
    return members;
}

Exit verify_command(const VerifyOptions& options, Console& console) {
    const std::vector<Member> problems = members_named(options.problems);
    const Toolchain toolchain(protection(options.no_sandbox));
    Json results = Json::array();
    for (const Member& problem : problems)
        results.push_back(verify_one(problem, problems.size() == 1, toolchain, options, console));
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
    command.add_option(
        "PROBLEM", options.problems,
        "Ids, packages, or folders or zips of them; all the bundled problems by default");
    command.add_flag("--json", options.json, "Print the result as JSON");
    options.overrides.declare(command);
    add_no_sandbox_flag(command, options.no_sandbox);
}

}  // namespace olymp::cli
