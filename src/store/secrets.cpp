#include "store/secrets.hpp"

#include <sodium.h>

#include <array>

#include "base/error.hpp"
#include "base/units.hpp"

namespace olymp::store {
namespace {

std::string random_letters(std::size_t count, std::string_view alphabet) {
    if (::sodium_init() < 0) throw JudgeError("libsodium cannot start");
    std::string letters(count, 0);
    for (char& letter : letters) letter = alphabet[::randombytes_uniform(alphabet.size())];
    return letters;
}

}  // namespace

std::string random_token() {
    return random_letters(40, "0123456789abcdef");
}

std::string random_password() {
    return random_letters(10, "abcdefghjkmnpqrstuvwxyz23456789");
}

std::string hash_password(std::string_view password, Chosen chosen) {
    // OWASP's first choice of parameters. Trying 50 random bits takes thousands of years at a
    // millisecond each too, and a teacher may make a thousand at once.
    const int passes = chosen == Chosen::at_random ? 1 : 2;
    const Bytes memory = chosen == Chosen::at_random ? mib : 19 * mib;
    std::array<char, crypto_pwhash_STRBYTES> hash{};
    if (::sodium_init() < 0 ||
        ::crypto_pwhash_str_alg(hash.data(), password.data(), password.size(), passes, memory,
                                crypto_pwhash_ALG_ARGON2ID13) != 0) {
        throw JudgeError("cannot hash a password");
    }
    return hash.data();
}

bool password_matches(const std::string& hash, std::string_view password) {
    return ::sodium_init() >= 0 &&
           ::crypto_pwhash_str_verify(hash.c_str(), password.data(), password.size()) == 0;
}

bool same_secret(std::string_view one, std::string_view other) {
    return one.size() == other.size() && ::sodium_memcmp(one.data(), other.data(), one.size()) == 0;
}

}  // namespace olymp::store
