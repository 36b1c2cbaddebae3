// A problem's statement and editorial.
#include "base/error.hpp"
#include "judge/jury.hpp"
#include "problem/document.hpp"
#include "problem/wording.hpp"
#include "web/explanation_view.hpp"
#include "web/files.hpp"
#include "web/markdown_html.hpp"
#include "web/parts.hpp"
#include "web/problem_header.hpp"
#include "web/routes.hpp"

namespace olymp::web {
namespace {

// In place of a document that is shown as it is.
std::string link_to_document(const Call& call, const LocalizedFile& document) {
    const fs::path& file = document.in(call.locale);
    if (file.empty()) return "";
    return fmt::format("[{}]({})", call.tr("Open the document", "Открыть документ"),
                       url_encoded(file.filename().string()));
}

std::string document_html(const std::string& markdown, const Problem& problem, const char* kind) {
    const std::string html =
        markdown_to_html(markdown, fmt::format("{}/{}/", problem_url(problem.id), kind));
    const auto title = [](std::string_view mark) { return fmt::format(" title=\"{}", mark); };
    return replaced(replaced(html, title(width_mark), " width=\""), title(illustration_mark),
                    " data-illustration=\"");
}

std::vector<std::string> answers_to_samples(const Call& call, const Problem& problem) {
    try {
        return call.listing(problem.id).sample_answers(call.services.toolchain);
    } catch (const Error&) {
        return {};  // the inspector tells the teacher
    }
}

Json statement_json(const Call& call, const Problem& problem) {
    Json parts = Json::array();
    int number = 0;
    for (const StatementPart& part :
         statement_parts(problem, call.locale, link_to_document(call, problem.statement),
                         answers_to_samples(call, problem))) {
        Json shown{{"html", document_html(part.markdown, problem, "statement")},
                   {"has_first_sample", number == 0 && !part.samples.empty()},
                   {"samples", Json::array()}};
        for (const ShownSample& sample : part.samples)
            shown["samples"].push_back(
                {{"number", ++number}, {"input", sample.input}, {"output", sample.output}});
        parts.push_back(std::move(shown));
    }
    return parts;
}

Json attachment_links(const Problem& problem) {
    Json links = Json::array();
    for (const fs::path& file : problem.attachments) {
        const std::string name = attachment_name(problem, file);
        links.push_back({{"name", name},
                         {"url", problem_url(problem.id) + "/attachments/" +
                                     replaced(url_encoded(name), "%2F", "/")}});
    }
    return links;
}

// The part of the address after the problem's id and the kind of file.
std::string captured_path(const Call& call) {
    return fmt::format("{}", fmt::join(call.captures.begin() + 1, call.captures.end(), "/"));
}

// The page picks an opened file's language by these, so less those that the problem gives to
// another.
std::vector<std::string> extensions_in(const Problem& problem, const Languages& languages,
                                       const Language& language) {
    std::vector<std::string> extensions = language.extensions;
    std::erase_if(extensions, [&](const std::string& extension) {
        const std::string name = "solution" + extension;
        return &languages.of_source(name, "") == &language &&
               &usual_language(problem, languages, name, "") != &language;
    });
    return extensions;
}

Json language_options(const Call& call, const Problem& problem, const std::string& selected) {
    const Languages& languages = call.services.toolchain.languages();
    Json options = Json::array();
    for (const Language& language : languages.all()) {
        if (languages.is_checking_build(language) || !language.missing_packages().empty() ||
            bar_to(problem, {&language}))
            continue;
        options.push_back(option_part(language.id, language.name, language.id == selected));
        options.back().update(
            {{"mode", language.editor_mode},
             {"extensions",
              fmt::format("{}", fmt::join(extensions_in(problem, languages, language), " "))}});
    }
    return options;
}

Response statement_page(Call& call) {
    const Problem& problem = captured_problem(call);
    const auto own = [&call](const std::string& id, int most) {
        return call.user ? store::submissions_matching(call.db, {call.user->id, id}, most)
                         : std::vector<store::Submission>();
    };
    const auto latest = own("", 1);
    Json data{
        {"problem", problem_header(call, problem)},
        {"source_url",
         problem.source_url.starts_with("https://") || problem.source_url.starts_with("http://")
             ? problem.source_url
             : ""},
        {"statement", statement_json(call, problem)},
        {"has_attachments", !problem.attachments.empty()},
        {"attachments", attachment_links(problem)},
        {"subtasks_html", markdown_to_html(subtask_table(problem, call.locale))},
        {"languages", language_options(call, problem, latest.empty() ? "cpp" : latest[0].language)},
        {"recent", submission_rows(call, own(problem.id, 5))}};
    if (call.is_teacher())
        data["counterexamples"] = counterexamples_part(call, call.listing(problem.id));
    std::vector<Fact> facts = facts_of(problem, call.may_get_help(problem.id));
    if (const auto time = time_limit_of(call, call.listing(problem.id));
        time && problem.limits.inference)
        facts.front().value = describe_time(*time);
    for (const Fact& fact : facts)
        data["facts"].push_back({{"label", call.tr(fact.label)}, {"value", call.tr(fact.value)}});
    return call.page("problem", call.tr(problem.title), std::move(data));
}

Response editorial_page(Call& call) {
    const Problem& problem = problem_open_to_help(call);
    if (problem.editorial.in(call.locale).empty()) refuse_missing();
    Json data{
        {"problem", problem_header(call, problem)},
        {"editorial_html", document_html(document_markdown(problem.editorial, call.locale)
                                             .value_or(link_to_document(call, problem.editorial)),
                                         problem, "editorial")}};
    const Languages& languages = call.services.toolchain.languages();
    if (fs::is_regular_file(problem.model.path) && languages.knows_extension(problem.model.path)) {
        data.update({{"model", model_text(problem)},
                     {"model_mode", languages.of_source(problem.model.path, "").editor_mode}});
    }
    return call.page("editorial", call.tr(problem.title), std::move(data));
}

Response picture_beside(const Call& call, const Problem& problem, const fs::path& document) {
    if (document.empty()) refuse_missing();
    if (call.captures.size() == 2 && call.captures[1] == document.filename()) {
        const bool is_pdf = document.extension() == ".pdf";
        if (is_pdf || document.extension() == ".html") {
            Response response = is_pdf ? file_response(document, "application/pdf")
                                       : Response{.content_type = "text/html; charset=utf-8",
                                                  .body = document_text(document)};
            // A browser's PDF viewer will not start in a sandbox.
            response.headers.emplace(
                "Content-Security-Policy",
                is_pdf ? "default-src 'none'; object-src 'self'"
                       : "default-src 'none'; img-src 'self'; style-src 'unsafe-inline'; sandbox");
            return response;
        }
    }
    return file_under(document.parent_path(), {call.captures.begin() + 1, call.captures.end()},
                      problem.boundary, true);
}

// Whether the statement, in either language, is that file or leads to it.
bool is_part_of_statement(const Problem& problem, const std::string& name) {
    return std::ranges::any_of(std::array{Locale::en, Locale::ru}, [&](Locale locale) {
        const fs::path& file = problem.statement.in(locale);
        if (file.empty() || file.filename() == name) return !file.empty();
        const std::string page =
            ascii_lower(file.extension().string()).starts_with(".htm")
                ? read_file(file)
                : markdown_to_html(document_markdown(problem.statement, locale).value_or(""), "./");
        const auto is_its_address = [&name](const std::string& word) {
            const std::string address =
                replaced(word.substr(0, word.find_first_of("?#")), "&amp;", "&");
            return address.size() < 4 * kib &&
                   fs::path(Fields("=" + replaced(replaced(address, "+", "%2B"), "&", "%26"))[""])
                           .lexically_normal() == name;
        };
        // An address in HTML may have either kind of quotes, or none.
        return std::ranges::any_of(split(page, "\"'"), is_its_address) ||
               std::ranges::any_of(split(page, "=> \t\r\n"), is_its_address);
    });
}

Response statement_picture(Call& call) {
    const Problem& problem = captured_problem(call);
    // An editorial's pictures, or a test's, may lie in the same folder.
    if (!is_part_of_statement(problem, captured_path(call))) refuse_missing();
    return picture_beside(call, problem, problem.statement.in(call.locale));
}

Response editorial_picture(Call& call) {
    const Problem& problem = problem_open_to_help(call);
    return picture_beside(call, problem, problem.editorial.in(call.locale));
}

// Whatever it holds, a browser only saves it.
Response attachment(Call& call) {
    const Problem& problem = captured_problem(call);
    for (const fs::path& file : problem.attachments) {
        if (attachment_name(problem, file) != captured_path(call)) continue;
        Response response = file_response(file, "application/octet-stream");
        response.headers.emplace("Content-Disposition", "attachment; filename*=UTF-8''" +
                                                            url_encoded(file.filename().string()));
        return response;
    }
    refuse_missing();
}

}  // namespace

Routes problem_routes() {
    return {
        {"GET", "/problems/*", Who::anyone, Work::reading, statement_page},
        {"GET", "/problems/*/statement/**", Who::anyone, Work::reading, statement_picture},
        {"GET", "/problems/*/attachments/**", Who::anyone, Work::reading, attachment},
        {"GET", "/problems/*/editorial", Who::anyone, Work::reading, editorial_page},
        {"GET", "/problems/*/editorial/**", Who::anyone, Work::reading, editorial_picture},
    };
}

}  // namespace olymp::web
