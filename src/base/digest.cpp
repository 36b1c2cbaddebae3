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

Digest& Digest::add_bytes(std::string_view bytes) {
    ::crypto_generichash_update(&state_, reinterpret_cast<const unsigned char*>(bytes.data()),
                                bytes.size());
    return *this;
}

Digest& Digest::add(std::string_view part) {
    return add_bytes(fmt::format("{}:", part.size())).add_bytes(part);
}

Digest& Digest::add_file(const fs::path& file) {
    for_each_block(file, [this](std::string_view block) { add(block); });
    return *this;
}

std::string Digest::hex() const {
    crypto_generichash_state finished = state_;
    std::array<unsigned char, digest_size> hash{};
    ::crypto_generichash_final(&finished, hash.data(), hash.size());
    return fmt::format("{:02x}", fmt::join(hash, ""));
}

}  // namespace olymp
