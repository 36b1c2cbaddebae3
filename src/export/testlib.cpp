#include "export/testlib.hpp"

#include <algorithm>

namespace olymp::exporting {

bool can_adapt(const Source& program) {
    return program.language->id == "cpp" || program.language->id == "c";
}

bool gives_points(const Source& checker) {
    return std::ranges::any_of(split("quitp _pc( \"points"), [&checker](const std::string& sign) {
        return contains(checker.main_text(), sign);
    });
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
