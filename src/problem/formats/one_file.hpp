// A problem in one Markdown file. Like a zip it is unpacked into the cache, where its programs,
// tests and statements are files, and is read from there.
#pragma once

#include "problem/problem.hpp"

namespace olymp::one_file {

bool is_named_like_one(const fs::path& file);
// Tells a problem from the notes that lie beside it.
bool is_problem(const fs::path& file);

// The result holds one folder, named after the file. Throws a UserError that gives the line.
HeldFolder unpack(const fs::path& file);

// Adds blocks at the file's end, in its own line ends.
void append_to(const fs::path& file, const std::string& blocks);

// These take the unpacked folder.
bool recognizes(const Location& location);
Summary read_summary(const Location& location);
Problem read_problem(const Location& location, Reading reading);

}  // namespace olymp::one_file
