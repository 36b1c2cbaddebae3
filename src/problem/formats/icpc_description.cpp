#include "problem/formats/icpc_description.hpp"

#include "problem/formats/common.hpp"
#include "problem/formats/icpc_tests.hpp"

namespace olymp::icpc {
namespace {

// Files named STEM[.LANGUAGE].EXTENSION; any other language stands in for English.
LocalizedFile find_document(const std::vector<fs::path>& folders, const std::string& stem) {
    std::vector<fs::path> files;
    for (const fs::path& folder : folders)
        std::ranges::copy(folder_entries(folder), std::back_inserter(files));
    LocalizedFile document;
    fs::path foreign;
    for (const char* extension : {".html", ".tex", ".pdf", ".md"}) {  // the best last
        for (const fs::path& file : files) {
            if (file.stem().stem() != stem || file.extension() != extension) continue;
            const fs::path language = file.stem().extension();
            (language == ".ru"                       ? document.ru
             : language == ".en" || language.empty() ? document.en
                                                     : foreign) = file;
        }
    }
    if (document.en.empty()) document.en = foreign;
    return document;
}

LocalizedFile find_statement(const fs::path& folder) {
    const LocalizedFile statement =
        find_document({folder / "problem_statement", folder / "statement"}, "problem");
    // DOMjudge keeps it at the top.
    return statement.in(Locale::en).empty() ? find_document({folder}, "problem") : statement;
}

// Legacy packages often name themselves only in the statement. Empty unless it is plain text.
std::string title_in_statement(const fs::path& statement, const fs::path& package) {
    if (statement.extension() != ".tex" || !fs::is_regular_file(statement) ||
        !lies_within(statement, package))
        return "";
    constexpr std::string_view command = "\\problemname{";
    std::string start(kib, 0);
    start.resize(read_block(open_for_reading(statement).get(), start.data(), start.size()));
    const std::size_t found = start.find(command);
    if (found == std::string::npos) return "";
    start.erase(0, found + command.size());
    const std::size_t end = start.find_first_of("}{\\$\n");
    if (end == std::string::npos || start[end] != '}' || valid_utf8_length(start) < end) return "";
    return std::string(trimmed(start.substr(0, end)));
}

}  // namespace

void describe(Summary& summary, const Yaml& metadata, std::vector<Text>& flaws) {
    read_or_note(flaws, [&] { summary.title = metadata["name"].text(); });
    if (localized(summary.title, Locale::en).empty()) {
        const LocalizedFile statement = find_statement(summary.folder);
        summary.title = {title_in_statement(statement.en, summary.folder),
                         title_in_statement(statement.ru, summary.folder)};
    }
    read_or_note(flaws, [&] {
        for (const Yaml& keyword : metadata["keywords"].items())
            summary.topics.push_back(keyword.text());
    });
    read_or_note(flaws, [&] {
        summary.source_url = metadata["source_url"].string();
        if (const auto sources = metadata["source"].items(); !sources.empty()) {
            summary.source = (sources[0].is_map() ? sources[0]["name"] : sources[0]).string();
            if (sources[0].is_map()) summary.source_url = sources[0]["url"].string();
        }
    });
}

void read_credits(Problem& problem, const Yaml& metadata, bool legacy) {
    read_or_note(problem.flaws, [&read = problem.credits, &metadata, legacy] {
        read.uuid = metadata["uuid"].string();
        read.license = metadata["license"].string();
        read.rights_owner = metadata["rights_owner"].string();
        const Yaml credits = metadata["credits"] ? metadata["credits"] : metadata["author"];
        for (const Yaml& person : (credits.is_map() ? credits["authors"] : credits).items())
            read.authors.push_back((person.is_map() ? person["name"] : person).string());
        read.keywords = legacy ? words_in(metadata["keywords"]) : metadata["keywords"].strings();
    });
}

void find_documents(Problem& problem) {
    const fs::path& folder = problem.folder;
    problem.statement = find_statement(folder);
    problem.editorial =
        find_document({folder / "problem_statement", folder / "solution"}, "solution");
    std::vector<fs::path> offering{folder / "attachments"};
    std::ranges::copy(package_entries(folder / "attachments/templates"),
                      std::back_inserter(offering));
    for (const fs::path& place : offering) {
        std::ranges::copy_if(package_entries(place), std::back_inserter(problem.attachments),
                             [](const fs::path& file) { return fs::is_regular_file(file); });
    }
}

}  // namespace olymp::icpc
