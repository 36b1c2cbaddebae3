#include "problem/formats/plain_statement.hpp"

#include <algorithm>

#include "base/confinement.hpp"
#include "base/encoding.hpp"
#include "problem/formats/common.hpp"
#include "problem/formats/plain_tests.hpp"
#include "problem/formats/quantities.hpp"

namespace olymp::plain {
namespace {

constexpr std::string_view problem_opening = "\\begin{problem}";
constexpr Bytes largest_statement = mib;
constexpr Bytes largest_sample = 4 * kib;

std::string without_tex_comments(std::string_view source) {
    std::string kept;
    for (std::size_t at = 0; at < source.size(); ++at) {
        if (source[at] == '%')
            at = std::min(source.find('\n', at), source.size() - 1);
        else if (source[at] == '\\' && at + 1 < source.size())
            kept += source.substr(at++, 2);
        else
            kept += source[at];
    }
    return kept;
}

// The groups in braces that `source` starts with.
std::vector<std::string> braced_groups(std::string_view source, std::size_t most) {
    std::vector<std::string> groups;
    for (source = trimmed(source); source.starts_with('{') && groups.size() < most;) {
        std::size_t end = 1;
        for (int depth = 1; depth > 0; ++end) {
            if (end >= source.size()) return groups;
            if (source[end] == '\\')
                ++end;
            else
                depth +=
                    static_cast<int>(source[end] == '{') - static_cast<int>(source[end] == '}');
        }
        groups.emplace_back(source.substr(1, end - 2));
        source = trimmed(source.substr(end));
    }
    return groups;
}

// Drops commands and braces, and keeps the words.
std::string words_of_tex(std::string source) {
    for (const auto& [from, to] :
         {std::pair{"---", "—"}, {"<<", "«"}, {">>", "»"}, {"\\,", " "}, {"~", " "}, {"\\\\", " "}})
        source = replaced(std::move(source), from, to);
    std::string words;
    bool in_command = false;
    for (const char byte : source) {
        const bool is_letter = 'a' <= (byte | 0x20) && (byte | 0x20) <= 'z';
        in_command = byte == '\\' || (in_command && is_letter);
        if (!in_command && !contains("{}$", {&byte, 1})) words += byte;
    }
    return fmt::format("{}", fmt::join(split(words), " "));
}

// Empty for "standard input" and its like.
std::string file_name_in(const std::string& words) {
    for (const std::string& word : split(words, " ,;()")) {
        const std::vector<std::string> parts = split(word, ".");
        const bool is_ascii = std::ranges::all_of(word, [](char byte) { return byte > ' '; });
        if (parts.size() == 2 && is_ascii && is_plain_file_name(word)) return word;
    }
    return "";
}

TexStatement parsed_statement(const fs::path& file, std::string_view source) {
    TexStatement statement{.file = file, .source = std::string(source)};
    std::vector<std::string> heading = braced_groups(source, 5);
    heading.resize(5);
    std::ranges::transform(heading, heading.begin(), words_of_tex);
    statement.title = heading[0];
    statement.input_file = file_name_in(heading[1]);
    statement.output_file = file_name_in(heading[2]);
    statement.time = time_limit_in(heading[3]);
    statement.memory = memory_limit_in(heading[4]);
    return statement;
}

// One for each problem in the file.
std::vector<TexStatement> statements_in(const fs::path& file) {
    std::error_code absent;
    if (fs::file_size(file, absent) > largest_statement) return {};
    const std::string source = without_tex_comments(tex_in_utf8(read_file(file)));
    std::vector<TexStatement> statements;
    for (std::size_t at = source.find(problem_opening); at != std::string::npos;) {
        const std::size_t start = at + problem_opening.size();
        at = source.find(problem_opening, start);
        statements.push_back(
            parsed_statement(file, std::string_view(source).substr(start, at - start)));
    }
    for (TexStatement& statement : statements) statement.is_shared = statements.size() > 1;
    return statements;
}

// A file that is not the problem's own must give its name in the heading.
std::optional<TexStatement> statement_for(const std::string& name, const fs::path& file,
                                          bool is_own) {
    for (TexStatement& statement : statements_in(file)) {
        if ((is_own && !statement.is_shared) ||
            ascii_lower(fs::path(statement.input_file).stem().native()) == ascii_lower(name))
            return statement;
    }
    return std::nullopt;
}

// Asked for by name, since listing a contest for each of its problems would be slow.
std::vector<fs::path> contest_statement_folders(const Location& location) {
    constexpr int most_levels = 3;
    std::vector<fs::path> folders;
    fs::path above = location.folder.parent_path();
    for (int level = 0; level < most_levels && is_under(above, location.boundary); ++level) {
        for (const char* name : {"statements", "Statements", "statement"}) {
            if (!fs::is_directory(above / name)) continue;
            // Statements/day1 may go with Problems/day1.
            for (const fs::path& folder :
                 {above / name / location.folder.parent_path().filename(), above / name})
                folders.insert(folders.end(), {folder / "problems", folder});
        }
        above = above.parent_path();
    }
    return folders;
}

std::vector<fs::path> own_documents(const fs::path& folder) {
    std::vector<fs::path> files = folder_entries(folder);
    for (const fs::path& entry : std::vector(files)) {
        if (is_among(ascii_lower(entry.filename().native()), "statement statements"))
            std::ranges::copy(folder_entries(entry), std::back_inserter(files));
    }
    return files;
}

// They were run apart from the tests, so they are shown and not judged.
std::vector<Sample> preliminary_samples(const fs::path& folder) {
    std::vector<Sample> samples;
    for (const fs::path& entry : folder_entries(folder)) {
        if (!is_among(ascii_lower(entry.filename().native()), "preliminary samples examples"))
            continue;
        for (const Test& test : tests_under(entry).tests) {
            std::error_code absent;
            if (!test.answer.empty() && fs::file_size(test.input, absent) <= largest_sample)
                samples.push_back({test.input, test.answer});
        }
    }
    return samples;
}

}  // namespace

TexStatement find_tex_statement(const Location& location) {
    const std::string name = location.folder.filename();
    for (const fs::path& file : own_documents(location.folder)) {
        if (ascii_lower(file.extension().native()) != ".tex") continue;
        if (auto statement = statement_for(name, file, true)) return *statement;
    }
    for (const fs::path& folder : contest_statement_folders(location)) {
        if (auto statement = statement_for(name, folder / (name + ".tex"), true)) return *statement;
        if (auto statement = statement_for(name, folder / "problems.tex", false)) return *statement;
    }
    return {};
}

void add_statement(Problem& problem, const TexStatement& tex) {
    for (const char* name : {"statement.pdf", "statement.html", "statement.md"}) {
        if (fs::exists(problem.folder / name)) problem.statement.en = problem.folder / name;
    }
    if (problem.statement.en.empty() && !tex.is_shared) {
        const bool is_russian = contains(tex.source, "\xD0");  // leads half of Cyrillic in UTF-8
        (is_russian ? problem.statement.ru : problem.statement.en) = tex.file;
        problem.tex_style = TexStyle::polygon;
    }
    if (!tex.file.empty() && !is_under(tex.file, problem.folder))
        problem.outside_files.push_back(tex.file);
    const bool has_own_examples =
        problem.tex_style == TexStyle::polygon && contains(tex.source, "\\exmp{");
    if (!has_own_examples) problem.samples = preliminary_samples(problem.folder);
}

}  // namespace olymp::plain
