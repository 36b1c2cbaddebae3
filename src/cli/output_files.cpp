#include "cli/output_files.hpp"

#include "base/error.hpp"

namespace olymp::cli {

void refuse_overwriting(const std::vector<std::string>& inputs,
                        const std::vector<std::string>& outputs) {
    std::error_code absent;
    for (const std::string& output : outputs) {
        for (const std::string& input : inputs) {
            if (fs::is_regular_file(output, absent) && fs::equivalent(input, output, absent)) {
                throw UserError("that would overwrite the input, {}", input);
            }
        }
    }
}

void add_picture_option(CLI::App& command, std::string& picture) {
    command.add_option("--picture", picture, "Draw the input and the output into this SVG file");
}

void expect_visualizer(const Problem& problem, const std::string& picture) {
    if (picture.empty()) return;
    if (problem.visualizer.empty())
        throw UserError("{} has no visualizer to draw a picture with", problem.id);
    const std::string extension = ascii_lower(fs::path(picture).extension().string());
    if (!extension.empty() && extension != ".svg")
        throw UserError("a picture is SVG, so {} should end in .svg", picture);
}

void save_picture(const Jury& jury, const TestCase& test, const Blob& output,
                  const std::string& picture, Console& console) {
    if (picture.empty()) return;
    console.progress()(Progress{text("drawing", "рисование")});
    replace_file(picture, jury.draw(test, output, console.locale()));
}

}  // namespace olymp::cli
