#include "base/digest.hpp"

#include <fmt/format.h>
#include <sodium/core.h>

#include <array>

#include "base/error.hpp"

namespace olymp {

constexpr std::size_t digest_size = 20;

Digest::Digest() {
    if (::sodium_init() < 0) throw JudgeError("libsodium cannot start");
    ::crypto_generichash_init(&state_, nullptr, 0, digest_size);
}

Digest& Digest::add(std::string_view part) {
    const std::string length = fmt::format("{}:", part.size());
    for (const std::string_view bytes : {std::string_view(length), part}) {
        ::crypto_generichash_update(&state_, reinterpret_cast<const unsigned char*>(bytes.data()),
                                    bytes.size());
    }
    return *this;
}

Digest& Digest::add_file(const fs::path& file) {
    const Fd fd = open_for_reading(file);
    std::array<char, 64 * kib> block;
    for (std::size_t count = block.size(); count == block.size();) {
        count = read_block(fd.get(), block.data(), block.size());
        add({block.data(), count});
    }
    return *this;
}

std::string Digest::hex() const {
    crypto_generichash_state finished = state_;
    std::array<unsigned char, digest_size> hash{};
    ::crypto_generichash_final(&finished, hash.data(), hash.size());
    return fmt::format("{:02x}", fmt::join(hash, ""));
}

}  // namespace olymp
