#include "toolchain/language.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/yaml.hpp"

namespace olymp {
namespace {

bool lists(const Language& language, const std::string& extension) {
    return std::ranges::count(language.extensions, extension) > 0;
}

// Keys that the entry leaves out keep their values.
void update(Language& language, const Yaml& entry, const fs::path& table_folder) {
    entry.allow_only(
        {"like",           "name",        "extensions",      "markers",        "needs",
         "environment",    "reads",       "support",         "prepare",        "prepare_speeds_up",
         "compile",        "run",         "probe",           "slow",           "time_factor",
         "extra_memory",   "extra_heap",  "out_of_memory",   "thread_crash",   "hints",
         "checking_build", "sanitized",   "crash_line",      "innermost_last", "causes",
         "icpc_name",      "editor_mode", "testlib_options", "fallbacks",      "fallback_signs",
         "only_in"});
    for (const auto& [key, field] : {std::pair{"name", &Language::name},
                                     {"icpc_name", &Language::icpc_name},
                                     {"editor_mode", &Language::editor_mode},
                                     {"prepare", &Language::prepare},
                                     {"compile", &Language::compile},
                                     {"testlib_options", &Language::testlib_options},
                                     {"probe", &Language::probe},
                                     {"checking_build", &Language::checking_build},
                                     {"crash_line", &Language::crash_line}}) {
        language.*field = entry[key].string(language.*field);
    }
    for (const auto& [key, field] : {std::pair{"extensions", &Language::extensions},
                                     {"markers", &Language::markers},
                                     {"only_in", &Language::only_in},
                                     {"environment", &Language::environment},
                                     {"reads", &Language::reads},
                                     {"prepare_speeds_up", &Language::prepare_speeds_up},
                                     {"fallbacks", &Language::fallbacks},
                                     {"fallback_signs", &Language::fallback_signs},
                                     {"out_of_memory", &Language::out_of_memory},
                                     {"thread_crash", &Language::thread_crash}}) {
        if (const Yaml value = entry[key]) language.*field = value.strings();
    }
    if (const Yaml needs = entry["needs"]) {
        language.needs.clear();
        for (const auto& [tool, package] : needs.entries())
            language.needs.emplace_back(tool, package.string());
    }
    if (const Yaml support = entry["support"]) language.support = table_folder / support.string();
    if (const Yaml run = entry["run"]) {
        const std::vector<std::string> words = split(run.string());
        const auto program = std::ranges::find_if(
            words, [](const std::string& word) { return !contains(word, "="); });
        language.run_environment.assign(words.begin(), program);
        language.run.assign(program, words.end());
    }
    for (const auto& [key, field] : {std::pair{"slow", &Language::slow},
                                     {"sanitized", &Language::sanitized},
                                     {"innermost_last", &Language::innermost_last}}) {
        language.*field = entry[key].flag(language.*field);
    }

    language.time_factor = entry["time_factor"].number(0.1, 100).value_or(language.time_factor);
    for (const auto& [key, field] : {std::pair{"extra_memory", &Language::extra_memory},
                                     {"extra_heap", &Language::extra_heap}}) {
        language.*field = entry[key].number(0, 65536).value_or(language.*field / mib) * mib;
    }
    for (const auto& [key, field] :
         {std::pair{"hints", &Language::hints}, {"causes", &Language::causes}}) {
        for (const std::string& file : entry[key].strings())
            (language.*field).push_back(table_folder / file);
    }
    if (language.run.empty() || language.extensions.empty())
        entry.refuse("a language needs `run` and `extensions`");
}

}  // namespace

const char* const tool_search_path = "/usr/bin:/bin:/usr/local/bin";

fs::path find_tool(const std::string& name) {
    for (const fs::path folder : split(tool_search_path, ":")) {
        if (::access((folder / name).c_str(), X_OK) == 0) return folder / name;
    }
    return {};
}

bool Language::has_extension(const fs::path& file) const {
    const std::string extension = file.extension();
    return lists(*this, extension) || lists(*this, ascii_lower(extension));
}

std::vector<std::string> Language::missing_packages() const {
    std::vector<std::string> packages;
    for (const auto& [tool, package] : needs) {
        if (find_tool(tool).empty() && std::ranges::count(packages, package) == 0)
            packages.push_back(package);
    }
    return packages;
}

Languages Languages::load() {
    Languages languages;
    languages.merge(shared_folder() / "languages/languages.yaml");
    languages.merge(user_folder("XDG_CONFIG_HOME", ".config") / "languages.yaml");
    return languages;
}

Language Languages::starting_point(const std::string& id, const Yaml& entry) const {
    Language language = entry["like"] ? with_id(entry["like"].string()) : Language{};
    if (!entry["like"]) language.hints = {shared_folder() / "languages/advice/limits.yaml"};
    language.id = language.name = id;
    language.markers.clear();  // they set one entry apart from its like
    const std::vector<std::string> extensions = entry["extensions"].strings();
    if (extensions.empty()) return language;

    // Its other names follow the first extension, or the language that has that already.
    const std::string& extension = extensions.front();
    const Language* kin = first_with(extension);
    const std::string bare = replaced(extension, ".", "");
    language.icpc_name = kin != nullptr ? kin->icpc_name : bare;
    language.editor_mode = kin != nullptr ? kin->editor_mode : bare;
    return language;
}

void Languages::merge(const fs::path& table) {
    for (const auto& [id, entry] : Yaml::load(table).entries()) {
        const bool is_special =
            entry["only_in"] || std::ranges::count(special_, id, &Language::id) > 0;
        std::vector<Language>& kind = is_special ? special_ : all_;
        auto language = std::ranges::find(kind, id, &Language::id);
        if (language == kind.end()) language = kind.insert(kind.end(), starting_point(id, entry));
        update(*language, entry, table.parent_path());
    }
}

const Language& Languages::with_id(const std::string& id) const {
    std::vector<std::string> ids;
    for (const Language& language : all_) {
        if (language.id == id) return language;
        ids.push_back(language.id);
    }
    throw UserError("unknown language \"{}\"; the choices are {}", id, fmt::join(ids, ", "));
}

const Language* Languages::first_with(const std::string& extension) const {
    const auto found = std::ranges::find_if(
        all_, [&extension](const Language& language) { return lists(language, extension); });
    return found == all_.end() ? nullptr : &*found;
}

const Language& Languages::of_source(const fs::path& name, std::string_view source) const {
    const Language* usual = first_with(ascii_lower(name.extension().string()));
    const auto is_present = [source](const std::string& marker) {
        return contains(ascii_lower(source), marker);
    };
    std::vector<std::string> known;
    for (const Language& language : all_) {
        if (std::ranges::count(known, language.extensions[0]) == 0)
            known.push_back(language.extensions[0]);
        if (&language == usual || !language.has_extension(name)) continue;
        if (usual == nullptr)
            usual = &language;
        else if (std::ranges::any_of(language.markers, is_present))
            return language;
    }
    if (usual != nullptr) return *usual;
    throw UserError(text("cannot tell the language of {0}: expected a name that ends in {1}",
                         "не удаётся определить язык файла {0}: имя должно оканчиваться на {1}",
                         name.string(), fmt::format("{}", fmt::join(known, " "))));
}

const Language& Languages::of_package_file(const fs::path& name, std::string_view source) const {
    const std::string stem = name.stem();
    const std::string extension = name.extension();
    const bool is_dos_name = stem == ascii_upper(stem) && stem != ascii_lower(stem);
    const Language* exact =
        is_dos_name || extension == ascii_lower(extension) ? nullptr : first_with(extension);
    return exact != nullptr ? *exact : of_source(name, source);
}

const Language* Languages::of_special_file(const fs::path& file) const {
    const std::string folder = file.parent_path().filename();
    const auto found = std::ranges::find_if(special_, [&](const Language& language) {
        return language.has_extension(file) && std::ranges::count(language.only_in, folder) > 0;
    });
    return found == special_.end() ? nullptr : &*found;
}

bool Languages::knows_extension(const fs::path& name) const {
    return std::ranges::any_of(
        all_, [&name](const Language& language) { return language.has_extension(name); });
}

bool Languages::is_checking_build(const Language& language) const {
    return std::ranges::count(all_, language.id, &Language::checking_build) > 0;
}

}  // namespace olymp
