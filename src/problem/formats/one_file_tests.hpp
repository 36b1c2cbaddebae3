// A one-file problem's samples, tests and subtasks.
#pragma once

#include "problem/formats/one_file_blocks.hpp"
#include "problem/problem.hpp"

namespace olymp::one_file {

// A problem, and the files in its folder that it speaks of.
struct Unpacking {
    Problem problem;
    std::map<std::string, std::string> files;

    fs::path add(const std::string& name, std::string content);
    JuryProgram add_program(const std::string& role, const Block& block, Protocol protocol);
};

// After blank lines, so that a compiler's or a parser's line numbers are those of the file.
std::string on_its_own_lines(const Block& block);

// Precondition: the problem has its format, and its generator if there is one.
void add_tests(Unpacking& unpacking, const Document& document);

// The problem's own, and those of its subtasks.
std::vector<std::shared_ptr<const notation::InputFormat>> formats_of_tests(const Problem& problem);

// A block that add_tests reads as this input or, if that is long, as the draft that gave it.
std::string test_block(const std::string& input, const std::optional<notation::Draft>& draft);

}  // namespace olymp::one_file
