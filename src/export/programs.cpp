// The validators, the checker and the visualizer: each a folder with all that it includes, except
// that other judges know a checktestdata script only as a file.
#include "base/digest.hpp"
#include "export/package.hpp"
#include "export/spelling.hpp"
#include "export/testlib.hpp"

namespace olymp::exporting {

namespace {

// BAPCtools builds no program that has a subfolder, so kit/reader.hpp becomes kit_reader.hpp.
std::map<std::string, std::string> flattened(const std::map<std::string, std::string>& files) {
    const auto flat_name = [&files](const std::string& path) {
        std::string name = replaced(path, "/", "_");
        while (name != path && files.contains(name)) name.insert(0, "x");
        return name;
    };
    const auto directive = [](const fs::path& header) {
        return "#include \"" + header.string() + "\"";
    };
    std::map<std::string, std::string> flat;
    for (auto [name, content] : files) {
        for (const auto& [header, unused] : files) {
            const fs::path from_here =
                fs::path(header).lexically_relative(fs::path(name).parent_path());
            for (const fs::path& spelling : {from_here, fs::path(header)})
                content =
                    replaced(std::move(content), directive(spelling), directive(flat_name(header)));
        }
        flat[flat_name(name)] = std::move(content);
    }
    return flat;
}

Source validator_for(const notation::InputFormat& format, const Languages& languages) {
    Source source =
        Source::of_program(languages, shared_folder() / "templates/one_file/validate.cpp",
                           {.include_folders = {shared_folder()}});
    const std::string& written = format.written().text;
    // The text cannot hold its own hash, so nothing in it ends the literal.
    source.files.at("format_text.hpp") =
        fmt::format("constexpr auto format_text = R\"{0}(\n{1}){0}\";\n",
                    Digest().add(written).hex().substr(0, 16), written);
    return source;
}

}  // namespace

void add_source(Package& package, const std::string& folder, const Source& source) {
    for (auto& [name, content] : flattened(source.files)) {
        content.erase(0, content.find_first_not_of('\n'));
        // The legacy format tells Python 3 from Python 2 by the first line.
        const bool unmarked = package.is_legacy() && name.ends_with(".py") &&
                              !contains(content.substr(0, content.find('\n')), "python3");
        package.zip.add(fs::path(folder) / name,
                        unmarked ? "#!/usr/bin/env python3\n" + content : content);
    }
}

void add_jury_programs(Package& package) {
    const Problem& problem = package.problem;
    const auto add = [&](const std::string& folder, const JuryProgram& program, const char* role) {
        if (program.empty()) return;
        const Source source = package.jury.source_of(program);
        if (program.speaks_testlib() && !can_adapt(source)) {
            package.losses.push_back(program.path.filename().string() +
                                     " is left out: it is not in C or C++");
        } else if (!source.language->only_in.empty()) {
            package.zip.add(folder + source.language->extensions.front(), source.main_text());
        } else {
            add_source(package, folder, program.speaks_testlib() ? adapted(source, role) : source);
        }
    };
    std::vector<std::string> names;
    names.reserve(problem.validators.size());
    for (const JuryProgram& validator : problem.validators) names.push_back(validator.path.stem());
    names = ordered_names(names);
    for (std::size_t i = 0; i < names.size(); ++i)
        add("input_validators/" + names[i], problem.validators[i], "validator");
    if (names.empty() && problem.format) {
        add_source(package, "input_validators/format",
                   validator_for(*problem.format, package.jury.toolchain().languages()));
    } else if (names.empty()) {
        package.losses.emplace_back("there is no input validator, which the format requires");
    }

    add(package.is_legacy() ? "output_validators/check" : "output_validator",
        problem.is_interactive() ? problem.interactor : problem.checker, "checker");
    if (!package.is_legacy()) {
        add("output_visualizer", problem.visualizer, "visualizer");
    } else if (!problem.visualizer.empty()) {
        package.losses.emplace_back("the visualizer is left out");
    }
}

}  // namespace olymp::exporting
