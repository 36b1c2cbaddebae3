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
    Exit exit = Exit::done;
    for (const Summary& summary : bundled_problems()) {
        const Problem problem = open_problem(summary.id);
        const Jury jury(problem, toolchain);
        const Report report = judge(
            jury, jury.source_of(problem.model), Coverage::by_the_rules, [&](const Event& event) {
                if (const auto* step = std::get_if<Progress>(&event))
                    progress(Progress{text("{0}: {1}", "{0}: {1}", problem.id, step->activity),
                                      step->done, step->total});
            });
        if (!report.log.empty()) console.note(report.log);
        const std::string pass = report.verdict == Verdict::ac ? console.tr("pass", "зачёт")
                                                               : console.tr("fail", "незачёт");
        table.add({problem.id, styled_code(report.verdict), std::to_string(report.tests.size()),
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
