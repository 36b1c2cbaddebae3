#pragma once

#include <string>
#include <string_view>

namespace olymp::store {

// 160 random bits, in hex.
std::string random_token();
// Easy to read off a slip of paper; about 50 bits.
std::string random_password();

enum class Chosen { by_a_person, at_random };

// Argon2id. For a person's password it takes 19 MiB and some tens of milliseconds.
std::string hash_password(std::string_view password, Chosen chosen);
bool password_matches(const std::string& hash, std::string_view password);

// Takes the same time wherever they differ.
bool same_secret(std::string_view one, std::string_view other);

}  // namespace olymp::store
