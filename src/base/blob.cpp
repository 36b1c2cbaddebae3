#include "base/blob.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/sendfile.h>
#include <sys/stat.h>

#include <algorithm>
#include <array>
#include <cstring>

#include "base/error.hpp"
#include "base/text.hpp"

namespace olymp {
namespace {

using Block = std::array<char, 64 * kib>;

// Decoding is slow and test data is nearly always ASCII, so look for the rest a word at a time.
bool is_ascii(std::string_view bytes) {
    std::uint64_t seen = 0;
    for (; bytes.size() >= sizeof seen; bytes.remove_prefix(sizeof seen)) {
        std::uint64_t word = 0;
        std::memcpy(&word, bytes.data(), sizeof word);
        seen |= word;
    }
    for (const unsigned char byte : bytes) seen |= byte;
    return (seen & 0x8080808080808080) == 0;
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

Blob Blob::of_text(const Fd& source, const std::string& name) {
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    constexpr std::size_t longest_cut_character = 3;
    const Blob blob = writable();
    Block block;
    std::size_t carried = 0;  // a character or a CRLF that the end of the last block cut
    for (bool first = true, last = false; !last; first = false) {
        std::string_view bytes(block.data(), carried + read_block(source.get(), &block[carried],
                                                                  block.size() - carried));
        last = bytes.size() < block.size();
        if (first && bytes.starts_with(byte_order_mark))
            bytes.remove_prefix(byte_order_mark.size());
        std::string_view whole =
            is_ascii(bytes) ? bytes : bytes.substr(0, valid_utf8_length(bytes));
        // Zero bytes give away UTF-16 that has no byte order mark.
        if (bytes.size() - whole.size() > (last ? 0 : longest_cut_character) ||
            bytes.find('\0') != std::string_view::npos) {
            throw UserError("{} is not UTF-8 text; save it as UTF-8", name);
        }
        if (last && whole.ends_with('\x1A')) whole.remove_suffix(1);  // how DOS ends a file
        if (!last && whole.ends_with('\r')) whole.remove_suffix(1);
        if (contains(whole, "\r")) {
            write_all(blob.fd(), replaced(std::string(whole), "\r\n", "\n"));
        } else {
            write_all(blob.fd(), whole);
        }
        carried = bytes.size() - whole.size();
        std::memmove(block.data(), bytes.data() + whole.size(), carried);
    }
    return blob.seal();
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
