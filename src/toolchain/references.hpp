// What a source text says of the other files that it needs. Texts may be in any 8-bit encoding.
#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace olymp {

// A file's name as a directive spells it, without its quotes.
struct Inclusion {
    std::string name;
    std::size_t offset = 0;
    bool bracketed = false;
};

// C's and C++'s #include, whatever conditions it stands under.
std::vector<Inclusion> c_inclusions(std::string_view text);
// {$I file} and {$INCLUDE file}.
std::vector<Inclusion> pascal_inclusions(std::string_view text);
// The names in all `uses` clauses, in lower case.
std::set<std::string> pascal_units(std::string_view text);
bool is_pascal_unit(std::string_view text);

struct JavaNames {
    std::set<std::string> packages;  // as folders, such as ru/ifmo/testlib; none of the JDK's
    std::set<std::string> classes;   // capitalized words that the text does not itself declare
};
JavaNames java_names(std::string_view text);

}  // namespace olymp
