// The syntax of ejudge's serve.cfg and problem.cfg.
#pragma once

#include <functional>
#include <map>
#include <optional>

#include "base/files.hpp"
#include "base/text.hpp"

namespace olymp::ejudge {

constexpr Bytes longest_config = 4 * mib;

struct Setting {
    std::string value;
    std::size_t line = 0;
    std::optional<Text> fault;  // matters only if the value is asked for
};

struct Section {
    std::string name;  // "global" for what comes before the first heading
    std::map<std::string, std::vector<Setting>, std::less<>> settings;
};

// The text of the file that an @include names.
using Includer = std::function<std::string(const std::string& name)>;

// The global section comes first. Names come out in lower case, and values in UTF-8. Throws a
// UserError that names `file`.
std::vector<Section> parse_config(std::string_view bytes, const fs::path& file,
                                  const Includer& include);

// "FILE, line N: REASON", without the line if that is 0.
[[noreturn]] void refuse_at(const fs::path& file, std::size_t line, const Text& reason);

}  // namespace olymp::ejudge
