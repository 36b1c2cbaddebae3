// Polygon's problem.xml, and the files and programs that it names.
#pragma once

#include <pugixml.hpp>

#include "problem/problem.hpp"

namespace olymp::polygon {

using pugi::xml_node;

fs::path descriptor_in(const fs::path& folder);
// Without stray blanks, and in lower case.
std::string word_in(pugi::xml_attribute attribute, const char* otherwise = "");

class Descriptor {
public:
    explicit Descriptor(fs::path folder);
    const fs::path& folder() const { return folder_; }
    xml_node at(const char* path) const;
    xml_node testset() const;
    // Empty if it leads outside the package.
    fs::path path_of(std::string_view written) const;
    // Its path is empty if the source is missing, and so is any copy of it.
    JuryProgram program_if_present(xml_node entry, Protocol protocol) const;
    JuryProgram program_of(xml_node entry, Protocol protocol) const;
    Text absence_of(xml_node program) const;
    [[noreturn]] void refuse(const Text& reason) const;
    double points_of(xml_node test) const;
    // The pattern is like printf's, but is never given to it.
    fs::path numbered(xml_node set, const char* element, std::size_t number) const;

private:
    fs::path folder_;
    pugi::xml_document document_;
};

}  // namespace olymp::polygon
