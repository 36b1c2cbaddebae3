#include "cli/command.hpp"
#include "cli/report_view.hpp"
#include "judge/judge.hpp"
#include "problem/archive.hpp"

namespace olymp::cli {
namespace {

struct DemoOptions {
    bool no_sandbox = false;
};

Exit demo(const DemoOptions& options, Console& console) {
    const Toolchain toolchain(protection(options.no_sandbox));
    const Listener progress = console.progress();
    Table table("llrrrr");
    table.add_heading({console.tr("problem", "задача"), console.tr("verdict", "вердикт"),
                       console.tr("tests", "тесты"), console.tr("score", "баллы"),
                       console.tr("time", "время"), console.tr("memory", "память")});
    const std::vector<Summary> problems = bundled_problems();
    std::vector<Report> reports(problems.size());
    // The first time, it is nearly all compiling, and one problem alone leaves cores idle.
    parallel_for(problems.size(), [&](std::size_t i) {
        const Problem problem = open_problem(problems[i].id);
        const Jury jury(problem, toolchain);
        progress(Progress{verbatim(problem.id)});
        reports[i] = judge(jury, jury.source_of(problem.model));
    });
    Exit exit = Exit::done;
    for (std::size_t i = 0; i < problems.size(); ++i) {
        const Report& report = reports[i];
        if (!report.log.empty()) console.note(report.log);
        const std::string pass = report.verdict == Verdict::ac ? console.tr("pass", "зачёт")
                                                               : console.tr("fail", "незачёт");
        table.add({problems[i].id, styled_code(report.verdict), std::to_string(report.tests.size()),
                   report.scoring
                       ? describe_score(report.score) + "/" + describe_score(report.max_score)
                       : pass,
                   time_used(report, console), memory_used(report, console)});
        exit = std::max(exit, exit_for(report.verdict));
    }
    console.print(table.str());
    return exit;
}

}  // namespace

void add_demo(Commands& commands) {
    auto [command, options] =
        commands.add("demo", "Judge every bundled problem's model solution", demo);
    add_no_sandbox_flag(command, options.no_sandbox);
}

}  // namespace olymp::cli
