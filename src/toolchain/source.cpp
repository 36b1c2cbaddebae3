#include "toolchain/source.hpp"

#include <algorithm>
#include <map>

#include "base/error.hpp"
#include "toolchain/dependencies.hpp"

namespace olymp {
namespace {

bool is_main(const fs::path& file) {
    return ascii_lower(file.stem().string()) == "main" || file.stem() == "__main__";
}

// The file of the first of the `modules` that a Python source imports; empty if there is none.
std::string imported_among(const std::string& source, const std::vector<std::string>& modules) {
    for (const std::string& line : split(source, "\r\n")) {
        const std::vector<std::string> words = split(line, " \t,");
        if (words.size() >= 2 && (words[0] == "import" || words[0] == "from") &&
            std::ranges::count(modules, words[1]) > 0)
            return words[1] + ".py";
    }
    return "";
}

void refuse_unbuildable(const fs::path& program) {
    for (const char* script : {"build", "run"}) {
        if (fs::is_regular_file(program / script)) {
            throw UserError(
                text("{0}: {1} scripts are not supported. Leave only the sources in that folder.",
                     "{0}: скрипты {1} не поддерживаются. Оставьте в этой папке только исходные "
                     "тексты.",
                     program.string(), script));
        }
    }
    if (ascii_lower(program.extension().string()) == ".exe") {
        throw UserError(
            text("{0} is a Windows program, which cannot run here. Put its source beside it, in "
                 "C++, Pascal, Java or Python.",
                 "{0} — программа для Windows, здесь она не запустится. Положите рядом её "
                 "исходный текст на C++, Паскале, Java или Python.",
                 program.string()));
    }
}

Source files_of(const Languages& languages, const fs::path& program) {
    if (ascii_lower(program.extension().string()) == ".jar") {
        const std::string name = program.stem().string() + ".jar";
        return {&languages.with_id("java"), {{name, read_file(program)}}, {name}};
    }
    const bool is_folder = fs::is_directory(program);
    if (const Language* special = languages.of_special_file(program);
        special != nullptr && !is_folder) {
        const std::string name = program.filename();
        return {special, {{name, read_file(program)}}, {name}};
    }
    Source source;
    for (const fs::path& file : is_folder ? folder_entries(program) : std::vector{program}) {
        if (fs::is_directory(file)) continue;
        const std::string name = file.filename();
        const std::string& text = source.files[name] = read_file(file);
        if (is_folder && !languages.knows_extension(name)) continue;
        const Language& language = languages.of_package_file(name, text);
        if (source.language == nullptr) source.language = &language;
        if (source.language == &language)
            source.compiled.insert(is_main(file) ? source.compiled.begin() : source.compiled.end(),
                                   name);
    }
    return source;
}

}  // namespace

bool Source::mentions(std::string_view words) const {
    return std::ranges::any_of(
        compiled, [&](const std::string& name) { return contains(files.at(name), words); });
}

void Source::include(const fs::path& folder, const std::vector<std::string>& modules) {
    const std::string own_text = main_text();
    std::map<std::string, std::string> included;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
        if (entry.is_regular_file())
            included[entry.path().lexically_relative(folder)] = read_file(entry);
    }
    const bool has_main =
        std::ranges::any_of(included, [](const auto& file) { return is_main(file.first); });
    for (auto& [name, text] : included) {
        if (!spare_files.empty()) spare_files[name] = text;
        files[name] = std::move(text);
        if (!language->has_extension(name)) continue;
        const std::string module = imported_among(files[name], modules);
        const bool imports_solution =
            !module.empty() && name.ends_with(".py") && !included.contains(module);
        if (imports_solution) files[module] = own_text;
        std::erase(compiled, name);
        const bool leads = is_main(name) || (imports_solution && !has_main);
        compiled.insert(leads ? compiled.begin() : compiled.end(), name);
        driven = true;
    }
}

Source Source::of_text(const Language& language, std::string text) {
    const std::string name = "solution" + language.extensions.front();
    return {&language, {{name, std::move(text)}}, {name}};
}

Source Source::of_program(const Languages& languages, const fs::path& program,
                          const Surroundings& surroundings) {
    refuse_unbuildable(program);
    Source source = files_of(languages, program);
    if (source.compiled.empty()) {
        throw UserError(text(
            "{0} holds no source in a known language. Add one in C++, Pascal, Java or Python.",
            "В {0} нет исходного текста на известном языке. Добавьте его на C++, Паскале, Java "
            "или Python.",
            program.string()));
    }
    source.by_jury = true;
    add_dependencies(source,
                     fs::is_directory(program) ? program : fs::absolute(program).parent_path(),
                     surroundings);
    return source;
}

}  // namespace olymp
