// What the readers of all formats share.
#pragma once

#include "base/yaml.hpp"
#include "problem/problem.hpp"

namespace olymp {

Text describe_slip(const std::string& typed, const std::string& meant);
// Of a string, or of a list of them.
Arguments words_in(const Yaml& setting);
bool is_plain_file_name(const std::string& name);
// Throws a UserError unless it is a plain name.
std::string checked_file_name(const std::string& name);

// The samples if there are any, then the rest, which may have subgroups.
void set_groups(Problem& problem, Group secret);
// Refuses a name that is not among the `earlier`.
void add_needs(Group& group, const Yaml& names, const std::set<std::string>& earlier);
Group samples_group(std::size_t count);
Text title_of_group(const std::string& name);

// From the ICPC format's words: AC, WA, TLE and RTE. It has four verdicts where olymp has more.
std::set<Verdict> verdicts_called(const std::string& words);
Expectation expect_verdicts(const std::string& permitted, const std::string& required);

fs::path if_present(const fs::path& path);
// Up to `most` bytes; none unless it is a file.
std::string read_start(const fs::path& file, Bytes most);

// Whether it is one of the `words`, which have a space between them.
bool is_among(std::string_view word, std::string_view words);
bool is_digits(std::string_view word);
// The runs of letters and the runs of digits: sum_wa2.cpp has sum, wa, 2 and cpp.
std::vector<std::string_view> name_parts(std::string_view name);

}  // namespace olymp
