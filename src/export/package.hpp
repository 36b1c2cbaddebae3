// The package being written, and its parts. Each part has its own file.
#pragma once

#include "export/export.hpp"
#include "export/subtasks.hpp"
#include "export/zip_writer.hpp"
#include "judge/test_data.hpp"

namespace olymp::exporting {

struct Package {
    const Jury& jury;
    const Problem& problem;
    Format format;
    const std::vector<Subtask>& subtasks;
    const TestData& data;
    ZipWriter& zip;
    std::vector<std::string> losses;

    bool is_legacy() const { return format == Format::legacy; }

    void add_test(const std::string& stem, std::size_t index) {
        const TestCase test = data.load(index);
        zip.add(stem + ".in", test.input.str());
        zip.add(stem + ".ans", test.answer.str());
    }
};

void add_metadata(Package& package);
void add_documents(Package& package);
void add_legacy_data(Package& package);
void add_2025_data(Package& package);
void add_jury_programs(Package& package);
// Judges each solution, to know where it belongs.
void add_solutions(Package& package, const Listener& listener);

// Writes the files of a program into `folder`.
void add_source(Package& package, const std::string& folder, const Source& source);

}  // namespace olymp::exporting
