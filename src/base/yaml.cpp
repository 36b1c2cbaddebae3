#include "base/yaml.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/yaml_tree.hpp"

namespace olymp {

Yaml Yaml::load(const fs::path& file) {
    std::error_code error;
    const bool is_missing = !fs::exists(file, error) && !error;
    const auto tree =
        std::make_shared<const YamlTree>(file, is_missing ? "" : read_file(file, mib));
    return {tree, tree->root, ""};
}

Yaml::operator bool() const {
    return node_ != nullptr && !node_->is_null();
}

bool Yaml::is_list() const {
    return node_ != nullptr && node_->kind == YamlNode::Kind::list;
}

bool Yaml::is_map() const {
    return node_ != nullptr && node_->kind == YamlNode::Kind::map;
}

Yaml Yaml::operator[](const std::string& key) const {
    if (!*this) return {tree_, nullptr, key};
    if (!is_map()) refuse("expected keys with values");
    for (const auto& [name, value] : node_->pairs) {
        if (name->text == key) return {tree_, value, key};
    }
    return {tree_, nullptr, key};
}

std::string Yaml::string(const std::string& absent) const {
    if (!*this) return absent;
    if (!node_->is_scalar()) refuse("expected a single value");
    return node_->text;
}

std::optional<double> Yaml::number(double low, double high) const {
    if (!*this) return std::nullopt;
    const std::optional<double> value = parse_number(string());
    if (!value || *value < low || *value > high) {
        refuse(fmt::format("expected a number from {} to {}, found \"{}\"", low, high, string()));
    }
    return value;
}

bool Yaml::flag(bool absent) const {
    if (!*this) return absent;
    const std::string word = ascii_lower(string());
    if (word != "true" && word != "false" && word != "yes" && word != "no")
        refuse("expected true or false");
    return word == "true" || word == "yes";
}

Text Yaml::text() const {
    if (!is_map()) return verbatim(string());
    Text both{(*this)["en"].string(), (*this)["ru"].string()};
    if (both.en.empty() && both.ru.empty() && !node_->pairs.empty())
        both.en = entries()[0].second.string();
    return both;
}

std::vector<Yaml> Yaml::items() const {
    if (!*this) return {};
    if (node_->kind != YamlNode::Kind::list) return {*this};
    std::vector<Yaml> all;
    all.reserve(node_->items.size());
    for (const YamlNode* item : node_->items) all.push_back({tree_, item, key_});
    return all;
}

std::vector<std::string> Yaml::strings() const {
    std::vector<std::string> all;
    for (const Yaml& item : items()) all.push_back(item.string());
    return all;
}

std::vector<std::pair<std::string, Yaml>> Yaml::entries() const {
    std::vector<std::pair<std::string, Yaml>> all;
    if (!*this) return all;
    if (!is_map()) refuse("expected keys with values");
    for (const auto& [name, value] : node_->pairs) {
        const std::string key = Yaml(tree_, name, key_).string();
        all.emplace_back(key, Yaml(tree_, value, key));
    }
    return all;
}

std::optional<std::size_t> Yaml::choice(const std::vector<std::string>& words) const {
    if (!*this) return std::nullopt;
    const auto found = std::ranges::find(words, string());
    if (found == words.end()) {
        refuse(fmt::format("expected one of {}, found \"{}\"", fmt::join(words, ", "), string()));
    }
    return found - words.begin();
}

std::vector<std::string> Yaml::unknown_keys(const std::vector<std::string>& keys) const {
    std::vector<std::string> remarks;
    for (const auto& [key, value] : entries()) {
        if (std::ranges::count(keys, key) > 0) continue;
        if (const std::string meant = closest(key, keys); !meant.empty())
            value.refuse("unknown key; did you mean " + meant + "?");
        remarks.push_back(value.located("unknown key"));
    }
    return remarks;
}

void Yaml::allow_only(const std::vector<std::string>& keys) const {
    if (const auto remarks = unknown_keys(keys); !remarks.empty())
        throw UserError("{}", remarks[0]);
}

std::string Yaml::located(const std::string& reason) const {
    const std::string line = node_ != nullptr ? fmt::format(", line {}", node_->line) : "";
    return fmt::format("{}{}: {}{}", tree_->file, line, key_.empty() ? "" : key_ + ": ", reason);
}

void Yaml::refuse(const std::string& reason) const {
    throw UserError("{}", located(reason));
}

}  // namespace olymp
