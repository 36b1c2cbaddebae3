// Reads a jury's plain folder of tests, with perhaps a checker and solutions.
#pragma once

#include "problem/formats/plain_statement.hpp"
#include "problem/problem.hpp"

namespace olymp::plain {

bool recognizes(const Location& location);

// These throw a UserError that names the file at fault, or the feature that is not supported.
Summary read_summary(const Location& location);
Problem read_problem(const Location& location, Reading reading);

// What is known of a jury's folder before any settings file is read.
Summary summary_from(const Location& location, const TexStatement& tex);

}  // namespace olymp::plain
