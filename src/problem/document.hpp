// Statements and editorials as pupils read them. One that cannot be read says what to do in its
// own place, and is never an error.
#pragma once

#include <optional>

#include "problem/problem.hpp"
#include "problem/tex_markdown.hpp"

namespace olymp {

// The file in UTF-8, even if it was saved in one of the older Russian or Western encodings.
// Throws a UserError if it is in none of them.
std::string document_text(const fs::path& file);

// A statement or an editorial as Markdown. LaTeX becomes readable text with its formulas kept.
// Nothing for PDF and HTML, which are shown as they are.
std::optional<std::string> document_markdown(const LocalizedFile& document, Locale wanted);

// A stretch of a statement, and the samples that follow it.
struct StatementPart {
    std::string markdown;
    std::vector<ShownSample> samples;
};

// Samples go where the statement puts them, and the rest before its notes or at its end. `stand_in`
// is the text for a statement in PDF or HTML, and `answers`, if given, are those of the samples.
std::vector<StatementPart> statement_parts(const Problem& problem, Locale wanted,
                                           const std::string& stand_in,
                                           const std::vector<std::string>& answers = {});

// Those of the sample tests or, failing that, those that the statement shows.
std::vector<std::string> sample_inputs(const Problem& problem);

// Whether it leaves them to the model solution.
bool lacks_sample_answers(const Problem& problem);

// Precondition: the model solution is one file.
std::string model_text(const Problem& problem);

// What pupils know it by: a relative path.
std::string attachment_name(const Problem& problem, const fs::path& attachment);

}  // namespace olymp
