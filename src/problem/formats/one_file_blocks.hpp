// A one-file problem's Markdown, parted into the blocks that olymp reads and the text for people.
#pragma once

#include "notation/input_format.hpp"
#include "toolchain/language.hpp"

namespace olymp::one_file {

struct Block {
    enum class Kind {
        format,
        sample,
        output,
        settings,
        subtask,
        nameless,  // a program that reads an input, and has no word for its part
        drawn,
        test,  // a program, if it has a language
        solution,
        wrong,
        slow,
        checker,
        generator,
    };

    Kind kind;
    notation::Excerpt body;
    const Language* language = nullptr;
    std::optional<double> points;

    // At its opening fence.
    [[noreturn]] void refuse(const Text& reason, const std::string& example) const;
};

// A heading, and all up to the next.
struct Section {
    struct Piece {
        std::string text;
        std::optional<std::size_t> block;  // that follows the text
    };

    int level = 0;  // 0 before the first heading
    std::string heading;
    std::vector<Piece> pieces{{}};
};

struct Document {
    std::string file;
    std::vector<Block> blocks;
    std::vector<Section> sections;

    std::vector<const Block*> all(Block::Kind kind) const;
    // Null if there is none. Refuses a second.
    const Block* only(Block::Kind kind) const;
};

// Throws a UserError that names `file` and the line.
Document parse_document(const std::string& markdown, const std::string& file);

// Whether it is meant to be a problem, however faulty, and not some other Markdown.
bool has_problem_blocks(const std::string& markdown);

}  // namespace olymp::one_file
