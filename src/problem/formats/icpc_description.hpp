// What an ICPC package says about itself. None of it bears on a verdict, so none of it is refused:
// what cannot be read is left out, and becomes a flaw.
#pragma once

#include "base/yaml.hpp"
#include "problem/problem.hpp"

namespace olymp::icpc {

// Fills in the title, the topics and the source.
void describe(Summary& summary, const Yaml& metadata, std::vector<Text>& flaws);
void read_credits(Problem& problem, const Yaml& metadata, bool legacy);
// Fills in the statement, the editorial and the attachments.
void find_documents(Problem& problem);

}  // namespace olymp::icpc
