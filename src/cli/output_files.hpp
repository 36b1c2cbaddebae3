// The files that a command may be asked to write. An empty path means that it was not.
#pragma once

#include "cli/command.hpp"

namespace olymp::cli {

// Throws a UserError if one of the outputs is one of the inputs.
void refuse_overwriting(const std::vector<std::string>& inputs,
                        const std::vector<std::string>& outputs);

void add_picture_option(CLI::App& command, std::string& picture);
// Throws a UserError, before any work is done, if the picture cannot be drawn.
void expect_visualizer(const Problem& problem, const std::string& picture);
void save_picture(const Jury& jury, const TestCase& test, const Blob& output,
                  const std::string& picture, Console& console);

}  // namespace olymp::cli
