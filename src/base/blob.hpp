#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "base/files.hpp"

namespace olymp {

enum class LineEnds {
    tidy,    // every line ends in one LF, the last too
    strict,  // CRLF becomes LF, and any other oddity stays
};

// The bytes of an input, an answer or an output. They live in an anonymous in-memory file, so they
// pass between sandboxed programs as a descriptor: no path to guard, and no copy in the judge's
// own memory. Copies of a Blob share the file.
class Blob {
public:
    // Empty, for a program to write to.
    static Blob writable();

    // These are sealed: no descriptor can change them.
    static Blob of(std::string_view bytes);
    // Takes up to `limit` + 1 bytes, so that the caller can tell when there were too many.
    static Blob of_stream(int fd, Bytes limit);
    // These three drop a byte order mark and a final Ctrl-Z, and throw a UserError that names the
    // text if it is UTF-16. The first two leave an 8-bit encoding as it is.
    static Blob of_test_file(const fs::path& file, LineEnds line_ends = LineEnds::tidy) {
        return of_text(open_for_reading(file), file, line_ends);
    }
    Blob as_text(const std::string& name) const { return of_text(open(), name, LineEnds::tidy); }
    // For people to read: always UTF-8.
    static Blob of_text_file(const fs::path& file);

    // Precondition: no program has it mapped for writing.
    const Blob& seal() const;

    int fd() const { return file_->get(); }
    // A read-only descriptor with its own position.
    Fd open() const;

    Bytes size() const;
    std::size_t read_at(Bytes offset, char* block, std::size_t size) const;
    std::string head(Bytes most) const;
    std::string str() const { return head(size()); }
    void save(const fs::path& file) const;

    bool operator==(const Blob& other) const;

private:
    static Blob of_text(const Fd& source, const std::string& name, LineEnds line_ends);
    explicit Blob(Fd file) : file_(std::make_shared<const Fd>(std::move(file))) {}

    std::shared_ptr<const Fd> file_;
};

}  // namespace olymp
