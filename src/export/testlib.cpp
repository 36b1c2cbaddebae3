#include "export/testlib.hpp"

namespace olymp::exporting {

bool can_adapt(const Source& program) {
    return program.language->id == "cpp" || program.language->id == "c";
}

std::string sign_of_points(const Source& checker) {
    for (const std::string& line : split(checker.main_text(), "\n")) {
        for (const char* sign : {"quitp", "_pc(", "(_points", "\"points "}) {
            if (contains(line.substr(0, line.find("//")), sign)) return std::string(trimmed(line));
        }
    }
    return "";
}

Source adapted(Source program, const std::string& role) {
    const std::string stem = "adapt_" + role;
    program.files[stem + program.language->extensions.front()] =
        read_file(shared_folder() / "templates/testlib" / (stem + ".c"));
    // Other judges do not look for a bracketed header beside the program.
    for (auto& [name, content] : program.files)
        content = replaced(std::move(content), "<testlib.h>", "\"testlib.h\"");
    return program;
}

}  // namespace olymp::exporting
