#include "export/spelling.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <cmath>

#include "base/text.hpp"

namespace olymp::exporting {
namespace {

std::string transliterated(std::string name) {
    const std::vector<std::string> pairs = split(
        "а a б b в v г g д d е e ж zh з z и i й y к k л l м m н n о o п p р r с s т t у u ф f х kh "
        "ц ts ч ch ш sh щ shch ъ _ ы y ь _ э e ю yu я ya");
    if (character_count(name) == name.size()) return name;
    name = folded(name);
    for (std::size_t i = 0; i < pairs.size(); i += 2)
        name = replaced(std::move(name), pairs[i], pairs[i + 1]);
    return name;
}

}  // namespace

std::string package_name(const std::string& wanted) {
    std::string name = ascii_lower(transliterated(wanted));
    std::erase_if(name, [](unsigned char letter) { return std::isalnum(letter) == 0; });
    return name.empty() ? "problem" : name;
}

std::string plain_name(std::string wanted) {
    wanted = transliterated(std::move(wanted));
    std::ranges::replace_if(
        wanted, [](unsigned char letter) { return std::isalnum(letter) == 0 && letter != '_'; },
        '-');
    return wanted.empty() || wanted.starts_with('-') ? "_" + wanted : wanted;
}

std::vector<std::string> ordered_names(std::vector<std::string> wanted) {
    for (std::string& name : wanted) name = plain_name(name);
    // Some judges sort with the extension and some without.
    const auto out_of_order = [](const std::string& first, const std::string& second) {
        return first >= second || first + "." >= second + ".";
    };
    if (std::ranges::adjacent_find(wanted, out_of_order) == wanted.end()) return wanted;
    const std::size_t digits = std::to_string(wanted.size()).size();
    for (std::size_t i = 0; i < wanted.size(); ++i)
        wanted[i] = fmt::format("{:0{}}-{}", i + 1, digits, wanted[i]);
    return wanted;
}

std::string yaml_string(std::string_view value) {
    std::string spelt = "\"";
    for (const unsigned char byte : value) {
        if (byte < ' ' || byte == 0x7F) {
            spelt += fmt::format("\\x{:02x}", byte);
            continue;
        }
        if (byte == '"' || byte == '\\') spelt += '\\';
        spelt += static_cast<char>(byte);
    }
    return spelt + '"';
}

std::string yaml_list(const std::vector<std::string>& values) {
    std::vector<std::string> spelt(values.size());
    std::ranges::transform(values, spelt.begin(), yaml_string);
    return fmt::format("[{}]", fmt::join(spelt, ", "));
}

bool is_whole(double number) {
    return std::abs(number - std::round(number)) < 1e-9;
}

}  // namespace olymp::exporting
