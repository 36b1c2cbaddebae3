// A list of names as a teacher pastes it.
#pragma once

#include <string>
#include <vector>

namespace olymp::web {

// The filled cells of a line from a spreadsheet, a CSV file or a list, less the line's number.
std::vector<std::string> cells_on(const std::string& line);

// How many cells of a list's first line head a column of names. "Student 1" may well be a name.
std::ptrdiff_t name_headings(const std::vector<std::string>& cells);

}  // namespace olymp::web
