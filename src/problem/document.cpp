#include "problem/document.hpp"

#include <algorithm>

#include "base/blob.hpp"
#include "base/encoding.hpp"
#include "base/error.hpp"
#include "problem/constants.hpp"
#include "problem/formats/ejudge_statement.hpp"

namespace olymp {
namespace {

// An ICPC package's documents lie one folder below its problem.yaml.
std::string with_constants(const std::string& source, const fs::path& file) {
    if (!contains(source, "{{") && !contains(source, "\\constant")) return source;
    const fs::path folder = file.parent_path();
    if (!contains(" statement problem_statement solution ", " " + folder.filename().string() + " "))
        return source;
    const Constants constants = Constants::of_package(folder.parent_path());
    return file.extension() == ".tex" ? constants.substituted_in_tex(source)
                                      : constants.substituted(source);
}

std::optional<Retelling> retold_document(const LocalizedFile& document, Locale wanted) {
    const fs::path& file = document.in(wanted);
    const std::string extension = ascii_lower(file.extension().string());
    if (extension == ".xml") return ejudge::retell_statement(file, wanted);
    if (extension != ".md" && extension != ".tex") return std::nullopt;
    try {
        const std::string source = document_text(file);
        if (extension == ".md") return Retelling{source};
        return retell_tex(source, file == document.ru ? Locale::ru : Locale::en,
                          file.parent_path());
    } catch (const UserError&) {
        return Retelling{localized(
            text("`{0}` cannot be shown. Save it as UTF-8 text of up to 1 MiB.",
                 "Не удаётся показать `{0}`. Сохраните его как текст в UTF-8 размером до 1 МиБ.",
                 file.filename().string()),
            wanted)};
    }
}

std::vector<ShownSample> shown_samples(const Problem& problem,
                                       const std::vector<std::string>& answers) {
    std::vector<ShownSample> samples;
    samples.reserve(problem.samples.size());
    for (const Sample& sample : problem.samples)
        samples.push_back(
            {Blob::of_text_file(sample.input).head(mib),
             sample.output.empty() ? "" : Blob::of_text_file(sample.output).head(mib)});
    for (std::size_t i = 0; i < answers.size(); ++i) samples[i].output = answers[i];
    return samples;
}

// The notes speak of the samples, so they come after them.
std::string with_last_mark(std::string markdown) {
    std::size_t place = std::min(
        {markdown.rfind("\n## Notes\n"), markdown.rfind("\n## Примечания\n"), markdown.size()});
    if (contains(markdown, remaining_samples_mark) ||
        contains(markdown.substr(place), next_sample_mark))
        place = markdown.size();
    return markdown.insert(place, remaining_samples_mark);
}

}  // namespace

std::string document_text(const fs::path& file) {
    const bool is_html = file.extension() == ".html";
    const std::string saved = read_file(file, is_html ? 16 * mib : mib);
    const std::string bytes =
        is_html ? in_utf8(saved, saved.substr(0, saved.find("</head>"))) : tex_in_utf8(saved);
    return with_constants(Blob::of(bytes).as_text(file).str(), file);
}

std::optional<std::string> document_markdown(const LocalizedFile& document, Locale wanted) {
    std::optional<Retelling> retold = retold_document(document, wanted);
    return retold ? std::optional(std::move(retold->markdown)) : std::nullopt;
}

std::vector<StatementPart> statement_parts(const Problem& problem, Locale wanted,
                                           const std::string& stand_in,
                                           const std::vector<std::string>& answers) {
    Retelling statement = retold_document(problem.statement, wanted).value_or(Retelling{stand_in});
    std::vector<ShownSample> samples =
        problem.samples.empty() ? std::move(statement.examples) : shown_samples(problem, answers);
    const std::string markdown = with_last_mark(std::move(statement.markdown));
    std::vector<StatementPart> parts(1);
    auto next = samples.begin();
    for (std::string_view rest = markdown; !rest.empty();) {
        const bool takes_one = rest.starts_with(next_sample_mark);
        const bool is_mark = takes_one || rest.starts_with(remaining_samples_mark);
        const std::size_t length = !is_mark    ? std::min(rest.find('{', 1), rest.size())
                                   : takes_one ? next_sample_mark.size()
                                               : remaining_samples_mark.size();
        if (!is_mark) {
            parts.back().markdown += rest.substr(0, length);
        } else if (next != samples.end()) {
            const auto end = takes_one ? next + 1 : samples.end();
            std::move(std::exchange(next, end), end, std::back_inserter(parts.back().samples));
            parts.emplace_back();
        }
        rest.remove_prefix(length);
    }
    return parts;
}

std::vector<std::string> sample_inputs(const Problem& problem) {
    std::vector<std::string> inputs;
    for (std::size_t i = 0; i < problem.sample_count; ++i) {
        if (!problem.tests[i].input.empty())
            inputs.push_back(Blob::of_test_file(problem.tests[i].input).head(mib));
    }
    if (!inputs.empty() || problem.is_dialogue()) return inputs;
    for (const StatementPart& part : statement_parts(problem, Locale::ru, "")) {
        for (const ShownSample& sample : part.samples)
            inputs.push_back(Blob::of(sample.input).as_text("a sample").str());
    }
    return inputs;
}

bool lacks_sample_answers(const Problem& problem) {
    return problem.draws_its_tests() &&
           std::ranges::any_of(problem.samples,
                               [](const Sample& sample) { return sample.output.empty(); });
}

std::string model_text(const Problem& problem) {
    std::string source = read_file(problem.model.path);
    return source.erase(0, source.find_first_not_of('\n'));
}

std::string attachment_name(const Problem& problem, const fs::path& attachment) {
    const fs::path inner = attachment.lexically_relative(problem.folder / "attachments");
    return inner.empty() || *inner.begin() == ".." ? attachment.filename() : inner;
}

}  // namespace olymp
