#include "export/export.hpp"

#include "base/error.hpp"
#include "cli/output_files.hpp"

namespace olymp::cli {
namespace {

struct ExportOptions {
    std::string problem;
    std::string output;
    std::string format = "2025-09";
    Overrides overrides;
    bool no_sandbox = false;
};

// Before the solutions are judged, which takes a while.
void expect_place_for_zip(const fs::path& zip) {
    if (zip.extension() != ".zip" && zip.extension() != ".kpp")
        throw UserError("a package is a zip, so {} should end in .zip", zip.string());
    std::error_code absent;
    if (fs::is_directory(zip, absent)) throw UserError("{} is a folder, not a file", zip.string());
    if (zip.has_parent_path() && !fs::is_directory(zip.parent_path(), absent))
        throw UserError("there is no folder {}", zip.parent_path().string());
}

Exit export_command(const ExportOptions& options, Console& console) {
    using exporting::Format;
    expect_place_for_zip(options.output);
    refuse_overwriting({options.problem}, {options.output});
    const OpenProblem open(options.problem, OpenProblem::Runs::jury, options.no_sandbox,
                           [&](Problem read, const Toolchain& tools) {
                               return with_limits(std::move(read), options.overrides, tools,
                                                  console);
                           });
    const std::vector<std::string> losses = exporting::export_package(
        open.jury, options.format == "legacy" ? Format::legacy : Format::v2025_09, options.output,
        console.progress());
    console.note(fmt::format("Wrote {}. In the {} format:", options.output, options.format));
    for (const std::string& loss : losses) console.note("  - " + printable(loss));
    return Exit::done;
}

}  // namespace

void add_export(Commands& commands) {
    auto [command, options] =
        commands.add("export", "Write a problem as a package for other judges", export_command);
    add_problem_argument(command, options.problem);
    command.add_option("-o,--output", options.output, "The zip to write")->required();
    command.add_option("--format", options.format, "The version of the ICPC package format")
        ->check(CLI::IsMember({"legacy", "2025-09"}))
        ->capture_default_str();
    options.overrides.declare(command);
    add_no_sandbox_flag(command, options.no_sandbox);
}

}  // namespace olymp::cli
