#include "base/blob.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/sendfile.h>
#include <sys/stat.h>

#include <algorithm>
#include <array>
#include <cstring>

#include "base/encoding.hpp"
#include "base/error.hpp"
#include "base/text.hpp"

namespace olymp {
namespace {

using Block = std::array<char, 64 * kib>;

// Turns the line ends of a text that comes in pieces into LF. However many CRs touch an LF, they
// are part of it; any other CR ends a line by itself.
class LineEndTidier {
public:
    explicit LineEndTidier(int target) : target_(target) {}

    void add(std::string_view piece) {
        if (returns_ == 0 && !contains(piece, "\r")) return write(piece);
        std::string tidy;
        tidy.reserve(piece.size());
        while (!piece.empty()) {
            const std::size_t length = std::min(piece.find('\r'), piece.size());
            if (length == 0) {
                if ((tidy.empty() ? last_ : tidy.back()) != '\n') ++returns_;
                piece.remove_prefix(1);
                continue;
            }
            if (piece[0] != '\n') tidy.append(returns_, '\n');
            returns_ = 0;
            tidy += piece.substr(0, length);
            piece.remove_prefix(length);
        }
        write(tidy);
    }

    void finish() {
        const bool is_line_open = last_ != 0 && last_ != '\n';
        write(std::string(returns_ == 0 && is_line_open ? 1 : returns_, '\n'));
    }

private:
    void write(std::string_view bytes) {
        write_all(target_, bytes);
        if (!bytes.empty()) last_ = bytes.back();
    }

    int target_;
    char last_ = 0;            // of what is written, or 0
    std::size_t returns_ = 0;  // CRs whose meaning depends on what follows
};

// Without a byte order mark or the Ctrl-Z that ends a file in DOS. No piece but the last ends in
// the first half of a CRLF.
void for_each_piece(const Fd& source, const std::string& name,
                    const std::function<void(std::string_view)>& take) {
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    Block block;
    std::size_t carried = 0;
    for (bool first = true, last = false; !last; first = false) {
        std::string_view bytes(block.data(), carried + read_block(source.get(), &block[carried],
                                                                  block.size() - carried));
        last = bytes.size() < block.size();
        if (first && bytes.starts_with(byte_order_mark))
            bytes.remove_prefix(byte_order_mark.size());
        // Zero bytes give away UTF-16, with a byte order mark or without.
        if (bytes.find('\0') != std::string_view::npos) {
            throw UserError(text("{0} is not UTF-8 text; save it as UTF-8",
                                 "{0} — не текст в UTF-8; сохраните файл в кодировке UTF-8", name));
        }
        if (last && bytes.ends_with('\x1A')) bytes.remove_suffix(1);
        carried = !last && (bytes.ends_with('\r') || bytes.ends_with('\x1A')) ? 1 : 0;
        take(bytes.substr(0, bytes.size() - carried));
        block[0] = block.back();
    }
}

}  // namespace

Blob Blob::writable() {
    return Blob(
        Fd(checked(::memfd_create("data", MFD_CLOEXEC | MFD_ALLOW_SEALING), "memfd_create")));
}

Blob Blob::of(std::string_view bytes) {
    const Blob blob = writable();
    write_all(blob.fd(), bytes);
    return blob.seal();
}

Blob Blob::of_stream(int fd, Bytes limit) {
    const Blob blob = writable();
    Block block;
    for (Bytes left = limit + 1; left > 0;) {
        const std::size_t wanted = std::min<Bytes>(left, block.size());
        const std::size_t count = read_block(fd, block.data(), wanted);
        write_all(blob.fd(), {block.data(), count});
        left = count < wanted ? 0 : left - count;
    }
    return blob.seal();
}

Blob Blob::of_text(const Fd& source, const std::string& name, LineEnds line_ends) {
    const Blob blob = writable();
    if (line_ends == LineEnds::strict) {
        for_each_piece(source, name, [&blob](std::string_view piece) {
            write_all(blob.fd(), replaced(std::string(piece), "\r\n", "\n"));
        });
    } else {
        LineEndTidier tidier(blob.fd());
        for_each_piece(source, name, [&tidier](std::string_view piece) { tidier.add(piece); });
        tidier.finish();
    }
    return blob.seal();
}

Blob Blob::of_text_file(const fs::path& file) {
    return of(in_utf8(of_test_file(file).str()));
}

const Blob& Blob::seal() const {
    checked(::fcntl(fd(), F_ADD_SEALS, F_SEAL_WRITE | F_SEAL_GROW | F_SEAL_SHRINK), "seal");
    return *this;
}

Fd Blob::open() const {
    const std::string link = fmt::format("/proc/self/fd/{}", fd());
    return Fd(checked(::open(link.c_str(), O_RDONLY | O_CLOEXEC), "open /proc/self/fd"));
}

Bytes Blob::size() const {
    struct stat status {};
    checked(::fstat(fd(), &status), "fstat");
    return status.st_size;
}

std::size_t Blob::read_at(Bytes offset, char* block, std::size_t size) const {
    return checked(::pread(fd(), block, size, static_cast<off_t>(offset)), "pread");
}

std::string Blob::head(Bytes most) const {
    std::string bytes(std::min(most, size()), 0);
    bytes.resize(read_at(0, bytes.data(), bytes.size()));
    return bytes;
}

void Blob::save(const fs::path& file) const {
    const Fd target(checked(::open(file.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666),
                            file.c_str()));
    off_t offset = 0;
    while (checked(::sendfile(target.get(), fd(), &offset, gib), file.c_str()) > 0) {
    }
}

bool Blob::operator==(const Blob& other) const {
    const Bytes total = size();
    if (total != other.size()) return false;
    Block mine;
    Block theirs;
    for (Bytes offset = 0; offset < total; offset += mine.size()) {
        const std::size_t count = read_at(offset, mine.data(), mine.size());
        other.read_at(offset, theirs.data(), count);
        if (std::memcmp(mine.data(), theirs.data(), count) != 0) return false;
    }
    return true;
}

}  // namespace olymp
