#include "toolchain/source.hpp"

#include <algorithm>
#include <map>

#include "base/error.hpp"

namespace olymp {
namespace {

bool is_main(const fs::path& file) {
    return ascii_lower(file.stem().string()) == "main" || file.stem() == "__main__";
}

std::vector<fs::path> quoted_includes(std::string_view text) {
    std::vector<fs::path> names;
    constexpr std::string_view directive = "#include";
    for (std::size_t at = 0; (at = text.find(directive, at)) != std::string_view::npos;) {
        at += directive.size();
        const std::string_view rest = trimmed(text.substr(at, text.find('\n', at) - at));
        // Of the bracketed ones only testlib's is ever a package's own.
        if (rest.starts_with('"') || rest.starts_with("<testlib.h>"))
            names.emplace_back(rest.substr(1, rest.find_first_of("\">", 1) - 1));
    }
    return names;
}

// Places each header where the compiler will look for it. Headers outside the folders stay unseen.
void add_headers(Source& source, const fs::path& including, const std::vector<fs::path>& folders) {
    for (const fs::path& name : quoted_includes(source.files.at(including))) {
        for (const fs::path& place :
             {(including.parent_path() / name).lexically_normal(), name.lexically_normal()}) {
            if (source.files.contains(place)) break;
            if (place.empty() || place.is_absolute() || *place.begin() == "..") continue;
            const auto folder = std::ranges::find_if(folders, [&place](const fs::path& candidate) {
                return fs::is_regular_file(candidate / place);
            });
            if (folder == folders.end()) continue;
            source.files[place] = read_file(*folder / place);
            add_headers(source, place, folders);
            break;
        }
    }
}

}  // namespace

bool Source::mentions(std::string_view words) const {
    return std::ranges::any_of(
        compiled, [&](const std::string& name) { return contains(files.at(name), words); });
}

void Source::include(const fs::path& folder) {
    std::map<std::string, std::string> included;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
        if (entry.is_regular_file())
            included[entry.path().lexically_relative(folder)] = read_file(entry);
    }
    for (auto& [name, text] : included) {
        files[name] = std::move(text);
        if (!language->has_extension(name)) continue;
        std::erase(compiled, name);
        compiled.insert(is_main(name) ? compiled.begin() : compiled.end(), name);
        driven = true;
    }
}

Source Source::of_text(const Language& language, std::string text) {
    const std::string name = "solution" + language.extensions.front();
    return {&language, {{name, std::move(text)}}, {name}};
}

Source Source::of_program(const Languages& languages, const fs::path& program,
                          const std::vector<fs::path>& include_folders) {
    const bool is_folder = fs::is_directory(program);
    for (const char* script : {"build", "run"}) {
        if (is_folder && fs::is_regular_file(program / script))
            throw UserError("{}: {} scripts are not supported", program.string(), script);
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
    if (source.compiled.empty())
        throw UserError("{} holds no source in a known language", program.string());

    std::vector<fs::path> folders{is_folder ? program : program.parent_path()};
    folders.insert(folders.end(), include_folders.begin(), include_folders.end());
    for (const auto& [name, text] : std::map(source.files)) add_headers(source, name, folders);
    return source;
}

}  // namespace olymp
