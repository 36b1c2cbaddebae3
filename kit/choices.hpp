// How a generator and olymp's shrinker pass choices to each other: a count, then the raw values.
#pragma once

#include <string>
#include <string_view>

#include "random.hpp"

namespace kit {

inline std::string pack(const std::vector<Choice>& choices) {
    const std::uint64_t count = choices.size();
    std::string bytes(reinterpret_cast<const char*>(&count), sizeof count);
    return bytes.append(reinterpret_cast<const char*>(choices.data()), count * sizeof(Choice));
}

// Takes the choices off the front of `bytes`.
inline std::vector<Choice> unpack(std::string_view& bytes) {
    std::uint64_t count = 0;
    bytes.remove_prefix(bytes.copy(reinterpret_cast<char*>(&count), sizeof count));
    std::vector<Choice> choices(std::min<std::uint64_t>(count, bytes.size() / sizeof(Choice)));
    bytes.remove_prefix(
        bytes.copy(reinterpret_cast<char*>(choices.data()), choices.size() * sizeof(Choice)));
    return choices;
}

}  // namespace kit
