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
    std::string hex() const;

private:
    crypto_generichash_state state_{};
};

}  // namespace olymp
