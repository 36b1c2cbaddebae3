#pragma once

#include <sodium/crypto_generichash.h>

#include <string>
#include <string_view>

#include "base/files.hpp"

namespace olymp {

// A BLAKE2b hash of a sequence of strings. Their boundaries count.
class Digest {
public:
    Digest();
    Digest& add(std::string_view part);
    Digest& add_file(const fs::path& file);
    // Marks no boundary, so a text may come in any pieces.
    Digest& add_bytes(std::string_view bytes);
    std::string hex() const;

private:
    crypto_generichash_state state_{};
};

}  // namespace olymp
