// The table of programming languages. languages/languages.yaml explains each field.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "base/files.hpp"
#include "base/text.hpp"

namespace olymp {

class Yaml;

struct Language {
    std::string id;
    std::string name;
    std::string icpc_name;  // its code in the ICPC package format
    std::string editor_mode;
    std::vector<std::string> extensions;
    std::vector<std::string> markers;
    std::vector<std::string> only_in;  // folders of a package; empty for a language of solutions
    std::vector<std::pair<std::string, std::string>> needs;  // a program and its Debian package
    std::vector<std::string> environment;
    std::vector<std::string> reads;

    fs::path support;
    std::string prepare;
    std::vector<std::string> prepare_speeds_up;
    std::string compile;
    std::string testlib_options;
    std::vector<std::string> fallbacks;
    std::vector<std::string> fallback_signs;
    std::vector<std::string> run_environment;
    std::vector<std::string> run;
    std::string probe;

    bool slow = false;
    double time_factor = 1;
    Bytes extra_memory = 0;
    Bytes extra_heap = 0;
    std::vector<std::string> out_of_memory;
    std::vector<std::string> thread_crash;
    std::vector<fs::path> hints;  // files, read only when a solution fails

    std::string checking_build;  // another entry's id
    bool sanitized = false;
    std::string crash_line;
    bool innermost_last = false;
    std::vector<fs::path> causes;

    bool runs_natively() const { return run[0].starts_with("./"); }
    bool has_extension(const fs::path& file) const;
    // The packages to install before this language works.
    std::vector<std::string> missing_packages() const;
};

// Only system folders are searched: a version manager's shim could not run in the sandbox.
// Empty if there is no such program.
fs::path find_tool(const std::string& name);
extern const char* const tool_search_path;

class Languages {
public:
    // The shipped table, then the user's additions and changes.
    static Languages load();
    void merge(const fs::path& table);

    // The languages of solutions. Only `of_special_file` knows of the entries that have `only_in`.
    const std::vector<Language>& all() const { return all_; }
    // These throw a UserError that lists the choices.
    const Language& with_id(const std::string& id) const;
    const Language& of_source(const fs::path& name, std::string_view source) const;
    // The same, except that the case of an extension counts, unless the name is in DOS's capitals.
    const Language& of_package_file(const fs::path& name, std::string_view source) const;
    // Null unless the file has the extension of such an entry, and lies in one of its folders.
    const Language* of_special_file(const fs::path& file) const;
    bool is_checking_build(const Language& language) const;
    bool knows_extension(const fs::path& name) const;

private:
    const Language* first_with(const std::string& extension) const;
    Language starting_point(const std::string& id, const Yaml& entry) const;

    std::vector<Language> all_;
    std::vector<Language> special_;
};

}  // namespace olymp
