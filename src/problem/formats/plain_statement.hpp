// A jury's statement in LaTeX, whose first line is often the only record of the limits:
//   \begin{problem}{Title}{sum.in}{sum.out}{2 seconds}{256 megabytes}
#pragma once

#include "problem/problem.hpp"

namespace olymp::plain {

// What it does not say is empty.
struct TexStatement {
    fs::path file;
    bool is_shared = false;  // the file holds the other problems of the contest too
    std::string source;      // this problem's part of it, in UTF-8
    std::string title;
    std::string input_file;
    std::string output_file;
    std::optional<Duration> time;
    std::optional<Bytes> memory;
};

// Looks in the problem's folder, and then in the statements of its contest.
TexStatement find_tex_statement(const Location& location);

// Sets the statement, and the samples unless it has its own.
void add_statement(Problem& problem, const TexStatement& tex);

}  // namespace olymp::plain
