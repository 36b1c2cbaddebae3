#include "export/export.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "export/package.hpp"
#include "export/spelling.hpp"
#include "export/testlib.hpp"

namespace olymp::exporting {
namespace {

// Every feature of a problem that would be misjudged in the package is refused here, by name.
void refuse_unsupported(const Jury& jury, const std::vector<Subtask>& subtasks, Format format) {
    const Problem& problem = jury.problem();
    const auto refuse_if = [&problem](bool present, std::string_view feature) {
        if (present) throw UserError("cannot export {}: it has {}", problem.id, feature);
    };
    refuse_if(problem.interactor.speaks_testlib(), "a testlib interactor");
    if (problem.checker.speaks_testlib()) {
        const Source checker = jury.source_of(problem.checker);
        refuse_if(!can_adapt(checker), "a testlib checker that is not in C or C++");
        const std::string line = sign_of_points(checker);
        refuse_if(!line.empty(), "a testlib checker that gives partial points: " + line);
        refuse_if(!problem.tests.back().checker_arguments.empty(),
                  "a testlib checker that asks for the test's group");
    }
    refuse_if(!problem.included_code.empty(), "included code");
    if (format == Format::legacy) {
        refuse_if(problem.most_passes > 1, "several passes, which only --format 2025-09 can carry");
        for (const Test& test : problem.tests) {
            for (const Arguments* words : {&test.validator_arguments, &test.checker_arguments}) {
                for (const std::string& word : *words)
                    refuse_if(
                        split(word) != Arguments{word},
                        "the argument \"" + word +
                            "\", and only --format 2025-09 can carry one that is not one word");
            }
        }
    } else {
        refuse_if(!std::ranges::all_of(subtasks, is_whole, &Subtask::points),
                  "a group with fractional points, which only --format legacy can carry");
    }
}

void note_general_losses(Package& package) {
    const Problem& problem = package.problem;
    const auto lose_if = [&package](bool present, std::string loss) {
        if (present) package.losses.push_back(std::move(loss));
    };
    lose_if(package.is_legacy(),
            fmt::format("the time limit, {}, is only in .timelimit; a judge that ignores that file "
                        "infers its own, which may change slow solutions' scores",
                        describe_time(problem.limits.time).en));
    lose_if(true, "every language gets the same time and memory limits");
    lose_if(!problem.is_interactive(),
            fmt::format("solutions must use the standard streams, not {} and {}",
                        problem.input_file, problem.output_file));
    lose_if(package.is_legacy() && problem.scoring,
            "a solution that earns some of the points is called accepted");
    lose_if(problem.scoring, "the groups' feedback levels are left to the judge");
    lose_if(!problem.generator.empty(), "the generator is left out; its tests are written in full");
    lose_if(problem.checker.speaks_testlib() ||
                std::ranges::any_of(problem.validators, &JuryProgram::speaks_testlib),
            "testlib programs need glibc, and a presentation error is a wrong answer");
    lose_if(package.is_legacy() && !problem.languages.empty(), "every language is allowed");
    lose_if(problem.difficulty.has_value(), "the difficulty is left out");
}

}  // namespace

std::vector<std::string> export_package(const Jury& jury, Format format, const fs::path& zip,
                                        const Listener& listener) {
    const Problem& problem = jury.problem();
    if (problem.root.is_scored_by<Grading>())
        throw UserError("cannot export {}: it has legacy grading; it is an ICPC package already",
                        problem.id);
    const std::vector<Subtask> subtasks = subtasks_of(problem);
    refuse_unsupported(jury, subtasks, format);
    listener(Progress{text("compiling", "компиляция")});
    jury.build_everything();
    jury.build_checker();
    const TestData data(jury, problem.tests.size(), listener);

    ZipWriter writer(package_name(zip.stem()));
    Package package{jury, problem, format, subtasks, data, writer};
    listener(Progress{text("packing", "упаковка")});
    note_general_losses(package);
    add_metadata(package);
    add_documents(package);
    (package.is_legacy() ? add_legacy_data : add_2025_data)(package);
    add_jury_programs(package);
    add_solutions(package, listener);
    writer.save(zip);
    return package.losses;
}

}  // namespace olymp::exporting
