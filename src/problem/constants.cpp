#include "problem/constants.hpp"

#include <algorithm>

#include "base/yaml.hpp"

namespace olymp {

Constants Constants::of_package(const fs::path& folder) {
    Constants constants;
    const auto add = [&constants](const std::string& name, const Yaml& value) {
        // The bound keeps a short text from growing huge.
        if (value.string().size() > 256)
            value.refuse(text("a constant may take up to 256 bytes; shorten it",
                              "константа может занимать не больше 256 байт; сократите её"));
        constants.values_[name] = value.string();
    };
    for (const auto& [name, given] : Yaml::load(folder / "problem.yaml")["constants"].entries()) {
        const Yaml value = given.is_map() ? given["value"] : given;
        add(name, value);
        add(name + ".value", value);
        if (!given.is_map()) continue;
        const std::string prefix = name + ".";
        for (const auto& [variant, spelling] : given.entries()) add(prefix + variant, spelling);
    }
    return constants;
}

bool Constants::are_used_by(const fs::path& program) const {
    if (values_.empty() || program.empty()) return false;
    if (fs::is_directory(program))
        return std::ranges::any_of(folder_entries(program),
                                   [this](const fs::path& entry) { return are_used_by(entry); });
    const std::string source = read_file(program);
    return substituted(source) != source;
}

std::string Constants::filled(std::string_view written, std::string_view opening,
                              std::string_view closing) const {
    constexpr std::size_t longest_name = 128;
    std::string result;
    for (std::size_t start = 0; (start = written.find(opening)) != std::string_view::npos;) {
        const std::string_view after = written.substr(start + opening.size(), longest_name);
        const std::size_t length = after.find(closing);
        const auto found = length == std::string_view::npos ? values_.end()
                                                            : values_.find(after.substr(0, length));
        if (found == values_.end()) {
            result += written.substr(0, start + 1);
            written.remove_prefix(start + 1);
        } else {
            result.append(written.substr(0, start)).append(found->second);
            written.remove_prefix(start + opening.size() + length + closing.size());
        }
    }
    return result.append(written);
}

}  // namespace olymp
