// statement.xml: a statement in XHTML, perhaps in several languages, with its examples.
#pragma once

#include "problem/problem.hpp"
#include "problem/tex_markdown.hpp"

namespace olymp::ejudge {

struct Statement {
    Text title;
    bool has_text = false;
    std::vector<ShownSample> examples;
};

// Empty if the file is missing or cannot be read.
Statement read_statement(const fs::path& file);

// With its examples, which need not be among the tests.
Retelling retell_statement(const fs::path& file, Locale locale);

}  // namespace olymp::ejudge
