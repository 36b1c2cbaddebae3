#include "tests/support/folder.hpp"

#include <fmt/format.h>

namespace olymp::testing {

std::string Folder::write(const std::string& name, std::string_view content) const {
    const fs::path file = path(name);
    fs::create_directories(file.parent_path());
    write_file(file, content);
    return file;
}

SumPackage::SumPackage(int tests, const std::string& limits) {
    write("problem.yaml", "problem_format_version: 2025-09\nname: Sum\nlimits: {" + limits + "}\n");
    for (int i = 1; i <= tests; ++i) {
        write(fmt::format("data/secret/{:04}.in", i), fmt::format("{} 1000\n", i));
        write(fmt::format("data/secret/{:04}.ans", i), fmt::format("{}\n", i + 1000));
    }
}

}  // namespace olymp::testing
