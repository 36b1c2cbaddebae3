// What pupils read of a one-file problem. The jury's blocks, and the teacher's notes on them, stay
// out.
#pragma once

#include "problem/formats/one_file_blocks.hpp"

namespace olymp::one_file {

struct Version {
    Locale locale = Locale::en;
    std::string title;
    std::string statement;  // Markdown
    std::string editorial;
    const Block* stray_program = nullptr;           // that would have been in the statement
    std::vector<const Block*> blocks_before_notes;  // that were left out of it
};

// One for each language. The statement describes `format`, if that is given.
std::vector<Version> versions_of(const Document& document, const notation::InputFormat* format);

// The relative paths of those in ![...](path).
std::vector<std::string> pictures_in(std::string_view markdown);

}  // namespace olymp::one_file
